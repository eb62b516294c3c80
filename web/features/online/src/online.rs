//! What outlasts a page of online play.

use throughline_core::store::LocalStorage;
use throughline_core::summary::{INBOX, ONLINE_RECORD};
use throughline_core::{Context, Input, Recipient, ServiceEvent};
use throughline_protocol::ids::GameCode;
use throughline_protocol::ladder::Record;
use throughline_protocol::live::{Player, ServerFrame};
use throughline_protocol::social::Presence;

use crate::answers::Answers;
use crate::inbox::Inbox;
use crate::mail::Outgoing;
use crate::push::PushState;
use crate::{Address, INBOX_TEXT, view};

#[derive(Debug, PartialEq)]
pub struct DismissToast;

impl From<DismissToast> for Input {
    fn from(dismissal: DismissToast) -> Input {
        Input::send(Recipient::Feature("online"), dismissal)
    }
}

pub(crate) struct Online {
    pub local: LocalStorage,
    pub answers: Answers,
    pub inbox: Inbox,
    pub outgoing: Outgoing,
    pub push: PushState,
    /// The page that is open, if it is one of online play's.
    pub shown: Option<Address>,
    /// What that page has the player doing.
    pub presence: Presence,
    /// Whether the player has seen that playing online gives them an account.
    pub is_willing: bool,
    /// The code of the game that a search last found, and that search.
    pub found: Option<(GameCode, Address)>,
    /// The last form to be opened from a sheet, and whom it is about.
    pub subject: Option<(Address, Player)>,
}

impl Online {
    pub fn new(cx: &Context) -> Online {
        let local = cx.store.local.clone();
        Online {
            answers: Answers::new(local.clone()),
            inbox: Inbox {
                overview: local.get_json(INBOX),
                ..Inbox::default()
            },
            local,
            outgoing: Outgoing::default(),
            push: PushState::default(),
            shown: None,
            presence: Presence::Online,
            is_willing: false,
            found: None,
            subject: None,
        }
    }

    /// As last seen.
    pub fn record(&self) -> Option<Record> {
        self.local.get_json(ONLINE_RECORD)
    }

    pub fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        match self
            .inbox
            .connection
            .as_mut()
            .and_then(|connection| connection.on_event(event, cx))
        {
            Some(ServerFrame::Inbox(overview)) => self.receive_overview(*overview, cx),
            Some(ServerFrame::Presence { code, presence }) => self.inbox.set_presence(&code, presence),
            _ => {}
        }
        match event {
            // The socket's own copy has later presence than any that was stored.
            ServiceEvent::LocalStorageChanged if !self.inbox.is_connected() => {
                self.inbox.overview = self.local.get_json(INBOX);
            }
            ServiceEvent::BackOnline | ServiceEvent::CameIntoView => {
                self.outgoing.hurry();
                self.answers.forget_failures();
            }
            ServiceEvent::StoreLost => {
                self.answers.ask_afresh();
                self.outgoing = Outgoing::default();
            }
            ServiceEvent::OnlineAccountChanged => {
                self.inbox.disconnect(&mut cx.step);
                self.inbox = Inbox::default();
                self.outgoing = Outgoing::default();
            }
            ServiceEvent::Answered { call, answer } if !call.is_empty() => self.receive_answer(call, answer, cx),
            ServiceEvent::Push(event) => self.receive_push_event(event, cx),
            _ => {}
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.send_queued_move(cx);
        self.inbox.expire_toast(&mut cx.step);
        let is_in_use = cx.store.is_signed_in() && (self.inbox.overview.is_some() || self.shown.is_some());
        // Out of view, the player counts as offline, and is sent pushes.
        if is_in_use && (cx.device.is_visible || self.presence > Presence::Online) {
            self.inbox.stay_connected(self.presence, &mut cx.step);
            self.read_notices_on_show(cx);
        } else {
            self.inbox.disconnect(&mut cx.step);
        }
        self.update_badge(&mut cx.step);
        if is_in_use {
            cx.content.want(&INBOX_TEXT, &mut cx.step);
        }
        let has_text = cx.content.has(&INBOX_TEXT);
        if is_in_use && has_text {
            self.record_mail_games(cx);
            self.renew_push(&mut cx.step);
        }
        cx.inbox_news = if has_text { view::unread_news(self) } else { None };
    }
}

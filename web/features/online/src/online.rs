//! What outlasts a page of online play.

use throughline_core::store::LocalStorage;
use throughline_core::summary::{INBOX, ONLINE_RECORD};
use throughline_core::{Context, Input, Recipient, ServiceEvent};
use throughline_protocol::ladder::Record;
use throughline_protocol::live::{Player, ServerFrame};
use throughline_protocol::social::Presence;

use crate::answers::Answers;
use crate::chat::Chats;
use crate::inbox::Inbox;
use crate::mail::Outgoing;
use crate::push::PushState;
use crate::wait::{Found, Wait};
use crate::{Address, INBOX_TEXT, view};

#[derive(Debug, PartialEq)]
pub struct DismissToast;

impl From<DismissToast> for Input {
    fn from(dismissal: DismissToast) -> Input {
        Input::send(Recipient::Feature("online"), dismissal)
    }
}

#[derive(Debug, PartialEq)]
pub struct StopWaiting;

impl From<StopWaiting> for Input {
    fn from(wish: StopWaiting) -> Input {
        Input::send(Recipient::Feature("online"), wish)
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
    /// Whether that page has the player in a live game.
    pub is_playing: bool,
    pub wait: Option<Wait>,
    pub chats: Chats,
    /// Whether the player has seen that playing online gives them an account.
    pub is_willing: bool,
    pub found: Option<Found>,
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
            is_playing: false,
            wait: None,
            chats: Chats::default(),
            is_willing: false,
            found: None,
            subject: None,
        }
    }

    /// As last seen.
    pub fn record(&self) -> Option<Record> {
        self.local.get_json(ONLINE_RECORD)
    }

    fn presence(&self) -> Presence {
        match &self.wait {
            _ if self.is_playing => Presence::Playing,
            Some(Wait {
                connection: Some(_), ..
            }) => Presence::Searching,
            _ => Presence::Online,
        }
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
        if let Some(wait) = &mut self.wait {
            wait.on_event(event, cx);
        }
        match event {
            // The socket's own copy has later presence than any that was stored.
            ServiceEvent::LocalStorageChanged if !self.inbox.is_connected() => {
                self.inbox.overview = self.local.get_json(INBOX);
            }
            ServiceEvent::BackOnline | ServiceEvent::CameIntoView => {
                self.outgoing.hurry();
                self.chats.try_again();
                self.answers.forget_failures();
            }
            ServiceEvent::StoreLost => {
                self.answers.ask_afresh();
                self.chats.lose_store();
                self.outgoing = Outgoing::default();
            }
            ServiceEvent::OnlineAccountChanged => {
                self.inbox.disconnect(&mut cx.step);
                self.inbox = Inbox::default();
                self.chats = Chats::default();
                self.answers.drop_held();
                // A wait that is only now making the account goes on.
                let connection = self.wait.as_ref().and_then(|wait| wait.connection.as_ref());
                if connection.is_none_or(|connection| connection.ticket.token.is_some()) {
                    self.stop_waiting(&mut cx.step);
                }
                self.outgoing = Outgoing::default();
            }
            ServiceEvent::Answered { call, answer } if !call.is_empty() => self.receive_answer(call, answer, cx),
            ServiceEvent::Push(event) => self.receive_push_event(event, cx),
            _ => {}
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.send_queued_move(cx);
        self.keep_waiting(cx);
        self.keep_chatting(cx);
        self.inbox.expire_toast(&mut cx.step);
        let is_in_use = cx.store.is_signed_in() && (self.inbox.overview.is_some() || self.shown.is_some());
        // Out of view, the player counts as offline, and is sent pushes.
        if is_in_use && (cx.device.is_visible || self.is_playing) {
            self.inbox.stay_connected(self.presence(), &mut cx.step);
            self.read_notices_on_show(cx);
            self.publish_name(cx);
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
            self.renew_push(cx);
        }
        cx.inbox_news = if has_text { view::home_news(self) } else { None };
        let is_home = cx.navigation.route.path().is_empty();
        cx.mail_turns = if has_text && is_home {
            view::own_turns(self, cx.step.now.wall)
        } else {
            Vec::new()
        };
    }
}

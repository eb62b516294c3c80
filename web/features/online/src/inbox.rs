//! The account's inbox, as last seen. Once a device has been online, it keeps a socket to it while the page is in view.

use throughline_core::sound::Cue;
use throughline_core::summary::{self, INBOX, LATE_MOVE, RECORDED_GAMES};
use throughline_core::{Context, Route, Step};
use throughline_protocol::account::ClientError;
use throughline_protocol::api;
use throughline_protocol::ids::{FriendCode, GameCode};
use throughline_protocol::live::{ClientFrame, CloseReason, Player};
use throughline_protocol::social::{Notice, Overview, Presence, Topic};

use crate::Page;
use crate::connection::{Connection, Stage};
use crate::fact::fact;
use crate::online::Online;

const TOAST_MS: u64 = 8_000;

pub(crate) enum Toast {
    Notice(Notice),
    /// From this player.
    Message(Player),
    Error(ClientError),
    /// A message's id.
    Done(&'static str),
}

#[derive(Default)]
pub(crate) struct Inbox {
    pub overview: Option<Overview>,
    pub connection: Option<Connection>,
    /// What the present socket has been told that the player is doing.
    pub told: Option<Presence>,
    /// With when it goes.
    pub toast: Option<(Toast, u64)>,
    /// The id of a knockout's call that the player has put away. It comes back when the game that they are in ends.
    pub dismissed_call: Option<u64>,
    /// The notices that were unread when the present page showed them.
    pub fresh: Vec<u64>,
}

impl Inbox {
    pub fn show(&mut self, toast: Toast, step: &Step) {
        self.toast = Some((toast, step.now.steady + TOAST_MS));
    }

    /// The call to a knockout's game that waits for the player, until it is answered or dismissed.
    pub fn knockout_call(&self) -> Option<&Notice> {
        let games = &self.overview.as_ref().filter(|_| self.is_connected())?.games;
        let is_knockout = |notice: &Notice| {
            games
                .iter()
                .any(|game| game.code == *notice.subject && game.tournament.is_some())
        };
        self.unread().find(|notice| {
            notice.topic == Topic::Ready && is_knockout(notice) && self.dismissed_call != Some(notice.id)
        })
    }

    /// Presence is only known while this is so.
    pub fn is_connected(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.is_greeted)
    }

    pub fn unread(&self) -> impl Iterator<Item = &Notice> {
        self.overview
            .iter()
            .flat_map(|overview| &overview.notices)
            .filter(|notice| !notice.is_read)
    }

    pub fn set_presence(&mut self, code: &FriendCode, presence: Presence) {
        let mut contacts = self.overview.iter_mut().flat_map(|overview| &mut overview.contacts);
        if let Some(contact) = contacts.find(|contact| contact.code == *code) {
            contact.presence = presence;
        }
    }

    pub fn expire_toast(&mut self, step: &mut Step) {
        match self.toast {
            Some((_, until)) if step.now.steady < until => step.wake_at(until),
            _ => self.toast = None,
        }
    }

    pub fn stay_connected(&mut self, presence: Presence, step: &mut Step) {
        let connection = self.connection.get_or_insert_with(Connection::to_inbox);
        if connection.stage == Stage::Ended(CloseReason::Crowded) {
            connection.fail(step);
        }
        connection.tick(step);
        if connection.is_greeted && self.told.unwrap_or(Presence::Online) != presence {
            connection.send(&ClientFrame::Doing { presence }, step);
            self.dismissed_call = None;
        }
        self.told = connection.is_greeted.then_some(presence);
    }

    pub fn disconnect(&mut self, step: &mut Step) {
        if let Some(connection) = self.connection.take() {
            connection.close(step);
        }
    }
}

impl Online {
    pub fn dismiss_toast(&mut self, step: &mut Step) {
        let call = self.inbox.knockout_call().map(|notice| notice.id);
        self.inbox.dismissed_call = call.or(self.inbox.dismissed_call);
        if self.inbox.toast.take().is_none() && call.is_none() {
            self.local.set(LATE_MOVE, None, step);
        }
    }

    /// Presence changes without a new revision, so the socket's word on it may be later than a call's answer.
    pub fn receive_answered_overview(&mut self, mut overview: Overview, cx: &mut Context) {
        if let (Some(known), true) = (&self.inbox.overview, self.inbox.is_connected()) {
            for contact in &mut overview.contacts {
                if let Some(same) = known
                    .contacts
                    .iter()
                    .find(|own| own.code == contact.code && own.tie == contact.tie)
                {
                    contact.presence = same.presence;
                }
            }
        }
        self.receive_overview(overview, cx);
    }

    pub fn receive_overview(&mut self, mut overview: Overview, cx: &mut Context) {
        let is_same_account = |earlier: &Overview| earlier.code == overview.code || earlier.code.is_empty();
        let earlier = self.inbox.overview.clone().filter(is_same_account).unwrap_or_default();
        // The socket's first copy is always taken, since the server may have been restored from a backup.
        if self.inbox.told.is_some() {
            if earlier.revision > overview.revision {
                return;
            }
            // A call's answer can be ahead of the inbox's copy.
            for game in &mut overview.games {
                if let Some(later) = earlier
                    .games
                    .iter()
                    .find(|own| own.code == game.code && own.revision > game.revision)
                {
                    game.clone_from(later);
                }
            }
        }
        let latest_known = earlier.notices.first().map_or(0, |notice| notice.id);
        if let Some(notice) = overview.notices.first()
            && !notice.is_read
            && notice.id > latest_known
            && !self.shows_subject_of(notice)
        {
            self.inbox.show(Toast::Notice(notice.clone()), &cx.step);
            if summary::live_game(cx).is_none() {
                cx.step.cues.push(Cue::Sample);
            }
        }
        let latest_heard = earlier
            .conversations
            .first()
            .map_or(0, |conversation| conversation.last);
        if let Some(latest) = overview.conversations.first()
            && latest.unread > 0
            && latest.last > latest_heard
            && self.chats.open.as_ref() != Some(&latest.player.tag)
        {
            self.inbox.show(Toast::Message(latest.player.clone()), &cx.step);
        }
        self.keep_overview(overview, &mut cx.step);
    }

    pub fn keep_overview(&mut self, overview: Overview, step: &mut Step) {
        self.local.set_json(INBOX, &overview, step);
        if let Some((Toast::Notice(shown), _)) = &self.inbox.toast
            && !overview
                .notices
                .iter()
                .any(|notice| notice.id == shown.id && !notice.is_read)
        {
            self.inbox.toast = None;
        }
        if let Some((Toast::Message(from), _)) = &self.inbox.toast
            && overview
                .conversations
                .iter()
                .all(|own| own.player.tag != from.tag || own.unread == 0)
        {
            self.inbox.toast = None;
        }
        self.inbox.overview = Some(overview);
    }

    /// A game by mail can end while no page shows it.
    pub fn record_mail_games(&self, cx: &mut Context) {
        let games = self.inbox.overview.iter().flat_map(|overview| &overview.games);
        let finished = Vec::from_iter(games.filter_map(|game| game.finished()));
        let codes = Vec::from_iter(finished.iter().map(|game| game.code.clone()));
        let recorded: Vec<GameCode> = self.local.get_json(RECORDED_GAMES).unwrap_or_default();
        if codes != recorded {
            for game in finished.iter().filter(|game| !recorded.contains(&game.code)) {
                cx.store.record(fact(game, &cx.step), &mut cx.step);
            }
            self.local.set_json(RECORDED_GAMES, &codes, &mut cx.step);
        }
    }

    pub fn read_notices_on_show(&mut self, cx: &mut Context) {
        let shows_all = self.shown.as_ref().is_some_and(|address| address.page == Page::Inbox);
        let seen = self
            .inbox
            .unread()
            .filter(|notice| shows_all || self.shows_subject_of(notice));
        let read = Vec::from_iter(seen.map(|notice| notice.id));
        if read.iter().any(|id| !self.inbox.fresh.contains(id)) {
            self.inbox.fresh.extend(&read);
            self.answers.ask(&api::ReadInbox { read }, false, &mut cx.step);
        }
    }

    fn shows_subject_of(&self, notice: &Notice) -> bool {
        self.shown
            .clone()
            .is_some_and(|address| Route::from(address).url() == notice.path())
    }
}

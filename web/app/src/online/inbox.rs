//! The account's inbox, as last seen. Once a device has been online, it keeps a socket to it while the page is in view.

use throughline_protocol::account::Trouble;
use throughline_protocol::api;
use throughline_protocol::live::{Farewell, Up};
use throughline_protocol::social::{Notice, Overview, Presence, Topic};

use super::alerts::Alerts;
use super::link::{Link, Stage};
use super::mail::{LATE, Outgoing, QUEUE};
use super::{Online, Page, fact};
use crate::message::Step;
use crate::solo::library::Part;
use crate::sound::Cue;
use crate::{App, Route};

const KEY: &str = "inbox";
/// The codes of the finished games in it that have joined the history.
const RECORDED: &str = "recorded";
const TOAST_MS: u64 = 8_000;
pub(crate) const WORDS: [Part; 2] = [Part::OnlineWords, Part::SocialWords];

pub(crate) enum Toast {
    Notice(Notice),
    Trouble(Trouble),
    /// A message's id.
    Done(&'static str),
}

#[derive(Default)]
pub(crate) struct Inbox {
    pub overview: Option<Overview>,
    pub link: Option<Link>,
    /// What the present socket has been told that the player is doing.
    told: Option<Presence>,
    /// With when it goes.
    pub toast: Option<(Toast, u64)>,
    /// The id of a knockout's call that the player has put away. It comes back when the game that they are in ends.
    dismissed_call: Option<u64>,
    /// The notices that were unread when the present page showed them.
    pub fresh: Vec<u64>,
    pub outgoing: Outgoing,
    pub alerts: Alerts,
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
                .any(|game| game.code == notice.subject && game.tournament.is_some())
        };
        self.unread().find(|notice| {
            notice.topic == Topic::Ready && is_knockout(notice) && self.dismissed_call != Some(notice.id)
        })
    }

    /// Presence is only known while this is so.
    pub fn is_connected(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.is_greeted)
    }

    pub fn unread(&self) -> impl Iterator<Item = &Notice> {
        self.overview
            .iter()
            .flat_map(|overview| &overview.notices)
            .filter(|notice| !notice.is_read)
    }

    pub fn hear_presence(&mut self, code: &str, presence: Presence) {
        let contacts = self.overview.iter_mut().flat_map(|overview| &mut overview.contacts);
        contacts
            .filter(|contact| contact.code == code)
            .for_each(|contact| contact.presence = presence);
    }
}

impl Online {
    pub fn read_local(&mut self, local: &[(String, Option<String>)]) {
        self.answers.read_local(local);
        // The socket's own copy has later presence than any that was stored.
        if !self.inbox.is_connected() {
            self.inbox.overview = self.answers.get(KEY);
        }
    }

    pub(super) fn forget_inbox(&mut self, step: &mut Step) {
        self.drop_push(step);
        [KEY, RECORDED, QUEUE, LATE]
            .into_iter()
            .for_each(|key| self.answers.keep(key, None, step));
        self.inbox.link.take().into_iter().for_each(|link| link.close(step));
        self.inbox = Inbox {
            alerts: std::mem::take(&mut self.inbox.alerts),
            ..Inbox::default()
        };
    }

    pub(super) fn dismiss_toast(&mut self, step: &mut Step) {
        let call = self.inbox.knockout_call().map(|notice| notice.id);
        self.inbox.dismissed_call = call.or(self.inbox.dismissed_call);
        if self.inbox.toast.take().is_none() && call.is_none() {
            self.answers.keep(LATE, None, step);
        }
    }

    fn presence(&self) -> Presence {
        match self.link.as_ref().map(|link| link.place.page) {
            _ if self.table.as_ref().is_some_and(|table| table.is_live()) => Presence::Playing,
            Some(Page::Casual | Page::Ranked) => Presence::Searching,
            _ => Presence::Online,
        }
    }
}

impl App {
    /// Presence changes without a new revision, so the socket's word on it may be later than a call's answer.
    pub(super) fn hear_answered_overview(&mut self, mut overview: Overview, step: &mut Step) {
        let inbox = &self.online.inbox;
        let known = inbox
            .overview
            .iter()
            .filter(|_| inbox.is_connected())
            .flat_map(|overview| &overview.contacts);
        for known in known {
            let same = overview
                .contacts
                .iter_mut()
                .filter(|own| own.code == known.code && own.tie == known.tie);
            same.for_each(|own| own.presence = known.presence);
        }
        self.hear_overview(overview, step);
    }

    pub(super) fn hear_overview(&mut self, mut overview: Overview, step: &mut Step) {
        let inbox = &mut self.online.inbox;
        let earlier = inbox
            .overview
            .clone()
            .filter(|earlier| earlier.code == overview.code || earlier.code.is_empty())
            .unwrap_or_default();
        // The socket's first copy is always taken, since the server may have been restored from a backup.
        if inbox.told.is_some() && earlier.revision > overview.revision {
            return;
        }
        for game in &mut overview.games {
            // A call's answer can be ahead of the inbox's copy.
            let later = earlier
                .games
                .iter()
                .find(|own| own.code == game.code && own.revision > game.revision);
            later
                .filter(|_| inbox.told.is_some())
                .into_iter()
                .for_each(|later| *game = later.clone());
        }
        let latest = earlier.notices.first().map_or(0, |notice| notice.id);
        let is_elsewhere = |notice: &Notice| notice.path() != self.navigation.route.url();
        if let Some(notice) = overview
            .notices
            .first()
            .filter(|notice| !notice.is_read && notice.id > latest && is_elsewhere(notice))
        {
            inbox.show(Toast::Notice(notice.clone()), step);
            self.cues.extend((!self.is_playing_online()).then_some(Cue::Sample));
        }
        self.keep_overview(overview, step);
    }

    pub(super) fn keep_overview(&mut self, overview: Overview, step: &mut Step) {
        let online = &mut self.online;
        online.answers.store(KEY, &overview, step);
        online.inbox.toast.take_if(|(toast, _)| {
            matches!(toast, Toast::Notice(shown) if !overview.notices.iter().any(|notice| notice.id == shown.id && !notice.is_read))
        });
        online.inbox.overview = Some(overview);
    }

    /// A game by mail can end while no page shows it. Its fact holds its opponent's name, so this waits for the words.
    fn record_mail_games(&mut self, step: &mut Step) {
        let online = &mut self.online;
        let finished = Vec::from_iter(
            online
                .inbox
                .overview
                .iter()
                .flat_map(|overview| &overview.games)
                .filter_map(|game| game.finished()),
        );
        let (codes, recorded) = (
            Vec::from_iter(finished.iter().map(|game| game.code.clone())),
            online.answers.get::<Vec<String>>(RECORDED).unwrap_or_default(),
        );
        if codes != recorded {
            finished
                .iter()
                .filter(|game| !recorded.contains(&game.code))
                .for_each(|game| self.saving.record(fact(game, step), step));
            online.answers.store(RECORDED, &codes, step);
        }
    }

    pub(super) fn settle_inbox(&mut self, step: &mut Step) {
        let (route, is_member, presence) = (
            self.navigation.route.clone(),
            self.is_signed_in(),
            self.online.presence(),
        );
        let inbox = &mut self.online.inbox;
        let is_in_use = is_member && (inbox.overview.is_some() || matches!(route, Route::Online(_)));
        inbox.toast.take_if(|&mut (_, until)| until <= step.now.steady);
        inbox.toast.iter().for_each(|&(_, until)| step.wake_at(until));
        // Out of view, the player counts as offline, and is sent pushes.
        let is_wanted = is_in_use && (self.is_visible || presence > Presence::Online);
        inbox
            .link
            .take_if(|_| !is_wanted)
            .into_iter()
            .for_each(|link| link.close(step));
        if is_wanted {
            let link = inbox.link.get_or_insert_with(|| Link::new(Page::Inbox.of("")));
            if link.stage == Stage::Ended(Farewell::Crowded) {
                link.fail(&mut self.rng, step);
            }
            link.drive(&mut self.rng, step);
            let told =
                std::mem::replace(&mut inbox.told, link.is_greeted.then_some(presence)).unwrap_or(Presence::Online);
            if link.is_greeted && told != presence {
                link.send(&Up::Doing { presence }, step);
                inbox.dismissed_call = None;
            }
        }
        if is_in_use {
            self.solo.library.want(&WORDS, step);
        }
        let has_words = is_in_use && self.solo.library.has(&WORDS);
        if has_words {
            self.record_mail_games(step);
        }
        self.online.settle_alerts(has_words, step);
        if let (Route::Online(place), true) = (&route, is_wanted) {
            let is_seen = |notice: &&Notice| place.page == Page::Inbox || notice.path() == route.url();
            let online = &mut self.online;
            let read = Vec::from_iter(online.inbox.unread().filter(is_seen).map(|notice| notice.id));
            if read.iter().any(|id| !online.inbox.fresh.contains(id)) {
                online.inbox.fresh.extend(&read);
                online.answers.ask(&api::ReadInbox { read }, false, step);
            }
        }
    }
}

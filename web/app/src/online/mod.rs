//! Online play: the page's socket, its match, and what it has been told of ratings and games.

pub(crate) mod alerts;
pub(crate) mod answers;
mod calls;
mod fact;
pub(crate) mod inbox;
pub(crate) mod link;
pub(crate) mod mail;
pub(crate) mod pages;
mod place;
pub(crate) mod table;
pub(crate) mod words;

use throughline_protocol::account::{Outcome, Trouble};
use throughline_protocol::api;
use throughline_protocol::ladder::Record;
use throughline_protocol::live::{Down, Hello, Phase, Player, Stakes, State, Up, VERSION};
use throughline_protocol::store::Reply;
use throughline_protocol::tournament::Standings;

pub use alerts::{Alert, PushNews};
pub use calls::Blank;
pub use link::{News, Order};
pub use place::{Page, Place};

use self::answers::Answers;
use self::fact::fact;
use self::inbox::{Inbox, Toast};
use self::link::{Link, Stage};
use self::table::Table;
use crate::message::Step;
use crate::sound::Cue;
use crate::{App, Input, Preference, Route, Sheet};

/// The keys of the account's record, and of the code of its game in progress with when that mark lapses.
pub(crate) const RECORD: &str = "record";
const LIVE: &str = "live";
/// Likewise, a room that waits for its guest.
const ROOM: &str = "room";
const ROOM_MS: u64 = 24 * 3_600_000;
const LIVE_MS: u64 = 90_000;
/// Pages count down in minutes.
const COUNTDOWN_MS: u64 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// From the socket with this id.
    Socket(u32, News),
    Send(Up),
    /// A call to the server, by its key.
    Call(String),
    /// What was typed in a page's field.
    Submit(Blank, String),
    /// From a sheet, whose place in the history the page takes.
    Open(Place),
    WantPush(bool),
    Push(PushNews),
    /// Whether the browser asks not to be tracked.
    Privacy(bool),
    /// Agrees to a guest account, or takes the seat back from another tab.
    Connect,
    /// It is sent on each socket until the server has it.
    Resign {
        and_leave: bool,
    },
    AskAgain,
}

impl From<Action> for Input {
    fn from(action: Action) -> Input {
        Input::Live(action)
    }
}

#[derive(Default)]
pub(crate) struct Online {
    pub answers: Answers,
    pub link: Option<Link>,
    pub table: Option<Table>,
    /// The level of the bot that a long search has been offered.
    pub bot_offer: Option<u8>,
    pub inbox: Inbox,
    /// The tournament on show, and when that arrived by the steady clock.
    pub standings: Option<(Standings, u64)>,
    /// What was last looked for among the players.
    pub search: Option<api::Search>,
    pub has_bad_code: bool,
    /// Whom the last form to be opened from a sheet is about.
    pub subject: Option<Player>,
    /// Whether the player has seen that playing online gives them an account.
    is_willing: bool,
    /// The code of the game that a search last found, and that search.
    found: Option<(String, Place)>,
    /// The page that was last settled.
    shown: Option<Place>,
    /// As of the last update.
    pub now: crate::Now,
}

impl Online {
    /// The code of the player's game, if one is going on in any tab.
    pub fn live_game(&self) -> Option<String> {
        self.marked(LIVE)
    }

    pub fn waiting_room(&self) -> Option<String> {
        self.marked(ROOM)
    }

    /// The tags of opponents who have deleted their accounts, as last seen.
    pub fn former_players(&self) -> Vec<String> {
        self.answers
            .get::<Record>(RECORD)
            .map(|record| record.former)
            .unwrap_or_default()
    }

    /// By friend code, among the contacts and the last search. With no code, the opponent.
    pub fn player(&self, code: &str) -> Option<Player> {
        if code.is_empty() {
            return self.table.as_ref()?.state.sides()?[1].player.clone();
        }
        let known = self
            .inbox
            .overview
            .iter()
            .flat_map(|overview| overview.contacts.clone());
        let found = self
            .search
            .iter()
            .filter_map(|search| self.answers.answer(search))
            .flat_map(|found| found.players);
        known
            .chain(found)
            .find(|contact| contact.code == code)
            .map(|contact| contact.player)
    }

    /// Ratings never merge, so the last account's are not the next one's.
    pub fn forget_account(&mut self, step: &mut Step) {
        [RECORD, LIVE, ROOM]
            .into_iter()
            .for_each(|key| self.answers.keep(key, None, step));
        self.forget_inbox(step);
    }

    /// The search to go back to, if this game came of one and the opponent never began it.
    fn spoiled_search(&mut self, state: &State) -> Option<Place> {
        let was_called_off = state.sides().is_some_and(|[_, other]| other.has_called_off);
        self.found
            .take_if(|(code, _)| *code == state.code && state.round == 0 && was_called_off)
            .map(|(_, search)| search)
    }

    fn links(&mut self) -> impl Iterator<Item = &mut Link> {
        self.link.iter_mut().chain(&mut self.inbox.link)
    }

    /// As last seen.
    pub fn was_rated(&self) -> bool {
        self.answers
            .get::<Record>(RECORD)
            .is_some_and(|record| !record.standings.is_empty())
    }

    fn marked(&self, key: &str) -> Option<String> {
        self.answers
            .get::<(String, u64)>(key)
            .filter(|&(_, until)| self.now.wall < until)
            .map(|(code, _)| code)
    }
}

impl App {
    /// Sees every input, before the rest of the app does.
    pub(crate) fn hear_online(&mut self, input: &Input, step: &mut Step) {
        let (online, confirm_taps) = (&mut self.online, Preference::ConfirmTaps.of(&self.saving.profile));
        online.now = step.now.clone();
        match (input, &mut online.table) {
            (Input::Live(action), _) => self.act_online(action, step),
            (&Input::Play(action), Some(table)) if action.is_on_board() => {
                table.touch(step, |controller, step| {
                    controller.act(action, confirm_taps, &mut self.rng, step)
                });
            }
            (Input::TypeMove(typed), Some(table)) => {
                table.touch(step, |controller, step| controller.type_move(typed, step))
            }
            (Input::Local(local), _) => online.read_local(local),
            (Input::Dismiss(crate::Notice::Online), _) => online.dismiss_toast(step),
            (Input::Online | Input::Visible(true), _) => {
                online.links().for_each(Link::hurry);
                online.inbox.outgoing.hurry();
                online.answers.forget_failures();
            }
            (Input::StoreCrashed, _) => {
                online.answers.ask_afresh();
                online.inbox.outgoing = Default::default();
                online
                    .links()
                    .for_each(|link| link.hear_ticket(Err(Trouble::Offline), &mut self.rng, step));
            }
            (Input::Store(reply), _) => match &**reply {
                Reply::Called(key, answer) => self.hear_answer(key, answer, step),
                Reply::Account(Ok(Outcome::KeptAsGuest | Outcome::Merged { .. })) => online.forget_account(step),
                _ => {}
            },
            _ => {}
        }
    }

    fn act_online(&mut self, action: &Action, step: &mut Step) {
        let online = &mut self.online;
        match (action, &mut online.link) {
            (Action::Socket(id, news), _) => {
                let totals = self
                    .saving
                    .overview
                    .iter()
                    .flat_map(|overview| &overview.totals.rivalries);
                let level = totals
                    .zip(1..)
                    .filter(|(rivalry, _)| rivalry.tally.won > 0)
                    .map(|(_, level)| level)
                    .last()
                    .unwrap_or(0);
                let hello = Hello {
                    version: VERSION,
                    token: None,
                    avatar: Preference::Avatar.of(&self.saving.profile).to_owned(),
                    level,
                    only_watches: false,
                };
                let frame = online
                    .links()
                    .find_map(|link| link.hear(*id, news, hello.clone(), &mut self.rng, step));
                frame.into_iter().for_each(|frame| self.hear_frame(frame, step));
            }
            (Action::Send(frame), Some(link)) => {
                link.send(frame, step);
                self.navigation.close_sheet(step);
            }
            (Action::Send(frame), None) => self.act_by_mail(frame.clone(), step),
            (Action::Resign { .. }, None) => self.act_by_mail(Up::Resign, step),
            (&Action::Resign { and_leave }, _) => {
                online
                    .table
                    .iter_mut()
                    .for_each(|table| (table.resignation, table.is_leaving) = (Some(false), and_leave));
                if !and_leave {
                    self.navigation.close_sheet(step);
                }
            }
            (Action::Open(place), _) => {
                online.subject = online.player(&place.friend);
                self.navigation.place.sheet = None;
                self.navigation.revise(Route::Online(place.clone()), step);
            }
            (Action::Call(key), _) => self.call(key, step),
            (Action::Submit(blank, typed), _) => self.submit(*blank, typed, step),
            (&Action::WantPush(is_wanted), _) => online.want_push(is_wanted, step),
            (Action::Push(news), _) => {
                // A browser that has been allowed to notify is likelier to keep the site's storage.
                if matches!(news, PushNews::Subscribed { .. }) && online.inbox.alerts.is_asked {
                    self.account.persistence.ask_unless_granted(step);
                }
                online.hear_push(news, step);
            }
            (&Action::Privacy(is_asked_for), _) => self.usage.is_allowed = Some(!is_asked_for),
            (Action::Connect, link) => (online.is_willing, *link) = (true, None),
            (Action::AskAgain, _) => online.answers.ask_afresh(),
        }
    }

    fn hear_frame(&mut self, frame: Down, step: &mut Step) {
        let online = &mut self.online;
        if let Down::State(state) = &frame
            && let Some(search) = online.spoiled_search(state)
        {
            online.answers.keep(LIVE, None, step);
            online.inbox.show(Toast::Done("live-requeued"), step);
            (online.table, self.navigation.place.sheet) = (None, None);
            return self.navigation.revise(Route::Online(search), step);
        }
        match (frame, &mut online.table) {
            (Down::Searching, _) => online.bot_offer = None,
            (Down::BotOffer { level }, _) => online.bot_offer = Some(level),
            (Down::Go { code }, _) => {
                self.navigation.revise(Route::Online(Page::Join.of(&code)), step);
                let search = online
                    .shown
                    .clone()
                    .filter(|place| matches!(place.page, Page::Casual | Page::Ranked));
                online.found = search.map(|search| (code, search));
            }
            (Down::Inbox(overview), _) => self.hear_overview(*overview, step),
            (Down::Presence { code, presence }, _) => online.inbox.hear_presence(&code, presence),
            (Down::Tournament(standings), _) => online.standings = Some((*standings, step.now.steady)),
            (Down::State(state), _) if state.mail.is_some() && matches!(state.phase, Phase::Playing | Phase::Over) => {
                self.navigation.revise(Route::Online(Page::Mail.of(&state.code)), step);
                self.hear_mail_game(*state, step);
            }
            (Down::State(state), table) => {
                let before = table.as_ref().map(|table| (table.state.round, table.state.phase));
                if before != Some((state.round, state.phase)) {
                    state
                        .finished()
                        .into_iter()
                        .for_each(|finished| self.saving.record(fact(&finished, step), step));
                    self.cues.extend(
                        (state.you.is_some() && state.phase == Phase::Playing && state.game.moves().is_empty())
                            .then_some(Cue::Sample),
                    );
                }
                match table {
                    Some(table) => table.hear(*state, step),
                    None => *table = Some(Table::new(*state, step)),
                }
            }
            (Down::Refused { .. }, Some(table)) => table.yield_to_server(),
            (Down::Emote { seat, emote }, Some(table))
                if Preference::Emotes.is_on(&self.saving.profile) || table.state.you == Some(seat) =>
            {
                table.emote(seat, emote, step.now.steady);
            }
            _ => {}
        }
    }

    /// Leaving a game is resigning it, so any way out leads back to it and asks first.
    pub(crate) fn guard_live_game(&mut self, step: &mut Step) {
        let (Some(link), Some(table)) = (&self.online.link, &self.online.table) else {
            return;
        };
        let game = Route::Online(link.place.clone());
        if table.is_leaving && !(table.is_live() && link.is_greeted) {
            if !table.is_live() {
                self.online.answers.keep(LIVE, None, step);
            }
            self.online.table = None;
            self.navigation.place.sheet = None;
            self.navigation.revise(Route::Online(Place::default()), step);
        } else if table.is_live() && !matches!(link.stage, Stage::Ended(_)) && self.navigation.route != game {
            self.go(game, None, step);
            self.navigation.open_sheet(Sheet::LeaveGame, step);
        }
    }

    pub(crate) fn needs_consent(&self, place: &Place) -> bool {
        place.enrols() && !self.online.is_willing && self.membership().is_none()
    }

    pub(crate) fn settle_online(&mut self, step: &mut Step) {
        let place = if let Route::Online(place) = &self.navigation.route {
            Some(place.clone())
        } else {
            None
        };
        let is_ready = self.is_solo_ready();
        if std::mem::replace(&mut self.online.shown, place.clone()) != place {
            let online = &mut self.online;
            online.link.take().into_iter().for_each(|link| link.close(step));
            (online.table, online.bot_offer, online.has_bad_code) = (None, None, false);
            (online.standings, online.search) = (None, None);
            online
                .subject
                .take_if(|_| online.shown.as_ref().is_none_or(|place| place.page != Page::Report));
            online.inbox.fresh.clear();
            online.answers.ask_afresh();
        }
        match place.filter(|place| is_ready && !self.needs_consent(place)) {
            Some(place) if place.socket().is_none() => self.ask_for_page(&place, step),
            // Nobody is paired with a phone that has been put down. The search begins again when the page is in view.
            Some(place) if place.is_search() && !self.is_visible => {
                self.online.link.take().into_iter().for_each(|link| link.close(step));
            }
            Some(place) => {
                self.online.link.get_or_insert_with(|| Link::new(place));
            }
            None => {}
        }
        if self
            .online
            .shown
            .as_ref()
            .is_some_and(|place| matches!(place.page, Page::Tournaments | Page::Mail | Page::Inbox))
        {
            step.wake_at(step.now.steady + COUNTDOWN_MS);
        }
        self.settle_mail(step);
        self.settle_inbox(step);
        let Online {
            link: Some(link),
            table,
            answers,
            ..
        } = &mut self.online
        else {
            return;
        };
        link.drive(&mut self.rng, step);
        let Some(table) = table else { return };
        table.drive(link, step);
        self.cues.append(&mut table.controller.cues);
        let is_waiting_room = (table.state.stakes, table.state.phase) == (Stakes::Room, Phase::Waiting);
        for (key, is_so, life_ms) in [(LIVE, table.is_live(), LIVE_MS), (ROOM, is_waiting_room, ROOM_MS)] {
            let mark = answers
                .get::<(String, u64)>(key)
                .filter(|(code, _)| *code == table.state.code);
            if !is_so && table.state.you.is_some() && mark.is_some() {
                answers.keep(key, None, step);
            } else if is_so && link.is_greeted && mark.is_none_or(|(_, until)| until < step.now.wall + life_ms / 2) {
                answers.store(key, &(&table.state.code, step.now.wall + life_ms), step);
            }
        }
    }
}

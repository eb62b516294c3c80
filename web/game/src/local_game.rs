//! A match on this device: opening it for a history entry, following other tabs, and saving it.

use throughline_board::BoardInput;
use throughline_core::sound::Mood;
use throughline_core::{
    Context, Edit, Effect, MatchOptions, Message, Redraw, Route, RouteError, ScreenStatus, ServiceEvent, Session,
    SessionId,
};
use throughline_progress::{GameFact, Opponent};
use throughline_protocol::bot::Request;
use throughline_rules::{Ending, Game};

use crate::record::record_if_over;
use crate::{GameAction, Match};

/// Friends who open the same game again within this time carry on with their series.
const SERIES_LIFE_MS: u64 = 12 * 60 * 60 * 1000;

/// A rule beyond the game's own. It says how the game ends, once it has been broken.
pub type HouseRule = Box<dyn Fn(&Game) -> Option<Ending>>;

pub struct LocalGame {
    pub current: Match,
    pub house_rule: Option<HouseRule>,
}

/// Goes to a new game, or to the next of a series that friends have going.
pub fn start_game(options: &MatchOptions, cx: &mut Context) {
    cx.store.remember_options(options, &mut cx.step);
    let has_score = |series: &&Session| !matches!(options.opponent, Opponent::Bot(_)) && series.score() != [0; 3];
    let id = match resumable(options, cx).filter(has_score).cloned() {
        Some(mut series) => {
            if series.is_over() {
                series.begin_again(&mut cx.step.rng);
                cx.store.save_session(&mut series, &mut cx.step);
            }
            series.id
        }
        None => SessionId::random(&mut cx.step.rng),
    };
    cx.navigation.go(Route::play(options), Some(id), &mut cx.step);
}

/// Asks for the same game against another level of bot.
#[derive(Debug, PartialEq)]
pub(crate) struct PlayLevel(pub u8);

/// In the finished game's place, so that Back leads where it did.
fn replace_game(options: &MatchOptions, cx: &mut Context) {
    cx.store.remember_options(options, &mut cx.step);
    cx.navigation.redirect(Route::play(options), &mut cx.step);
    cx.navigation
        .keep_session(&SessionId::random(&mut cx.step.rng), &mut cx.step);
}

/// Has the bot download while the player thinks, if this game has one.
pub fn prepare_bot(options: &MatchOptions, cx: &mut Context) {
    if let Opponent::Bot(level) = options.opponent {
        let line = options.setup().to_string();
        cx.step.emit(Effect::Bot(Request::Prepare { line, level }));
    }
}

fn latest_plain_session<'a>(options: &MatchOptions, cx: &'a Context) -> Option<&'a Session> {
    let mut sessions = cx.store.sessions().into_iter();
    sessions.find(|session| session.options == *options && session.solo_terms.is_none())
}

fn resumable<'a>(options: &MatchOptions, cx: &'a Context) -> Option<&'a Session> {
    let latest = latest_plain_session(options, cx)?;
    let is_recent = cx.step.now.wall.saturating_sub(latest.saved_at) < SERIES_LIFE_MS;
    let is_live_series = is_recent && !matches!(options.opponent, Opponent::Bot(_));
    (latest.is_under_way() || is_live_series).then_some(latest)
}

impl LocalGame {
    /// The history entry's own session or, at a bare address, the one that was being played there.
    pub fn open(cx: &mut Context) -> Result<LocalGame, RouteError> {
        let options = MatchOptions::of_route(&cx.navigation.route)?;
        let session = match &cx.navigation.entry.session {
            Some(id) => cx
                .store
                .session(id)
                .cloned()
                .unwrap_or_else(|| Session::new(id.clone(), options)),
            None => match resumable(&options, cx) {
                Some(session) => session.clone(),
                None => Session::new(SessionId::random(&mut cx.step.rng), options),
            },
        };
        let mut current = Match::new(session);
        if cx.navigation.entry.session.is_none() && current.session.is_over() {
            current.begin_again(&mut cx.step);
        }
        prepare_bot(&current.session.options, cx);
        Ok(LocalGame {
            current,
            house_rule: None,
        })
    }

    pub fn session(&self) -> &Session {
        &self.current.session
    }

    /// Whether the history entry is still this game's.
    pub fn is_shown(&self, cx: &Context) -> bool {
        cx.navigation.entry.session.as_ref() == Some(&self.session().id)
    }

    pub fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        if let Some(input) = message.read::<BoardInput>() {
            if self.current.controller.ignores(input) {
                return Redraw::No;
            }
            self.catch_up(cx);
            self.current.touch(input, cx);
        } else if let Some(&action) = message.read::<GameAction>() {
            self.catch_up(cx);
            self.current.act(action, cx);
            if matches!(
                action,
                GameAction::Resign | GameAction::Concede(_) | GameAction::BeginAgain
            ) {
                cx.close_sheet();
            }
        } else if let Some(&PlayLevel(level)) = message.read() {
            let options = self.session().options.edited(Edit::Opponent(Opponent::Bot(level)));
            options.iter().for_each(|options| replace_game(options, cx));
        } else {
            return Redraw::No;
        }
        Redraw::Yes
    }

    /// At a bare address, finds the game that only the store had kept.
    pub fn on_event(&mut self, event: &ServiceEvent, cx: &Context) {
        let may_have_turned_up = matches!(event, ServiceEvent::SessionsRead | ServiceEvent::CameIntoView);
        let was_looked_for = self.session().saved_at == 0 && !cx.navigation.entry.has_parent;
        if may_have_turned_up
            && was_looked_for
            && cx.store.later_copy(self.session()).is_none()
            && let Some(found) = latest_plain_session(&self.session().options, cx)
            && found.is_under_way()
        {
            self.current = Match::new(found.clone());
        }
    }

    /// Brings the clock, the bot and the disk into line with the game. Returns its fact, if it has just ended.
    pub fn tick(&mut self, cx: &mut Context) -> Option<GameFact> {
        cx.navigation.keep_session(&self.session().id, &mut cx.step);
        let ended = self.run_and_save(cx.device.shows_screen, cx);
        self.current.tick_debrief(cx);
        ended
    }

    /// Likewise, with the clock stopped.
    pub fn close(&mut self, cx: &mut Context) -> Option<GameFact> {
        self.run_and_save(false, cx)
    }

    pub fn status(&self) -> ScreenStatus {
        let session = self.session();
        ScreenStatus {
            activity: self.current.activity(),
            music: Some(Mood {
                tension: self.current.tension,
                world: session.rival(),
            }),
            game: Some((session.id.to_string(), session.game.setup().mode)),
        }
    }

    fn run_and_save(&mut self, is_watched: bool, cx: &mut Context) -> Option<GameFact> {
        self.catch_up(cx);
        self.current.run(is_watched, &mut cx.step);
        if !std::mem::take(&mut self.current.is_dirty) {
            return None;
        }
        let fact = record_if_over(self.session(), cx);
        cx.store.save_session(&mut self.current.session, &mut cx.step);
        fact
    }

    /// Takes in what another tab has played, and does what has fallen due.
    fn catch_up(&mut self, cx: &mut Context) {
        if let Some(later) = cx.store.later_copy(self.session()) {
            self.current = Match::new(later.clone());
        }
        self.current.catch_up(&mut cx.step);
        if self.current.is_dirty
            && let Some(rule) = &self.house_rule
        {
            self.current.end(rule(&self.current.session.game), &mut cx.step);
        }
    }
}

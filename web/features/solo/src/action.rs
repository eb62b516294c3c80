//! Starting the journey's and the arcade's games, which both their pages and their results offer.

use throughline_core::{Context, Edit, Input, MatchOptions, Recipient, Route, Session, SessionId, SoloGame, SoloTerms};
use throughline_progress::{Opponent, RunLog};
use throughline_rules::Seat;
use throughline_solo::Encounter;
use throughline_solo::arcade::{Challenge, Gauntlet, Run};

use crate::Address;
use crate::content::find_stage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Start(SoloGame),
    /// The one that is going on, or else a new one.
    PlayGauntlet,
    NewRun,
    /// A run after one more choice.
    Climb(RunLog),
}

impl From<Action> for Input {
    fn from(action: Action) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

impl Action {
    pub(crate) fn perform(&self, cx: &mut Context) {
        match self {
            Action::Start(game) => start(game, cx),
            Action::PlayGauntlet => {
                let gauntlet =
                    live_gauntlet(cx).unwrap_or_else(|| Gauntlet(begun_after(cx.store.career.gauntlet(), cx)));
                cx.store.record_solo_fact(gauntlet.solo_fact(), &mut cx.step);
                start(&SoloGame::Gauntlet(gauntlet.0), cx);
            }
            Action::NewRun => {
                let run = Run::replay(&begun_after(cx.store.career.run(), cx));
                cx.store.record_solo_fact(run.solo_fact(), &mut cx.step);
                cx.close_sheet();
            }
            Action::Climb(run_log) => cx
                .store
                .record_solo_fact(Run::replay(run_log).solo_fact(), &mut cx.step),
        }
    }
}

/// It must come after the last one even if that device's clock was ahead.
fn begun_after(last: Option<&RunLog>, cx: &Context) -> RunLog {
    let earliest = last.map_or(0, |last| last.began + 1);
    RunLog {
        began: cx.step.now.wall.max(earliest),
        steps: String::new(),
    }
}

pub(crate) fn live_gauntlet(cx: &Context) -> Option<Gauntlet> {
    let gauntlet = Gauntlet(cx.store.career.gauntlet()?.clone());
    (gauntlet.lives() > 0).then_some(gauntlet)
}

/// The session that was begun for it, and left.
pub(crate) fn unfinished<'a>(cx: &'a Context, game: &SoloGame) -> Option<&'a Session> {
    let mut sessions = cx.store.sessions().into_iter();
    sessions.find(|session| session.is_under_way() && session.solo_game() == Some(game))
}

fn start(game: &SoloGame, cx: &mut Context) {
    // An old result, reached by Back or left open in another tab, must not bring a lost life back.
    if !is_next(game, cx) {
        return cx.go(Address::Arcade);
    }
    let Some(mut session) = unfinished(cx, game).cloned().or_else(|| new_session(game, cx)) else {
        return;
    };
    // Saved at once, since its address alone would open a plain game.
    cx.store.save_session(&mut session, &mut cx.step);

    // It takes the place of its briefing, or of the game before it, so that Back returns to the map or the arcade.
    let entry = &cx.navigation.entry;
    let route = Route::play(&session.options);
    if entry.sheet.is_some() || (entry.session.is_some() && entry.has_parent) {
        cx.navigation.replace_with_game(route, session.id, &mut cx.step);
    } else {
        cx.navigation.go(route, Some(session.id), &mut cx.step);
    }
}

fn is_next(game: &SoloGame, cx: &Context) -> bool {
    match game {
        SoloGame::Gauntlet(run_log) => cx.store.career.gauntlet() == Some(run_log),
        SoloGame::Run(run_log) => cx.store.career.run() == Some(run_log),
        SoloGame::Stage(_) | SoloGame::Challenge(_) => true,
    }
}

fn new_session(game: &SoloGame, cx: &mut Context) -> Option<Session> {
    let encounter: Encounter = match game {
        SoloGame::Stage(id) => find_stage(cx, id)?.encounter.clone(),
        &SoloGame::Challenge(day) => Challenge::of(day).encounter,
        SoloGame::Gauntlet(run_log) => Gauntlet(run_log.clone()).encounter()?,
        SoloGame::Run(run_log) => Run::replay(run_log).encounter()?,
    };
    let mut options = MatchOptions::from_setup(encounter.setup, Opponent::Bot(encounter.level))
        .edited(Edit::Style(encounter.style))?;
    options.pace = encounter.pace;
    options.owner_opens = encounter.seat == Seat::One;
    let is_replay = matches!(game, SoloGame::Stage(id) if cx.store.career.stars(id) > 0);
    let terms = SoloTerms {
        game: game.clone(),
        bot_seed: (!is_replay).then_some(encounter.seed),
        allows_hints: encounter.allows_hints,
        allows_undo: encounter.allows_undo,
        allows_restart: matches!(game, SoloGame::Stage(_)),
    };
    Some(Session::solo(SessionId::random(&mut cx.step.rng), options, terms))
}

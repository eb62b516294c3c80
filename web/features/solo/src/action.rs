//! Starting the journey's and the arcade's games, which both their pages and their results offer.

use throughline_core::{Context, Edit, Input, MatchOptions, Recipient, Route, Session, SessionId, SoloGame, SoloTerms};
use throughline_progress::{Opponent, Trail};
use throughline_rules::Seat;
use throughline_solo::Bout;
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
    Climb(Trail),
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
                cx.store.record_deed(gauntlet.deed(), &mut cx.step);
                start(&SoloGame::Gauntlet(gauntlet.0), cx);
            }
            Action::NewRun => {
                let run = Run::replay(&begun_after(cx.store.career.run(), cx));
                cx.store.record_deed(run.deed(), &mut cx.step);
                cx.close_sheet();
            }
            Action::Climb(trail) => cx.store.record_deed(Run::replay(trail).deed(), &mut cx.step),
        }
    }
}

/// It must come after the last one even if that device's clock was ahead.
fn begun_after(last: Option<&Trail>, cx: &Context) -> Trail {
    let earliest = last.map_or(0, |last| last.began + 1);
    Trail {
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
        SoloGame::Gauntlet(trail) => cx.store.career.gauntlet() == Some(trail),
        SoloGame::Run(trail) => cx.store.career.run() == Some(trail),
        SoloGame::Stage(_) | SoloGame::Challenge(_) => true,
    }
}

fn new_session(game: &SoloGame, cx: &mut Context) -> Option<Session> {
    let bout: Bout = match game {
        SoloGame::Stage(id) => find_stage(cx, id)?.bout.clone(),
        &SoloGame::Challenge(day) => Challenge::of(day).bout,
        SoloGame::Gauntlet(trail) => Gauntlet(trail.clone()).bout()?,
        SoloGame::Run(trail) => Run::replay(trail).bout()?,
    };
    let mut options =
        MatchOptions::from_setup(bout.setup, Opponent::Bot(bout.level)).edited(Edit::Style(bout.style))?;
    options.pace = bout.pace;
    options.owner_opens = bout.seat == Seat::One;
    let is_replay = matches!(game, SoloGame::Stage(id) if cx.store.career.stars(id) > 0);
    let terms = SoloTerms {
        game: game.clone(),
        bot_seed: (!is_replay).then_some(bout.seed),
        allows_hints: bout.allows_hints,
        allows_undo: bout.allows_undo,
        allows_restart: matches!(game, SoloGame::Stage(_)),
    };
    Some(Session::solo(SessionId::random(&mut cx.step.rng), options, terms))
}

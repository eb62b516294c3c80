//! What the journey and the arcade add to the game screen.

use throughline_core::ui::{Button, Pips, Tone};
use throughline_core::{Context, Icon, Input, Party, Route, Session, SoloGame, t, text};
use throughline_game::view::{next_step, review_button, stars};
use throughline_game::{GameAction, GameView, Match, names};
use throughline_progress::RunLog;
use throughline_rules::Reason;
use throughline_solo::arcade::{self, Challenge, Gauntlet, LIVES, Phase, Run};
use throughline_solo::journey::{Journey, Stage};
use throughline_solo::{Rule, feats};

use super::{hearts, journey};
use crate::action::live_gauntlet;
use crate::content::find_stage;
use crate::{Action, Address};

/// What one kind of solo game says about its game.
struct Summary {
    title: String,
    note: String,
    pips: Option<Pips>,
    /// Once the game is over: what came of it, and the ways on.
    ending: Option<(String, [Button; 2])>,
}

pub(crate) fn describe(cx: &Context, current: &Match, view: &mut GameView) -> Option<()> {
    let session = &current.session;
    let summary = match session.solo_game()?.clone() {
        SoloGame::Stage(id) => {
            let stage = find_stage(cx, &id)?;
            if view.detail.is_empty() {
                let [.., feat] = journey::goals(stage);
                view.detail = t!("stage-missed", goal = feat);
            }
            of_stage(stage, current, cx)
        }
        SoloGame::Challenge(day) => of_challenge(&Challenge::of(day), cx.store.career.challenge(day), session),
        SoloGame::Gauntlet(run_log) => of_gauntlet(cx, Gauntlet(after_game(run_log, session))),
        SoloGame::Run(run_log) => {
            let after = session
                .verdict()
                .map_or(run_log.clone(), |verdict| Run::after_fight(&run_log, verdict));
            of_run(&Run::replay(&run_log), &Run::replay(&after))
        }
    };
    view.subtitle = text::dotted([
        t!(&format!("mode-{}", session.game.setup().mode.key)),
        names::measurements(session.game.setup()),
    ]);
    view.title = summary.title;
    // The row has no room for both, and the result says how the game stood.
    if view.owner.earnings.is_none() {
        view.owner.tally = summary.note;
    }
    view.owner.pips = summary.pips;
    if let Some((detail, ways)) = summary.ending.filter(|_| session.is_over()) {
        if !detail.is_empty() {
            view.detail = detail;
        }
        view.controls = [review_button(&session.game)].into_iter().chain(ways).collect();
    }
    Some(())
}

fn after_game(run_log: RunLog, session: &Session) -> RunLog {
    session
        .verdict()
        .map_or(run_log.clone(), |verdict| run_log.then(arcade::step_of(verdict)))
}

fn way(id: &str, icon: Icon, input: impl Into<Input>) -> Button {
    Button::new(t!(id), input.into()).icon(icon)
}

fn moves_and_par(session: &Session, par: u32) -> String {
    t!(
        "quest-moves",
        moves = feats::moves_of(&session.game, session.seat_of(Party::Owner)),
        par = par
    )
}

fn of_stage(stage: &Stage, current: &Match, cx: &Context) -> Summary {
    let session = &current.session;
    let game = &session.game;
    let seat = stage.encounter.seat;
    let note = match stage.encounter.rule.map(|rule| (rule, rule.left(game, seat).max(0))) {
        Some((Rule::Race(_), left)) => t!("rule-race-left", left = left),
        Some((Rule::Strikes(_), left)) => t!("rule-strikes-left", left = left),
        None => moves_and_par(session, stage.par),
    };
    let Some(outcome) = game.outcome() else {
        return Summary {
            title: journey::name(stage),
            note,
            pips: None,
            ending: None,
        };
    };
    let met = stage.goals_met(game, session.hints + session.undos > 0);
    let missed = journey::goals(stage).into_iter().zip(met).find(|&(_, is_met)| !is_met);
    let detail = match (
        stage
            .encounter
            .rule
            .filter(|rule| outcome.reason == Reason::Resignation && rule.is_broken(game, seat)),
        missed,
    ) {
        (Some(Rule::Race(_)), _) => t!("rule-race-lost"),
        (Some(Rule::Strikes(_)), _) => t!("rule-strikes-lost"),
        _ if !met[0] => String::new(),
        (_, Some((goal, _))) => t!("stage-missed", goal = goal),
        (_, None) => t!("stage-perfect"),
    };
    let [is_won, ..] = met;
    let retry = way("action-retry", Icon::Restart, GameAction::BeginAgain);
    let map = way("solo-journey", Icon::Journey, Address::Journey);
    let next = cx
        .content
        .get::<Journey>()
        .and_then(|journey| journey.next(&cx.store.career));
    let ways = match (is_won, next, next_step(current, cx)) {
        (true, Some(next), _) => {
            let onward = way("stage-next", Icon::Journey, Route::stage(&next.id));
            [retry, onward.detail(journey::name(next)).tone(Tone::Primary)]
        }
        (true, None, _) => [retry, map.tone(Tone::Primary)],
        (false, _, Some(step)) => [retry, step],
        (false, _, None) => [retry.tone(Tone::Primary), map],
    };
    Summary {
        title: journey::name(stage),
        note,
        pips: Some(stars(met.into_iter().map(u32::from).sum())),
        ending: Some((detail, ways)),
    }
}

fn of_challenge(challenge: &Challenge, counted: Option<(u32, u32)>, session: &Session) -> Summary {
    let (score, earned) = challenge.result(&session.game);
    let detail = match counted.filter(|&(first, _)| first != score) {
        Some((first, _)) => t!("challenge-replayed", score = score, first = first),
        None => t!("challenge-score", score = score),
    };
    let again = way("action-retry", Icon::Restart, Input::from(GameAction::BeginAgain));
    Summary {
        title: t!("challenge-title"),
        note: moves_and_par(session, challenge.par),
        pips: session.is_over().then(|| stars(earned)),
        ending: Some((
            detail,
            [
                again,
                way("solo-continue", Icon::Arcade, Address::Arcade).tone(Tone::Primary),
            ],
        )),
    }
}

fn of_gauntlet(cx: &Context, gauntlet: Gauntlet) -> Summary {
    let wins = gauntlet.wins();
    let lives = gauntlet.lives();
    let next = way(
        "gauntlet-next",
        Icon::Play,
        Input::from(Action::Start(SoloGame::Gauntlet(gauntlet.0))),
    );
    let (detail, next) = match lives {
        0 => {
            let label = if live_gauntlet(cx).is_some() {
                "gauntlet-next"
            } else {
                "gauntlet-new"
            };
            (
                t!("gauntlet-over", wins = wins),
                way(label, Icon::Restart, Input::from(Action::PlayGauntlet)),
            )
        }
        _ => (String::new(), next),
    };
    Summary {
        title: t!("gauntlet-title"),
        note: t!("gauntlet-wins", wins = wins),
        pips: Some(hearts(lives, LIVES)),
        ending: Some((
            detail,
            [
                way("solo-arcade", Icon::Arcade, Address::Arcade),
                next.tone(Tone::Primary),
            ],
        )),
    }
}

fn of_run(before: &Run, after: &Run) -> Summary {
    let detail = match after.phase {
        Phase::Won => t!("run-won"),
        Phase::Lost => t!("run-lost", floors = after.floors_cleared()),
        Phase::Fighting if after.run_log.steps.ends_with('d') => t!("run-drawn"),
        Phase::Fighting => t!("run-again"),
        _ => t!("run-cleared"),
    };
    let ways = [
        way("solo-arcade", Icon::Arcade, Address::Arcade),
        way("solo-continue", Icon::Journey, Address::Run).tone(Tone::Primary),
    ];
    Summary {
        title: before
            .here()
            .map(|node| t!(&format!("room-{}", node.room.word())))
            .unwrap_or_default(),
        note: t!("run-floor", floor = before.path.len()),
        pips: Some(hearts(after.hearts, after.most_hearts)),
        ending: Some((detail, ways)),
    }
}

//! What the journey and the arcade add to the game screen.

use std::rc::Rc;

use throughline_progress::Trail;
use throughline_rules::Reason;
use throughline_solo::arcade::{self, Challenge, Gauntlet, LIVES, Phase, Run};
use throughline_solo::journey::Stage;
use throughline_solo::{Rule, feats};

use super::{dotted, hearts, journey, stars};
use crate::play::{self, Party, Session};
use crate::solo::{Action, Place, Quest};
use crate::view::{Button, Passage, Pips, PlayView, Tone, names};
use crate::{App, Icon, Input, t};

/// What one kind of quest says about its game.
struct Telling {
    title: String,
    note: String,
    pips: Option<Pips>,
    /// Once the game is over: what came of it, and the ways on.
    ending: Option<(String, [Button; 2])>,
}

pub(in crate::view) fn dress(app: &App, session: &Session, view: &mut PlayView) -> Option<()> {
    let telling = match Quest::of(session)? {
        Quest::Stage(id) => {
            view.speech = Some(app.solo.line.as_deref().map(|id| t!(id)).unwrap_or_default());
            let stage = app.stage(&id)?;
            if view.detail.is_empty() {
                let [.., feat] = journey::goals(stage);
                view.detail = t!("stage-missed", goal = feat);
            }
            of_stage(stage, session)
        }
        Quest::Challenge(day) => of_challenge(&Challenge::of(day), app.saving.career.challenge(day), session),
        Quest::Gauntlet(trail) => of_gauntlet(app, Gauntlet(after_game(trail, session))),
        Quest::Run(trail) => {
            let after = session
                .verdict()
                .map_or(trail.clone(), |verdict| Run::after_fight(&trail, verdict));
            of_run(&Run::replay(&trail), &Run::replay(&after))
        }
    };
    view.subtitle = dotted([
        t!(&format!("mode-{}", session.game.setup().mode.key)),
        names::measurements(session.game.setup()),
    ]);
    view.title = telling.title;
    let owner = Rc::make_mut(&mut view.players[1]);
    (owner.tally, owner.pips) = (telling.note, telling.pips);
    if let Some((detail, ways)) = telling.ending.filter(|_| session.is_over()) {
        view.detail = if detail.is_empty() { view.detail.clone() } else { detail };
        view.controls.splice(1.., ways);
    }
    Some(())
}

/// For the rules sheet of a stage.
pub(in crate::view) fn goals(app: &App) -> Option<Vec<Passage>> {
    app.stage_in_play().map(journey::terms)
}

fn after_game(trail: Trail, session: &Session) -> Trail {
    session
        .verdict()
        .map_or(trail.clone(), |verdict| trail.then(arcade::step_of(verdict)))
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

fn of_stage(stage: &Stage, session: &Session) -> Telling {
    let (game, seat) = (&session.game, stage.bout.seat);
    let note = match stage.bout.rule.map(|rule| (rule, rule.left(game, seat).max(0))) {
        Some((Rule::Race(_), left)) => t!("rule-race-left", left = left),
        Some((Rule::Strikes(_), left)) => t!("rule-strikes-left", left = left),
        None => moves_and_par(session, stage.par),
    };
    let Some(outcome) = game.outcome() else {
        return Telling {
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
            .bout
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
    let mut ways = [
        way("action-retry", Icon::Restart, Input::Play(play::Action::BeginAgain)),
        way("solo-continue", Icon::Journey, Place::Journey),
    ];
    ways[usize::from(met[0])].tone = Tone::Primary;
    Telling {
        title: journey::name(stage),
        note,
        pips: Some(stars(met.into_iter().map(u32::from).sum())),
        ending: Some((detail, ways)),
    }
}

fn of_challenge(challenge: &Challenge, counted: Option<(u32, u32)>, session: &Session) -> Telling {
    let (score, earned) = challenge.result(&session.game);
    let detail = match counted.filter(|&(first, _)| first != score) {
        Some((first, _)) => t!("challenge-replayed", score = score, first = first),
        None => t!("challenge-score", score = score),
    };
    let again = way("action-retry", Icon::Restart, Input::Play(play::Action::BeginAgain));
    Telling {
        title: t!("challenge-title"),
        note: moves_and_par(session, challenge.par),
        pips: session.is_over().then(|| stars(earned)),
        ending: Some((
            detail,
            [
                again,
                way("solo-continue", Icon::Arcade, Place::Arcade).tone(Tone::Primary),
            ],
        )),
    }
}

fn of_gauntlet(app: &App, gauntlet: Gauntlet) -> Telling {
    let (wins, lives) = (gauntlet.wins(), gauntlet.lives());
    let next = way(
        "gauntlet-next",
        Icon::Play,
        Input::Solo(Action::Start(Quest::Gauntlet(gauntlet.0))),
    );
    let (detail, next) = match lives {
        0 => {
            let label = if app.live_gauntlet().is_some() {
                "gauntlet-next"
            } else {
                "gauntlet-new"
            };
            (
                t!("gauntlet-over", wins = wins),
                way(label, Icon::Restart, Input::Solo(Action::PlayGauntlet)),
            )
        }
        _ => (String::new(), next),
    };
    Telling {
        title: t!("gauntlet-title"),
        note: t!("gauntlet-wins", wins = wins),
        pips: Some(hearts(lives, LIVES)),
        ending: Some((
            detail,
            [
                way("solo-arcade", Icon::Arcade, Place::Arcade),
                next.tone(Tone::Primary),
            ],
        )),
    }
}

fn of_run(before: &Run, after: &Run) -> Telling {
    let detail = match after.phase {
        Phase::Won => t!("run-won"),
        Phase::Lost => t!("run-lost", floors = after.floors_cleared()),
        Phase::Fighting if after.trail.steps.ends_with('d') => t!("run-drawn"),
        Phase::Fighting => t!("run-again"),
        _ => t!("run-cleared"),
    };
    let ways = [
        way("solo-arcade", Icon::Arcade, Place::Arcade),
        way("solo-continue", Icon::Journey, Place::Run).tone(Tone::Primary),
    ];
    Telling {
        title: before
            .here()
            .map(|node| t!(&format!("room-{}", node.room.word())))
            .unwrap_or_default(),
        note: t!("run-floor", floor = before.path.len()),
        pips: Some(hearts(after.hearts, after.most_hearts)),
        ending: Some((detail, ways)),
    }
}

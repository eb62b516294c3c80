//! The opponent. What it does depends only on the game so far, so every device agrees.

use super::planner::STEADY_NOISE;
use super::{Planner, Priorities, concedes};
use crate::contract::Purpose;
use crate::{Action, Game, Personality, Side, Verb, training};

/// By threat.
const PLANNERS: [Planner; 5] = [
    Planner::GREEDY,
    Planner::GREEDY,
    Planner { plans: 3, lookahead: 2 },
    Planner { plans: 8, lookahead: 4 },
    Planner::SEARCH,
];

const AGGRESSIVE: Priorities = Priorities::new(20, 18, 1, 0, 0);
const DEFENSIVE: Priorities = Priorities::new(16, 12, 9, 6, 1);
const ADAPTIVE_MENDING: Priorities = Priorities::new(20, 14, 8, 6, 2);
const ADAPTIVE_RACING: Priorities = Priorities::new(20, 16, 6, 4, 2);
const ADAPTIVE_PROBING: Priorities = Priorities::new(20, 14, 6, 4, 4);
const ASYMMETRIC: [Priorities; 3] = [
    Priorities::new(20, 4, 10, 6, 0),
    Priorities::new(20, 18, 4, 4, 1),
    Priorities {
        hunts: true,
        ..Priorities::new(20, 0, 0, 14, 14)
    },
];

const FALLBACKS: usize = 2;

fn priorities(game: &Game) -> Priorities {
    let contract = &game.contract;
    match contract.personality {
        Personality::Aggressive => AGGRESSIVE,
        Personality::Defensive => DEFENSIVE,
        Personality::Adaptive if is_in_danger(game) => ADAPTIVE_MENDING,
        Personality::Adaptive if is_rushed(game) => ADAPTIVE_RACING,
        Personality::Adaptive => ADAPTIVE_PROBING,
        Personality::Asymmetric => match ASYMMETRIC[contract.phase(game.position().turn).unwrap_or(0)] {
            // With no supply to go for, as on a chain, it does not sit idle.
            hunting if hunting.hunts && hunting.ranked(contract, game.position()).is_empty() => ASYMMETRIC[1],
            usual => usual,
        },
    }
}

/// Whether a node is cut off, or the player's open contests would cut one off or meet the goal.
fn is_in_danger(game: &Game) -> bool {
    let contract = &game.contract;
    let mut feared = *game.position();
    feared.mover = Side::Player;
    for node in (feared.contested & feared.owned(Side::Opponent)).iter() {
        feared.change(&contract.board, Verb::Capture, node);
    }
    let is_cut = |position: &crate::Position| !position.cut_off(Side::Opponent).is_empty();
    is_cut(game.position()) || is_cut(&feared) || feared.meets_goal(contract, Side::Player)
}

/// Whether the player's last three turns spent at least twice as much on gaining nodes as on fortifying.
fn is_rushed(game: &Game) -> bool {
    let own = game.moments().filter(|moment| moment.side() == Side::Player);
    let recent = own.filter(|moment| moment.before.turn + 3 > game.position().turn);
    let weight = |is_fortifying: bool| if is_fortifying { -2 } else { 1 };
    recent
        .map(|moment| weight(moment.is(Side::Player, Verb::Fortify)) * i32::from(moment.cost()))
        .sum::<i32>()
        >= 0
}

fn plan(game: &Game) -> Vec<Action> {
    let contract = &game.contract;
    let position = game.position();
    let planner = PLANNERS[usize::from(contract.offer.threat) - 1];
    planner.plan(
        contract,
        position,
        &[priorities(game)],
        &mut contract.offer.rng(Purpose::Plans, position.turn),
    )
}

/// What scouting shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Each step once, in the order in which they will be tried.
    pub steps: Vec<Action>,
    /// What it tries next if any of those has become impossible.
    pub fallbacks: Vec<Action>,
}

impl Forecast {
    pub fn read(text: &str) -> Option<Forecast> {
        let (steps, fallbacks) = text.split_once('/')?;
        Some(Forecast {
            steps: Action::read_all(steps)?,
            fallbacks: Action::read_all(fallbacks)?,
        })
    }
}

/// The plan that the opponent would have chosen if the player had waited at the start of this turn.
pub fn forecast(game: &Game) -> Forecast {
    let mut idle = game.settled();
    let _ = idle.play(Action::Wait);
    let mut steps = plan(&idle);
    steps.retain(|step| step.verb().is_some());
    steps.sort_unstable();
    steps.dedup();
    let mut fallbacks = priorities(&idle).ranked(&idle.contract, idle.position());
    fallbacks.retain(|action| !steps.contains(action));
    fallbacks.sort_by_key(|action| action.verb() == Some(Verb::Fortify));
    fallbacks.truncate(FALLBACKS);
    Forecast { steps, fallbacks }
}

fn is_bound(game: &Game) -> bool {
    let contract = &game.contract;
    let position = game.position();
    let bluffs_in_twenty = [0, 0, 2, 5][contract.personality as usize];
    position.scouted_on == Some(position.turn)
        && contract.offer.rng(Purpose::Bluff, position.turn).below(20) >= bluffs_in_twenty
}

/// The opponent's whole turn.
pub fn reply(game: &Game) -> Vec<Action> {
    if let Some((_, scripted)) = training::cue(game) {
        return scripted;
    }
    if concedes(game) {
        return vec![Action::Resign];
    }
    if !is_bound(game) {
        return plan(game);
    }
    let contract = &game.contract;
    let mut position = *game.position();
    let Forecast { steps, fallbacks } = forecast(game);
    let mut actions = steps.clone();
    actions.retain(|&step| position.play(contract, step).is_ok());
    if actions != steps {
        actions.extend(
            fallbacks
                .into_iter()
                .filter(|&step| position.play(contract, step).is_ok()),
        );
    }
    let mut rng = contract.offer.rng(Purpose::Plans, position.turn);
    priorities(game).play_turn(contract, &mut position, STEADY_NOISE, &mut rng, &mut |action| {
        actions.push(action)
    });
    actions
}

/// What the worker says to a line: on the opponent's turn its actions, and on the player's the forecast.
pub fn answer(line: &str) -> Option<String> {
    let game = Game::from_line(line).ok().filter(|game| !game.is_over())?;
    Some(match game.position().mover {
        Side::Opponent => Action::write_all(&reply(&game)),
        Side::Player => {
            let Forecast { steps, fallbacks } = forecast(&game);
            format!("{}/{}", Action::write_all(&steps), Action::write_all(&fallbacks))
        }
    })
}

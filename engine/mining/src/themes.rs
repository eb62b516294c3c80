//! Reads a puzzle's themes off its solution.

use throughline_review::Tactic;
use throughline_rules::threats::standing_wins;
use throughline_rules::{Event, Family, Game, Move, SmallBoard};
use throughline_solo::Theme;

use crate::puzzles::is_won_by_foul;

/// What one of the winner's moves does.
struct Blow {
    tactic: Option<Tactic>,
    threatens: bool,
    events: Vec<Event>,
}

fn blows(game: &Game, solution: &[Move]) -> Vec<Blow> {
    let mut position = game.position().clone();
    let blow = |&played: &Move| {
        let tactic = Tactic::of(&position, played);
        let events = position.try_play(played).map(Vec::from_iter).unwrap_or_default();
        Blow {
            tactic,
            threatens: position.outcome().is_none() && !standing_wins(&position).is_empty(),
            events,
        }
    };
    Vec::from_iter(solution.iter().map(blow))
        .into_iter()
        .step_by(2)
        .collect()
}

pub fn of(game: &Game, solution: &[Move]) -> Vec<Theme> {
    let all = blows(game, solution);
    let Some((_, build_up @ [first, ..])) = all.split_last() else {
        return Vec::new();
    };
    let count = |is_counted: fn(&Event) -> bool| {
        all.iter()
            .flat_map(|blow| &blow.events)
            .filter(|event| is_counted(event))
            .count()
    };
    let family = game.position().family();
    let is_stacked = matches!(solution, [.., block @ Move::Drop(_), win] if block == win);
    let has = |theme: &Theme| match theme {
        Theme::Fork => {
            matches!(
                first.tactic,
                Some(Tactic::Fork | Tactic::OpenFour | Tactic::DoubleThree)
            ) && !is_stacked
        }
        Theme::Chain => build_up.len() >= 3 && build_up.iter().all(|blow| blow.threatens),
        Theme::Quiet => !first.threatens && first.tactic.is_none(),
        Theme::FourThree => build_up.iter().any(|blow| blow.tactic == Some(Tactic::FourThree)),
        Theme::Stack => is_stacked,
        Theme::Capture => count(|event| matches!(event, Event::Captured { .. })) > 0,
        Theme::Foul => family == Family::Renju && is_won_by_foul(game, solution),
        Theme::Boards => {
            count(|event| {
                matches!(
                    event,
                    Event::SmallBoardClosed {
                        state: SmallBoard::Won(_),
                        ..
                    }
                )
            }) >= 2
        }
    };
    Theme::ALL.into_iter().filter(has).collect()
}

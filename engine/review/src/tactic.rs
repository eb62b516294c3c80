//! What a move does, as a player of its game would say it.

use throughline_rules::threats::{is_forked, open_lines, standing_wins, winning_moves};
use throughline_rules::{Event, Family, Goal, Move, Position, Reason, SmallBoard};

/// Fours and threes have their names only where five make a line.
const NAMED_RUN: usize = 5;

/// The most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tactic {
    Win,
    WinByCaptures,
    /// Renju: a four that Black can block only with a foul.
    ForcedFoul,
    /// Or two fours at once.
    OpenFour,
    /// In the other games: a threat that no one move stops.
    Fork,
    FourThree,
    DoubleThree,
    Capture,
    SmallBoard,
    Four,
    /// In the other games: to win with the next move.
    Threat,
    OpenThree,
}

impl Tactic {
    pub fn word(self) -> &'static str {
        [
            "win",
            "win-by-captures",
            "forced-foul",
            "open-four",
            "fork",
            "four-three",
            "double-three",
            "capture",
            "small-board",
            "four",
            "threat",
            "open-three",
        ][self as usize]
    }

    /// Whether a win follows by force, unless the other side has a quicker one.
    pub fn is_decisive(self) -> bool {
        self <= Tactic::DoubleThree
    }

    pub fn of(before: &Position, played: Move) -> Option<Tactic> {
        let mut after = before.clone();
        let events = after.try_play(played).ok()?;
        if let Some(outcome) = after.outcome() {
            return match outcome.reason {
                _ if outcome.winner != before.to_move() => None,
                Reason::Captures => Some(Tactic::WinByCaptures),
                _ => Some(Tactic::Win),
            };
        }
        let takes = |event: &Event| match event {
            Event::Captured { .. } => Some(Tactic::Capture),
            Event::SmallBoardClosed {
                state: SmallBoard::Won(_),
                ..
            } => Some(Tactic::SmallBoard),
            _ => None,
        };
        events
            .iter()
            .filter_map(takes)
            .chain(threat_made(&after, &events))
            .min()
    }
}

/// Only where each side makes lines of its own, and wants to.
fn threat_made(after: &Position, events: &[Event]) -> Option<Tactic> {
    if after.goal() != Goal::MakeLine || after.family() == Family::EitherMark || winning_moves(after).next().is_some() {
        return None;
    }
    let has_names = after.board().geometry().run() == NAMED_RUN && !after.family().falls();
    let wins = standing_wins(after);
    let threes = match events.first() {
        Some(&Event::Placed { cell, mark }) if has_names => open_lines(after.board(), cell, mark),
        _ => 0,
    };
    // In Pente, a threat may be to capture.
    let is_four = has_names
        && after
            .pente()
            .is_none_or(|pente| pente.pairs[after.side().other().index()] < 4);
    Some(match (&wins[..], threes) {
        ([], 0) => return None,
        ([], 1) => Tactic::OpenThree,
        ([], _) => Tactic::DoubleThree,
        (&[only], _) if after.foul_by(only).is_some() => Tactic::ForcedFoul,
        _ if is_forked(after) => {
            if is_four {
                Tactic::OpenFour
            } else {
                Tactic::Fork
            }
        }
        _ if !is_four => Tactic::Threat,
        (_, 0) => Tactic::Four,
        _ => Tactic::FourThree,
    })
}

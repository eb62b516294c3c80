//! One look at a position: who stands better, and which moves are worth trying.

use std::cmp::Reverse;

use throughline_rules::{Family, Move, Position};

use super::lines::Lines;
use super::{quantum, ultimate};

/// With no more moves than this, all are tried, so that small games are searched exactly.
const FEW_MOVES: usize = 18;

pub(crate) struct Survey {
    /// For the side on turn.
    pub score: i32,
    /// The mover can win at once, or must stop the other side from doing so.
    pub is_forced: bool,
}

pub(crate) struct Surveyor {
    lines: Lines,
    ranked: Vec<(Reverse<i32>, u16, Move)>,
}

impl Surveyor {
    pub fn new(position: &Position) -> Surveyor {
        Surveyor {
            lines: Lines::new(position),
            ranked: Vec::new(),
        }
    }

    pub fn survey(&mut self, position: &Position) -> Survey {
        let survey = self.lines.survey(position);
        match (position.ultimate(), position.quantum()) {
            (Some(state), _) => Survey {
                score: ultimate::score(position, state, &self.lines),
                is_forced: false,
            },
            (_, Some(state)) => Survey {
                score: quantum::score(position, state),
                is_forced: state.to_measure().is_some(),
            },
            _ => survey,
        }
    }

    /// Fills `moves` with those of the position last surveyed that do not lose at once to a line.
    pub fn sensible_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        position.list_moves(moves);
        self.lines.keep_forced(position, moves);
    }

    pub fn promise(&self, position: &Position, played: Move) -> i32 {
        promise(&self.lines, position, played)
    }

    /// Fills `moves` with about `width` legal moves of the position last surveyed, best first.
    pub fn best_moves(&mut self, position: &Position, width: usize, moves: &mut Vec<Move>) {
        self.sensible_moves(position, moves);
        let tries_all = moves.len() <= FEW_MOVES || matches!(position.family(), Family::Ultimate | Family::Quantum);
        self.ranked.clear();
        self.ranked.extend(
            moves
                .drain(..)
                .zip(0..)
                .map(|(played, order)| (Reverse(promise(&self.lines, position, played)), order, played)),
        );
        let key = |&(promise, order, _): &(Reverse<i32>, u16, Move)| (promise, order);
        if !tries_all && self.ranked.len() > width {
            self.ranked.select_nth_unstable_by_key(width, key);
            self.ranked.truncate(width);
        }
        self.ranked.sort_unstable_by_key(key);
        moves.extend(self.ranked.iter().map(|&(_, _, played)| played));
    }
}

fn promise(lines: &Lines, position: &Position, played: Move) -> i32 {
    match (position.ultimate(), played) {
        (Some(state), Move::Place(cell)) => ultimate::promise(position, state, lines, cell),
        _ => lines.promise(position, played),
    }
}

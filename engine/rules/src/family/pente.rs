//! Captures of flanked pairs.

use super::{Events, Next, Rules, judge, place, target};
use crate::{Board, Cell, Event, Mark, Move, Reason};

pub const PAIRS_TO_WIN: u8 = 5;

const DIRECTIONS: [[i32; 3]; 8] = [
    [1, 0, 0],
    [1, 1, 0],
    [0, 1, 0],
    [-1, 1, 0],
    [-1, 0, 0],
    [-1, -1, 0],
    [0, -1, 0],
    [1, -1, 0],
];

/// The captures so far.
///
/// ```
/// use throughline_rules::Game;
///
/// let game: Game = "pente g7 h7 a1 i7 j7".parse().unwrap();
/// assert_eq!(game.position().pente().unwrap().pairs, [1, 0]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pente {
    /// Pairs captured by each side.
    pub pairs: [u8; 2],
}

/// The next three cells in each direction that has as many.
fn rays(board: &Board, from: Cell) -> impl Iterator<Item = [Cell; 3]> + use<> {
    let shape = board.shape();
    DIRECTIONS.into_iter().filter_map(move |direction| {
        let far = shape.step(from, direction, 3)?;
        let stride = (i32::from(far.0) - i32::from(from.0)) / 3;
        Some([1, 2, 3].map(|steps| Cell((i32::from(from.0) + stride * steps) as u16)))
    })
}

fn is_flanked(board: &Board, [near, far, anchor]: [Cell; 3], side: Mark) -> bool {
    board.holds(near, side.other()) && board.holds(far, side.other()) && board.holds(anchor, side)
}

impl Pente {
    /// How many pairs a stone of `side` on `cell` would take.
    pub fn captures_at(board: &Board, cell: Cell, side: Mark) -> usize {
        rays(board, cell).filter(|&ray| is_flanked(board, ray, side)).count()
    }
}

impl Rules for Pente {
    fn apply(&mut self, board: &mut Board, side: Mark, played: Move, events: Events) -> Next {
        let cell = target(played);
        place(board, cell, side, events);
        for ray in rays(board, cell) {
            if is_flanked(board, ray, side) {
                board.set(ray[0], None);
                board.set(ray[1], None);
                self.pairs[side.index()] += 1;
                events(Event::Captured {
                    cells: [ray[0], ray[1]],
                    mark: side.other(),
                });
            }
        }
        match judge(board, cell, side) {
            won @ Next::Won(..) => won,
            _ if self.pairs[side.index()] >= PAIRS_TO_WIN => Next::Won(side, Reason::Captures),
            next => next,
        }
    }

    fn can_be_won(&self, board: &Board, _: Mark) -> bool {
        // A capture reopens cells, so any capture that could still be set up keeps the game alive.
        let could_flank = |[near, far, anchor]: [Cell; 3], side: Mark| {
            !board.holds(near, side) && !board.holds(far, side) && !board.holds(anchor, side.other())
        };
        Mark::BOTH.into_iter().any(|side| {
            board.has_room(side, board.empty_count())
                || board
                    .empty_cells()
                    .any(|cell| rays(board, cell).any(|ray| could_flank(ray, side)))
        })
    }
}

//! Three marks each: a fourth lifts the oldest.

use super::{Events, Next, Rules, place, target};
use crate::{Board, Cell, Event, Mark, Move, Reason};

/// Each side's marks, in the order in which they will vanish.
///
/// ```
/// use throughline_rules::{Game, Mark};
///
/// let game: Game = "vanish a1 a2 b1 b2 a3 c1".parse().unwrap();
/// let oldest = game.setup().shape.cell([0, 0, 0]);
/// assert_eq!(game.position().vanish().unwrap().leaving(Mark::X), oldest);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Vanish {
    /// Each side's last three cells, oldest first.
    trails: [[Option<Cell>; 3]; 2],
    plies: u8,
}

impl Vanish {
    pub const PLY_LIMIT: u8 = 50;

    /// The mark that this side's next move lifts.
    pub fn leaving(&self, side: Mark) -> Option<Cell> {
        self.trails[side.index()][0]
    }

    /// This side's marks, oldest first.
    pub fn trail(&self, side: Mark) -> impl Iterator<Item = Cell> {
        self.trails[side.index()].into_iter().flatten()
    }

    pub fn plies_left(&self) -> u8 {
        Vanish::PLY_LIMIT - self.plies
    }
}

impl Rules for Vanish {
    fn apply(&mut self, board: &mut Board, side: Mark, played: Move, events: Events) -> Next {
        let cell = target(played);
        let [oldest, middle, newest] = self.trails[side.index()];
        if let Some(oldest) = oldest {
            board.set(oldest, None);
            events(Event::Vanished {
                cell: oldest,
                mark: side,
            });
        }
        self.trails[side.index()] = [middle, newest, Some(cell)];
        self.plies += 1;
        place(board, cell, side, events);
        if board.has_line_through(cell, side) {
            Next::Won(side, Reason::Line)
        } else if self.plies_left() == 0 {
            Next::Drawn(Reason::MoveLimit)
        } else {
            Next::OtherSide
        }
    }

    fn can_be_won(&self, _: &Board, _: Mark) -> bool {
        true
    }
}

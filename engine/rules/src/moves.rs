//! Everything a seat can do.

use serde::{Deserialize, Serialize};

use crate::{Cell, Mark, Outcome, Reason, Seat};

/// One word of a game line.
///
/// ```
/// use throughline_rules::{Game, Move};
///
/// let mut game: Game = "classic".parse().unwrap();
/// let centre = Move::Place(game.setup().shape.centre());
/// assert_eq!(game.word(centre), "b2");
/// game.play(centre).unwrap();
/// assert!(!game.legal_moves().contains(&centre));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// The mover's own mark on a cell.
    Place(Cell),
    /// A falling mark, by its column from 0.
    Drop(u8),
    /// PopOut: takes the mover's own disc from the bottom of a column.
    Pop(u8),
    /// PopOut: takes the draw on a full board.
    Claim,
    /// A mark of the mover's choice.
    PlaceAs(Cell, Mark),
    Bomb(Cell),
    Wall(Cell),
    /// A spooky mark in two cells, given in either order.
    Entangle(Cell, Cell),
    /// The cell that the newest spooky mark takes.
    Measure(Cell),
    Swap,
    Take(Mark),
    Add,
    /// Soosyrv-8: how many offers X must make.
    Count(u8),
    /// Renju: a cell for the fifth stone, which is not placed yet.
    Offer(Cell),
    /// Renju: the offer on which the fifth stone is placed.
    Pick(Cell),
}

impl Move {
    /// The cells that the move names.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let cells = match self {
            Move::Place(cell)
            | Move::PlaceAs(cell, _)
            | Move::Bomb(cell)
            | Move::Wall(cell)
            | Move::Measure(cell)
            | Move::Offer(cell)
            | Move::Pick(cell) => [Some(cell), None],
            Move::Entangle(first, second) => [Some(first), Some(second)],
            Move::Drop(_) | Move::Pop(_) | Move::Claim | Move::Swap | Move::Take(_) | Move::Add | Move::Count(_) => {
                [None, None]
            }
        };
        cells.into_iter().flatten()
    }

    /// Whether this is an opening's decision, which leaves the board as it is.
    pub fn is_decision(self) -> bool {
        matches!(
            self,
            Move::Swap | Move::Take(_) | Move::Add | Move::Count(_) | Move::Offer(_)
        )
    }

    /// The form that legal-move lists use, so that equal moves compare equal.
    pub fn canonical(self) -> Move {
        match self {
            Move::Entangle(first, second) => Move::Entangle(first.min(second), first.max(second)),
            other => other,
        }
    }
}

/// An end off the board. The seat named is the one that lost.
///
/// ```
/// use throughline_rules::{Ending, Game, Seat};
///
/// let mut game: Game = "classic b2".parse().unwrap();
/// game.end(Ending::Resign(Seat::Two)).unwrap();
/// assert_eq!(game.to_string(), "classic b2 resign:2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Resign(Seat),
    Timeout(Seat),
    Draw,
}

impl Ending {
    pub fn outcome(self) -> Outcome {
        match self {
            Ending::Resign(loser) => Outcome {
                winner: Some(loser.other()),
                reason: Reason::Resignation,
            },
            Ending::Timeout(loser) => Outcome {
                winner: Some(loser.other()),
                reason: Reason::Timeout,
            },
            Ending::Draw => Outcome {
                winner: None,
                reason: Reason::Agreement,
            },
        }
    }
}

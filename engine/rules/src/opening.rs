//! Openings wrap a family: they decide which seat holds which mark, and restrict the first few moves.

use crate::{Board, Event, Mark, Move, MoveError, Seat};

const PRO_DISTANCE: i32 = 3;

/// The rule for the first moves.
///
/// ```
/// use throughline_rules::{Game, Mark, Opening, Seat};
///
/// let game: Game = "grid-6,opening=swap c3 swap".parse().unwrap();
/// assert_eq!(game.setup().opening, Opening::Swap);
/// assert_eq!(game.position().holder(Mark::X), Seat::Two);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Free,
    Swap,
    Pro,
    Swap2,
}

impl Opening {
    pub const ALL: [Opening; 4] = [Opening::Free, Opening::Swap, Opening::Pro, Opening::Swap2];

    pub fn word(self) -> &'static str {
        ["free", "swap", "pro", "swap2"][self as usize]
    }

    /// Two distant cells are needed because the second move may take one.
    pub(crate) fn pro_fits(board: &Board) -> bool {
        let shape = board.shape();
        let distant = board
            .empty_cells()
            .filter(|&cell| shape.king_steps(cell, shape.centre()) >= PRO_DISTANCE);
        shape.width >= 7 && shape.width % 2 == 1 && board.piece(shape.centre()).is_none() && distant.count() >= 2
    }
}

/// What the opening asks of the next move.
///
/// ```
/// use throughline_rules::{Game, Stage};
///
/// let game: Game = "gomoku-15,opening=swap2 h8 h9 i8".parse().unwrap();
/// assert_eq!(game.position().stage(), Stage::Choosing);
/// assert_eq!(game.position().decisions().len(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing: the family's rules alone apply.
    Open,
    /// The next stone may be swapped for.
    BeforeSwap,
    MaySwap,
    ProCentre,
    ProReply,
    ProDistant,
    /// Swap2: seat 1 has this many of the first three stones left to place.
    Proposing(u8),
    /// Swap2: seat 2 takes a side or adds two stones.
    Choosing,
    /// Swap2: seat 2 has this many of its two stones left to place.
    Adding(u8),
    /// Swap2: seat 1 must take a side.
    Deciding,
}

/// The opening's progress, and who holds X as a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seating {
    pub stage: Stage,
    x_holder: Seat,
}

impl Seating {
    pub fn new(opening: Opening) -> Seating {
        let stage = match opening {
            Opening::Free => Stage::Open,
            Opening::Swap => Stage::BeforeSwap,
            Opening::Pro => Stage::ProCentre,
            Opening::Swap2 => Stage::Proposing(3),
        };
        Seating {
            stage,
            x_holder: Seat::One,
        }
    }

    pub fn holder(self, mark: Mark) -> Seat {
        if mark == Mark::X {
            self.x_holder
        } else {
            self.x_holder.other()
        }
    }

    pub fn mover(self, side: Mark) -> Seat {
        match self.stage {
            Stage::Proposing(_) | Stage::Deciding => Seat::One,
            Stage::Choosing | Stage::Adding(_) => Seat::Two,
            _ => self.holder(side),
        }
    }

    pub fn decisions(self) -> &'static [Move] {
        match self.stage {
            Stage::MaySwap => &[Move::Swap],
            Stage::Choosing => &[Move::Take(Mark::X), Move::Take(Mark::O), Move::Add],
            Stage::Deciding => &[Move::Take(Mark::X), Move::Take(Mark::O)],
            _ => &[],
        }
    }

    /// Whether the opening permits a move that the family allows.
    pub fn permits(self, board: &Board, played: Move) -> Result<(), MoveError> {
        let shape = board.shape();
        let from_centre = |cell| shape.king_steps(cell, shape.centre());
        match (self.stage, played) {
            (Stage::Choosing | Stage::Deciding, _) => Err(MoveError::MustChoose),
            (Stage::ProCentre, Move::Place(cell)) if from_centre(cell) > 0 => Err(MoveError::MustTakeCentre),
            (Stage::ProDistant, Move::Place(cell)) if from_centre(cell) < PRO_DISTANCE => Err(MoveError::TooNearCentre),
            _ => Ok(()),
        }
    }

    pub fn decide(&mut self, mover: Seat, decision: Move) -> Event {
        let mark = match decision {
            Move::Add => {
                self.stage = Stage::Adding(2);
                return Event::ChoicePassed;
            }
            Move::Take(mark) => mark,
            _ => Mark::X,
        };
        self.x_holder = if mark == Mark::X { mover } else { mover.other() };
        self.stage = Stage::Open;
        Event::SideTaken { seat: mover, mark }
    }

    pub fn after_stone(&mut self) {
        self.stage = match self.stage {
            Stage::BeforeSwap => Stage::MaySwap,
            Stage::ProCentre => Stage::ProReply,
            Stage::ProReply => Stage::ProDistant,
            Stage::Proposing(1) => Stage::Choosing,
            Stage::Proposing(left) => Stage::Proposing(left - 1),
            Stage::Adding(1) => Stage::Deciding,
            Stage::Adding(left) => Stage::Adding(left - 1),
            _ => Stage::Open,
        };
    }
}

//! Rule families. A family knows two sides, X and O, and nothing of seats or openings.

mod line;
mod pente;
mod pop_out;
mod powers;
mod quantum;
mod renju;
mod ultimate;
mod vanish;

pub use pente::{PAIRS_TO_WIN, Pente};
pub use pop_out::PopOut;
pub use powers::Powers;
pub use quantum::{Quantum, SpookyMark};
pub use ultimate::{SmallBoard, Ultimate};
pub use vanish::Vanish;

use crate::{Board, Cell, Event, Family, Mark, Move, MoveError, Piece, Reason, Setup};
use line::{EitherMark, Falling, Line};
use renju::Renju;

pub(crate) type Events<'a> = &'a mut dyn FnMut(Event);

/// What follows a move.
pub(crate) enum Next {
    OtherSide,
    SameSide,
    Won(Mark, Reason),
    Drawn(Reason),
}

pub(crate) trait Rules {
    fn list(&self, board: &Board, side: Mark, moves: &mut Vec<Move>) {
        let _ = side;
        moves.extend(board.empty_cells().map(Move::Place));
    }

    /// Judges a move whose cells are on the board.
    fn check(&self, board: &Board, side: Mark, played: Move) -> Result<(), MoveError> {
        let _ = side;
        match played {
            Move::Place(cell) => require_empty(board, cell),
            _ => Err(MoveError::WrongKind),
        }
    }

    /// Plays a move that passed `check`.
    fn apply(&mut self, board: &mut Board, side: Mark, played: Move, events: Events) -> Next;

    /// False only when no continuation can end in a line, in captures or in a foul.
    fn can_be_won(&self, board: &Board, side: Mark) -> bool;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FamilyState {
    Line(Line),
    Falling(Falling),
    EitherMark(EitherMark),
    Vanish(Vanish),
    Powers(Powers),
    Pente(Pente),
    Ultimate(Ultimate),
    Quantum(Quantum),
    Renju(Renju),
    PopOut(PopOut),
}

macro_rules! dispatch {
    ($state:expr, $rules:ident => $call:expr) => {
        match $state {
            FamilyState::Line($rules) => $call,
            FamilyState::Falling($rules) => $call,
            FamilyState::EitherMark($rules) => $call,
            FamilyState::Vanish($rules) => $call,
            FamilyState::Powers($rules) => $call,
            FamilyState::Pente($rules) => $call,
            FamilyState::Ultimate($rules) => $call,
            FamilyState::Quantum($rules) => $call,
            FamilyState::Renju($rules) => $call,
            FamilyState::PopOut($rules) => $call,
        }
    };
}

impl FamilyState {
    pub fn new(setup: &Setup, board: &Board) -> FamilyState {
        match setup.family() {
            Family::Line | Family::Caro => FamilyState::Line(Line(setup.mode.goal)),
            Family::Falling => FamilyState::Falling(Falling),
            Family::EitherMark => FamilyState::EitherMark(EitherMark(setup.mode.goal)),
            Family::Vanish => FamilyState::Vanish(Vanish::default()),
            Family::Powers => FamilyState::Powers(Powers {
                bombs: setup.bombs,
                walls: setup.walls,
            }),
            Family::Pente => FamilyState::Pente(Pente { pairs: setup.captures }),
            Family::Ultimate => FamilyState::Ultimate(Ultimate::default()),
            Family::Quantum => FamilyState::Quantum(Quantum::default()),
            Family::Renju => FamilyState::Renju(Renju::default()),
            Family::PopOut => FamilyState::PopOut(PopOut::new(board)),
        }
    }
}

impl Rules for FamilyState {
    fn list(&self, board: &Board, side: Mark, moves: &mut Vec<Move>) {
        dispatch!(self, rules => rules.list(board, side, moves))
    }

    fn check(&self, board: &Board, side: Mark, played: Move) -> Result<(), MoveError> {
        dispatch!(self, rules => rules.check(board, side, played))
    }

    fn apply(&mut self, board: &mut Board, side: Mark, played: Move, events: Events) -> Next {
        dispatch!(self, rules => rules.apply(board, side, played, events))
    }

    fn can_be_won(&self, board: &Board, side: Mark) -> bool {
        dispatch!(self, rules => rules.can_be_won(board, side))
    }
}

fn require_empty(board: &Board, cell: Cell) -> Result<(), MoveError> {
    if board.piece(cell).is_none() {
        Ok(())
    } else {
        Err(MoveError::Occupied)
    }
}

/// The one cell that a checked move names.
fn target(played: Move) -> Cell {
    played
        .cells()
        .next()
        .expect("a checked move of this family names a cell")
}

fn place(board: &mut Board, cell: Cell, mark: Mark, events: Events) {
    board.set(cell, Some(Piece::Mark(mark)));
    events(Event::Placed { cell, mark });
}

/// The usual end of a turn, when the move made no line.
fn pass_turn(board: &Board) -> Next {
    if board.empty_count() == 0 {
        Next::Drawn(Reason::BoardFull)
    } else {
        Next::OtherSide
    }
}

/// The usual end of a turn that put the side's own mark on `cell`.
fn judge(board: &Board, cell: Cell, side: Mark) -> Next {
    if board.has_line_through(cell, side) {
        Next::Won(side, Reason::Line)
    } else {
        pass_turn(board)
    }
}

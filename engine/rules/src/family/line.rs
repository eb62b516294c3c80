//! The families whose marks stay where they land.

use super::{Events, Next, Rules, judge, pass_turn, place, require_empty, target};
use crate::{Board, Event, Goal, Mark, Move, MoveError, Piece, Reason};

/// Each side fills every other cell, so a window may need more marks than its side has turns left.
fn has_room_in_turns(board: &Board, side: Mark) -> bool {
    let empty = board.empty_count();
    board.has_room(side, empty.div_ceil(2)) || board.has_room(side.other(), empty / 2)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line(pub Goal);

impl Rules for Line {
    fn apply(&mut self, board: &mut Board, side: Mark, played: Move, events: Events) -> Next {
        let cell = target(played);
        place(board, cell, side, events);
        match judge(board, cell, side) {
            Next::Won(_, reason) if self.0 == Goal::AvoidLine => Next::Won(side.other(), reason),
            next => next,
        }
    }

    fn can_be_won(&self, board: &Board, side: Mark) -> bool {
        has_room_in_turns(board, side)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Falling;

impl Rules for Falling {
    fn list(&self, board: &Board, _: Mark, moves: &mut Vec<Move>) {
        moves.extend(
            (0..board.shape().width)
                .filter(|&column| board.landing(column).is_some())
                .map(Move::Drop),
        );
    }

    fn check(&self, board: &Board, _: Mark, played: Move) -> Result<(), MoveError> {
        match played {
            Move::Drop(column) if column >= board.shape().width => Err(MoveError::OffBoard),
            Move::Drop(column) => board.landing(column).map(drop).ok_or(MoveError::ColumnFull),
            _ => Err(MoveError::WrongKind),
        }
    }

    fn apply(&mut self, board: &mut Board, side: Mark, played: Move, events: Events) -> Next {
        let Move::Drop(column) = played else {
            unreachable!("checked to be a drop")
        };
        let cell = board.landing(column).expect("checked to have room");
        board.set(cell, Some(Piece::Mark(side)));
        events(Event::Fell { cell, mark: side });
        judge(board, cell, side)
    }

    fn can_be_won(&self, board: &Board, side: Mark) -> bool {
        has_room_in_turns(board, side)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EitherMark(pub Goal);

impl Rules for EitherMark {
    fn list(&self, board: &Board, _: Mark, moves: &mut Vec<Move>) {
        moves.extend(
            board
                .empty_cells()
                .flat_map(|cell| Mark::BOTH.map(|mark| Move::PlaceAs(cell, mark))),
        );
    }

    fn check(&self, board: &Board, _: Mark, played: Move) -> Result<(), MoveError> {
        match played {
            Move::PlaceAs(cell, _) => require_empty(board, cell),
            _ => Err(MoveError::WrongKind),
        }
    }

    fn apply(&mut self, board: &mut Board, side: Mark, played: Move, events: Events) -> Next {
        let Move::PlaceAs(cell, mark) = played else {
            unreachable!("checked to choose a mark")
        };
        place(board, cell, mark, events);
        // Order is the X side and Chaos the O side, whichever marks they place.
        match (board.has_line_through(cell, mark), self.0) {
            (true, Goal::OrderAndChaos) => Next::Won(Mark::X, Reason::Line),
            (true, _) => Next::Won(side, Reason::Line),
            (false, Goal::OrderAndChaos) if board.empty_count() == 0 => Next::Won(Mark::O, Reason::BoardFull),
            (false, _) => pass_turn(board),
        }
    }

    fn can_be_won(&self, board: &Board, _: Mark) -> bool {
        Mark::BOTH
            .into_iter()
            .any(|mark| board.has_room(mark, board.empty_count()))
    }
}

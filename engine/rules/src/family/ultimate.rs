//! Nine small boards, where each move names the board for the reply.

use super::{Events, Next, Rules, place, require_empty, target};
use crate::{Board, Cell, Event, Mark, Move, MoveError, Reason};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SmallBoard {
    #[default]
    Open,
    Won(Mark),
    Drawn,
}

/// Small boards are numbered like the cells of a 3×3 board: from the bottom left, row by row.
///
/// ```
/// use throughline_rules::{Game, SmallBoard};
///
/// let game: Game = "ultimate e5".parse().unwrap();
/// let ultimate = game.position().ultimate().unwrap();
/// assert_eq!(ultimate.sent_to, Some(4));
/// assert_eq!(ultimate.boards[4], SmallBoard::Open);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ultimate {
    pub boards: [SmallBoard; 9],
    /// The board that the next move must go in, unless the move is free.
    pub sent_to: Option<usize>,
}

impl Ultimate {
    /// The rows, columns and diagonals of small boards.
    pub const LINES: [[usize; 3]; 8] = [
        [0, 1, 2],
        [3, 4, 5],
        [6, 7, 8],
        [0, 3, 6],
        [1, 4, 7],
        [2, 5, 8],
        [0, 4, 8],
        [2, 4, 6],
    ];

    pub fn board_of(cell: Cell) -> usize {
        cell.index() / 27 * 3 + cell.index() % 9 / 3
    }

    /// The small board to which a move on this cell sends the reply.
    pub fn destination(cell: Cell) -> usize {
        cell.index() / 9 % 3 * 3 + cell.index() % 3
    }

    pub fn cells_of(small: usize) -> [Cell; 9] {
        std::array::from_fn(|spot| Cell(((small / 3 * 3 + spot / 3) * 9 + small % 3 * 3 + spot % 3) as u16))
    }

    /// Whether the next move may go in this small board.
    pub fn is_live(&self, small: usize) -> bool {
        self.boards[small] == SmallBoard::Open && self.sent_to.is_none_or(|sent_to| sent_to == small)
    }

    pub fn lines(&self, side: Mark) -> impl Iterator<Item = [usize; 3]> {
        Ultimate::LINES
            .into_iter()
            .filter(move |line| line.iter().all(|&small| self.boards[small] == SmallBoard::Won(side)))
    }
}

impl Rules for Ultimate {
    fn list(&self, board: &Board, _: Mark, moves: &mut Vec<Move>) {
        let cells = (0..9).filter(|&small| self.is_live(small)).flat_map(Ultimate::cells_of);
        moves.extend(cells.filter(|&cell| board.piece(cell).is_none()).map(Move::Place));
    }

    fn check(&self, board: &Board, _: Mark, played: Move) -> Result<(), MoveError> {
        let Move::Place(cell) = played else {
            return Err(MoveError::WrongKind);
        };
        match Ultimate::board_of(cell) {
            small if self.boards[small] != SmallBoard::Open => Err(MoveError::BoardClosed),
            small if !self.is_live(small) => Err(MoveError::WrongBoard),
            _ => require_empty(board, cell),
        }
    }

    fn apply(&mut self, board: &mut Board, side: Mark, played: Move, events: Events) -> Next {
        let cell = target(played);
        let small = Ultimate::board_of(cell);
        place(board, cell, side, events);
        if board.has_line_through(cell, side) {
            self.boards[small] = SmallBoard::Won(side);
        } else if Ultimate::cells_of(small)
            .iter()
            .all(|&cell| board.piece(cell).is_some())
        {
            self.boards[small] = SmallBoard::Drawn;
        }
        self.sent_to = Some(Ultimate::destination(cell)).filter(|&next| self.boards[next] == SmallBoard::Open);
        if self.boards[small] == SmallBoard::Open {
            return Next::OtherSide;
        }
        events(Event::SmallBoardClosed {
            board: small,
            state: self.boards[small],
        });
        if self.lines(side).next().is_some() {
            Next::Won(side, Reason::Line)
        } else if self.boards.contains(&SmallBoard::Open) {
            Next::OtherSide
        } else {
            Next::Drawn(Reason::BoardFull)
        }
    }

    fn can_be_won(&self, board: &Board, _: Mark) -> bool {
        let could_take = |small: usize, side| match self.boards[small] {
            SmallBoard::Open => Ultimate::cells_of(small)
                .iter()
                .flat_map(|&cell| board.geometry().windows_through(cell))
                .any(|&window| board.gap(window, side).is_some()),
            closed => closed == SmallBoard::Won(side),
        };
        Mark::BOTH.into_iter().any(|side| {
            Ultimate::LINES
                .iter()
                .any(|line| line.iter().all(|&small| could_take(small, side)))
        })
    }
}

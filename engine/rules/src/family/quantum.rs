//! Marks that stand in two cells until a cycle forces them to settle. The board holds only settled marks.

use super::{Events, Next, Rules, require_empty};
use crate::{Board, Cell, Event, Mark, Move, MoveError, Piece, Reason};

/// A mark that is in two cells at once.
///
/// ```
/// use throughline_rules::{Game, Mark};
///
/// let game: Game = "quantum a1-b2".parse().unwrap();
/// let spooky = game.position().quantum().unwrap().spooky_marks().next().unwrap();
/// assert_eq!((spooky.number, spooky.mark()), (1, Mark::X));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpookyMark {
    pub number: u8,
    pub cells: [Cell; 2],
}

impl SpookyMark {
    pub fn mark(self) -> Mark {
        mark_of(self.number)
    }

    fn cell_across_from(self, cell: Cell) -> Option<Cell> {
        self.cells
            .iter()
            .position(|&own| own == cell)
            .map(|end| self.cells[1 - end])
    }
}

fn mark_of(number: u8) -> Mark {
    if number % 2 == 1 { Mark::X } else { Mark::O }
}

/// The marks of a quantum game.
///
/// ```
/// use throughline_rules::Game;
///
/// let game: Game = "quantum a1-b2 a1-b2".parse().unwrap();
/// let quantum = game.position().quantum().unwrap();
/// // The second mark closes a cycle, so it has to be measured.
/// assert_eq!(quantum.to_measure().unwrap().number, 2);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quantum {
    /// Unsettled marks, by number from 1.
    spooky: [Option<SpookyMark>; 9],
    /// The number of the mark settled in each cell, or 0.
    settled: [u8; 9],
    placed: u8,
    awaits_measuring: bool,
}

impl Quantum {
    pub fn spooky_marks(&self) -> impl Iterator<Item = SpookyMark> + use<> {
        self.spooky.into_iter().flatten()
    }

    pub fn settled_number(&self, cell: Cell) -> Option<u8> {
        Some(self.settled[cell.index()]).filter(|&number| number > 0)
    }

    pub fn next_number(&self) -> u8 {
        self.placed + 1
    }

    /// The mark that closed a cycle, while it waits to be measured.
    pub fn to_measure(&self) -> Option<SpookyMark> {
        self.spooky_marks().last().filter(|_| self.awaits_measuring)
    }

    fn are_connected(&self, from: Cell, to: Cell) -> bool {
        let mut reached = 1u16 << from.0;
        loop {
            let ends = self
                .spooky_marks()
                .map(|mark| (1 << mark.cells[0].0) | (1 << mark.cells[1].0));
            let grown = ends.fold(reached, |set, ends| if set & ends != 0 { set | ends } else { set });
            if grown == reached {
                return reached & (1 << to.0) != 0;
            }
            reached = grown;
        }
    }

    /// Settles a mark, and pushes every other mark in that cell to its other cell.
    fn collapse(&mut self, board: &mut Board, number: u8, cell: Cell, events: Events) {
        self.spooky[usize::from(number - 1)] = None;
        self.settle(board, number, cell);
        events(Event::Collapsed {
            cell,
            mark: mark_of(number),
            number,
        });
        while let Some((number, across)) = self
            .spooky_marks()
            .find_map(|mark| Some((mark.number, mark.cell_across_from(cell)?)))
        {
            self.collapse(board, number, across, events);
        }
    }

    fn settle(&mut self, board: &mut Board, number: u8, cell: Cell) {
        self.settled[cell.index()] = number;
        board.set(cell, Some(Piece::Mark(mark_of(number))));
    }

    /// Of all lines, the one whose highest number is lowest wins.
    fn judge(&self, board: &Board) -> Next {
        let newest = |window| {
            board
                .geometry()
                .window(window)
                .iter()
                .map(|cell| self.settled[cell.index()])
                .max()
        };
        match Mark::BOTH
            .into_iter()
            .flat_map(|mark| board.lines(mark))
            .filter_map(newest)
            .min()
        {
            Some(number) => Next::Won(mark_of(number), Reason::Line),
            None if board.empty_count() == 0 => Next::Drawn(Reason::BoardFull),
            None => Next::SameSide,
        }
    }
}

impl Rules for Quantum {
    fn list(&self, board: &Board, _: Mark, moves: &mut Vec<Move>) {
        if let Some(newest) = self.to_measure() {
            moves.extend(newest.cells.map(Move::Measure));
        } else if board.empty_count() == 1 {
            moves.extend(board.empty_cells().map(Move::Place));
        } else {
            for first in board.empty_cells() {
                moves.extend(
                    board
                        .empty_cells()
                        .filter(|&cell| cell > first)
                        .map(|cell| Move::Entangle(first, cell)),
                );
            }
        }
    }

    fn check(&self, board: &Board, _: Mark, played: Move) -> Result<(), MoveError> {
        match (self.to_measure(), played) {
            (Some(newest), Move::Measure(cell)) if newest.cells.contains(&cell) => Ok(()),
            (Some(_), _) => Err(MoveError::MustMeasure),
            (None, Move::Place(cell)) if board.empty_count() == 1 => require_empty(board, cell),
            (None, Move::Place(_)) => Err(MoveError::SameCell),
            (None, Move::Entangle(first, second)) if first == second => Err(MoveError::SameCell),
            (None, Move::Entangle(first, second)) => require_empty(board, first).and(require_empty(board, second)),
            (None, _) => Err(MoveError::WrongKind),
        }
    }

    fn apply(&mut self, board: &mut Board, side: Mark, played: Move, events: Events) -> Next {
        match played.canonical() {
            Move::Entangle(first, second) => {
                let number = self.next_number();
                let cells = [first, second];
                self.awaits_measuring = self.are_connected(first, second);
                self.spooky[usize::from(self.placed)] = Some(SpookyMark { number, cells });
                self.placed = number;
                events(Event::Entangled {
                    cells,
                    mark: side,
                    number,
                });
                return Next::OtherSide;
            }
            Move::Measure(cell) => {
                self.awaits_measuring = false;
                self.collapse(board, self.placed, cell, events);
            }
            ninth => {
                let cell = super::target(ninth);
                self.placed += 1;
                self.settle(board, self.placed, cell);
                events(Event::Placed { cell, mark: side });
            }
        }
        self.judge(board)
    }

    fn can_be_won(&self, board: &Board, _: Mark) -> bool {
        Mark::BOTH
            .into_iter()
            .any(|mark| board.has_room(mark, board.empty_count()))
    }
}

//! What stands on each cell, and the lines that makes.

use std::sync::Arc;

use crate::{Cell, Geometry, Mark, Piece, SIDES, Shape};

const MAX_CELLS: usize = (*SIDES.end() as usize).pow(2);

/// Copying one allocates nothing, so a search can copy a position for each move it tries.
///
/// ```
/// use throughline_rules::{Game, Mark, Piece};
///
/// let game: Game = "classic b2".parse().unwrap();
/// let board = game.position().board();
/// assert_eq!(board.piece(board.shape().centre()), Some(Piece::Mark(Mark::X)));
/// assert_eq!(board.empty_count(), 8);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    geometry: Arc<Geometry>,
    exact: bool,
    pieces: [Option<Piece>; MAX_CELLS],
    empty: u16,
}

impl Board {
    pub(crate) fn new(geometry: Arc<Geometry>, exact: bool) -> Board {
        let empty = geometry.shape().cell_count();
        Board {
            geometry,
            exact,
            pieces: [None; MAX_CELLS],
            empty,
        }
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub fn shape(&self) -> Shape {
        self.geometry.shape()
    }

    /// Whether a line longer than the run is worthless.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.pieces[cell.index()]
    }

    pub fn holds(&self, cell: Cell, mark: Mark) -> bool {
        self.piece(cell) == Some(Piece::Mark(mark))
    }

    pub fn empty_count(&self) -> u16 {
        self.empty
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape().cells().filter(|&cell| self.piece(cell).is_none())
    }

    /// Where a mark dropped into this column comes to rest.
    pub fn landing(&self, column: u8) -> Option<Cell> {
        let shape = self.shape();
        (0..i32::from(shape.height))
            .filter_map(|row| shape.cell([i32::from(column), row, 0]))
            .find(|&cell| self.piece(cell).is_none())
    }

    pub(crate) fn set(&mut self, cell: Cell, piece: Option<Piece>) {
        let old = std::mem::replace(&mut self.pieces[cell.index()], piece);
        self.empty = self.empty + u16::from(piece.is_none()) - u16::from(old.is_none());
    }

    /// Whether the exact rule would turn a line of `mark` in this window into a worthless longer one.
    pub fn overflows(&self, window: u16, mark: Mark) -> bool {
        self.exact
            && self
                .geometry
                .flanks(window)
                .into_iter()
                .flatten()
                .any(|cell| self.holds(cell, mark))
    }

    pub fn is_line(&self, window: u16, mark: Mark) -> bool {
        self.geometry.window(window).iter().all(|&cell| self.holds(cell, mark)) && !self.overflows(window, mark)
    }

    pub fn has_line_through(&self, cell: Cell, mark: Mark) -> bool {
        self.geometry
            .windows_through(cell)
            .iter()
            .any(|&window| self.is_line(window, mark))
    }

    /// The windows that hold a line of `mark`.
    pub fn lines(&self, mark: Mark) -> impl Iterator<Item = u16> {
        self.geometry
            .windows()
            .filter(move |&window| self.is_line(window, mark))
    }

    /// How many more marks make this window a line of `mark`, or `None` while something else stands in it.
    pub fn gap(&self, window: u16, mark: Mark) -> Option<u16> {
        let mut gap = 0;
        for &cell in self.geometry.window(window) {
            match self.piece(cell) {
                None => gap += 1,
                Some(piece) if piece == Piece::Mark(mark) => {}
                Some(_) => return None,
            }
        }
        (!self.overflows(window, mark)).then_some(gap)
    }

    /// Whether `mark` could fill some window with at most `moves` more marks.
    pub(crate) fn has_room(&self, mark: Mark, moves: u16) -> bool {
        self.geometry
            .windows()
            .any(|window| self.gap(window, mark).is_some_and(|gap| gap <= moves))
    }
}

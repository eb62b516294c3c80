//! A mode and its options: everything that is fixed before the first move.

mod word;

use std::ops::RangeInclusive;

use crate::foul::has_overline;
use crate::notation::cell_name;
use crate::{
    Board, Cell, Family, Geometry, Mark, Mode, Opening, PAIRS_TO_WIN, Piece, RowRule, Seat, SetupError, Shape,
};

pub const SIDES: RangeInclusive<u8> = 3..=20;
/// The widths and heights of a board that is not square.
pub const RECTANGLE_SIDES: RangeInclusive<u8> = 4..=12;
pub const RUNS: RangeInclusive<u8> = 3..=6;
pub const MAX_CHARGES: u8 = 99;

/// Fields may be set freely; starting a game checks them.
///
/// ```
/// use throughline_rules::{Game, Mode, Opening, Setup};
///
/// let mut setup = Setup::new(Mode::by_key("gomoku-15").unwrap());
/// setup.opening = Opening::Swap2;
/// assert_eq!(Game::new(setup).unwrap().to_string(), "gomoku-15,opening=swap2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: &'static Mode,
    pub shape: Shape,
    pub run: u8,
    pub opening: Opening,
    pub exact: bool,
    pub rocks: Vec<Cell>,
    /// Starting marks: X's, then O's.
    pub marks: [Vec<Cell>; 2],
    /// The seat that moves first.
    pub turn: Seat,
    pub bombs: [u8; 2],
    pub walls: [u8; 2],
    /// In Pente, the pairs that X and O have taken already.
    pub captures: [u8; 2],
}

impl Setup {
    pub fn new(mode: &'static Mode) -> Setup {
        Setup {
            mode,
            shape: mode.shape,
            run: mode.run,
            opening: mode.opening,
            exact: mode.exact,
            rocks: Vec::new(),
            marks: [Vec::new(), Vec::new()],
            turn: Seat::One,
            bombs: [mode.charges; 2],
            walls: [mode.charges; 2],
            captures: [0; 2],
        }
    }

    pub fn has_charges(&self) -> bool {
        self.bombs != [0, 0] || self.walls != [0, 0]
    }

    /// The family whose rules apply: charges turn a plain line game into Powers.
    pub fn family(&self) -> Family {
        if self.has_charges() {
            Family::Powers
        } else {
            self.mode.family
        }
    }

    pub fn row_rule(&self) -> RowRule {
        match self.mode.family {
            Family::Renju => RowRule::Renju,
            Family::Caro => RowRule::Caro,
            _ if self.exact => RowRule::Exact,
            _ => RowRule::Freestyle,
        }
    }

    /// Checks every option and lays out the starting board.
    pub fn board(&self) -> Result<Board, SetupError> {
        self.check_taken()?;
        self.check_ranges()?;
        self.check_combinations()?;
        let geometry = Geometry::shared(self.shape, self.run, self.mode.family == Family::Ultimate);
        let mut board = Board::new(geometry, self.row_rule());
        let [crosses, noughts] = &self.marks;
        let pieces = [
            ("rocks", &self.rocks, Piece::Rock),
            ("x", crosses, Piece::Mark(Mark::X)),
            ("o", noughts, Piece::Mark(Mark::O)),
        ];
        for (option, cells, piece) in pieces {
            for &cell in cells {
                if cell.0 >= self.shape.cell_count() {
                    return Err(SetupError::BadValue {
                        option,
                        value: cell.0.to_string(),
                    });
                }
                if board.piece(cell).is_some() {
                    return Err(SetupError::CellUsedTwice(cell_name(self.shape, cell)));
                }
                board.set(cell, Some(piece));
            }
        }
        self.check_start(&board)?;
        Ok(board)
    }

    fn check_taken(&self) -> Result<(), SetupError> {
        if let Some(option) = word::OPTIONS
            .into_iter()
            .find(|option| self.differs(option) && !self.takes(option))
        {
            return Err(self.not_taken(option));
        }
        if !self.mode.takes.openings.contains(&self.opening) {
            return Err(self.not_taken(&format!("opening={}", self.opening.word())));
        }
        Ok(())
    }

    fn not_taken(&self, option: &str) -> SetupError {
        SetupError::NotTaken {
            mode: self.mode.key,
            option: option.to_owned(),
        }
    }

    fn check_size(&self) -> Result<(), SetupError> {
        let takes = &self.mode.takes;
        let Shape { width, height, .. } = self.shape;
        match self.shape {
            shape if shape == self.mode.shape => Ok(()),
            shape if shape == Shape::square(width) => {
                within("size", width, takes.min_size.unwrap_or(*SIDES.start()), takes.max_size)
            }
            shape if shape == Shape::rectangle(width, height) && takes.rectangles => check_rectangle(shape),
            _ => Err(self.not_taken(&format!("size={width}x{height}"))),
        }
    }

    fn check_ranges(&self) -> Result<(), SetupError> {
        self.check_size()?;
        within("run", self.run, *RUNS.start(), *RUNS.end())?;
        within("bombs", self.bombs[0].max(self.bombs[1]), 0, MAX_CHARGES)?;
        within("walls", self.walls[0].max(self.walls[1]), 0, MAX_CHARGES)?;
        within("captures", self.captures[0].max(self.captures[1]), 0, PAIRS_TO_WIN - 1)?;
        match self.shape.short_side() {
            side if side < self.run => Err(SetupError::RunTooLong { run: self.run, side }),
            _ => Ok(()),
        }
    }

    fn check_combinations(&self) -> Result<(), SetupError> {
        if self.exact && self.has_charges() {
            return Err(SetupError::ExactWithCharges);
        }
        let free_only = ["x", "o", "turn", "bombs", "walls", "captures"]
            .into_iter()
            .chain((self.mode.family == Family::Renju).then_some("size"))
            .find(|option| self.differs(option));
        match free_only {
            Some(option) if self.opening != Opening::Free => Err(SetupError::NeedsFreeOpening(option)),
            _ => Ok(()),
        }
    }

    fn check_start(&self, board: &Board) -> Result<(), SetupError> {
        if self.mode.family.falls() {
            let is_floating = |cell| {
                self.shape
                    .step(cell, [0, -1, 0], 1)
                    .is_some_and(|c| board.piece(c).is_none())
            };
            if let Some(&cell) = self.marks.iter().flatten().find(|&&cell| is_floating(cell)) {
                return Err(SetupError::Floating(cell_name(self.shape, cell)));
            }
        }
        if Mark::BOTH.into_iter().any(|mark| board.lines(mark).next().is_some()) {
            return Err(SetupError::AlreadyWon);
        }
        if self.mode.family == Family::Renju && has_overline(board) {
            return Err(SetupError::AlreadyFouled);
        }
        // In PopOut, play goes on from a full board.
        if board.empty_count() == 0 && self.mode.family != Family::PopOut {
            return Err(SetupError::BoardFull);
        }
        if self.opening == Opening::Pro && !Opening::pro_fits(self.mode.family, board) {
            return Err(SetupError::NoRoomForPro);
        }
        Ok(())
    }
}

fn within(option: &'static str, value: u8, min: u8, max: u8) -> Result<(), SetupError> {
    if (min..=max).contains(&value) {
        Ok(())
    } else {
        Err(SetupError::OutOfRange { option, min, max })
    }
}

fn check_rectangle(shape: Shape) -> Result<(), SetupError> {
    [shape.width, shape.height]
        .into_iter()
        .try_for_each(|side| within("size", side, *RECTANGLE_SIDES.start(), *RECTANGLE_SIDES.end()))
}

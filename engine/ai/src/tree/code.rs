//! A move on the board in twelve bits: its kind, then its cell.

use throughline_rules::{Cell, Mark, Move};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Code(pub u16);

impl Code {
    pub const COUNT: usize = 1 << 12;
    /// No board has this many cells.
    pub const NONE: Code = Code(Code::COUNT as u16 - 1);

    pub const PLACE: u16 = 0;
    pub const BOMB: u16 = 1;
    pub const WALL: u16 = 2;
    /// The next kind places an O.
    pub const PLACE_X: u16 = 3;
    /// Its "cell" is a column, or one of the two below.
    pub const DROP: u16 = 5;
    /// Added to a column, for a pop.
    pub const POP: usize = 32;
    pub const CLAIM: usize = 64;
    /// Its "cell" is nine times the first, plus the second.
    pub const ENTANGLE: u16 = 6;
    pub const MEASURE: u16 = 7;

    pub fn new(kind: u16, cell: usize) -> Code {
        Code(kind << 9 | cell as u16)
    }

    pub fn place(cell: usize) -> Code {
        Code::new(Code::PLACE, cell)
    }

    pub fn place_as(cell: usize, mark: usize) -> Code {
        Code::new(Code::PLACE_X + mark as u16, cell)
    }

    pub fn kind(self) -> u16 {
        self.0 >> 9
    }

    pub fn cell(self) -> usize {
        usize::from(self.0 & 511)
    }

    /// The mark that a move of either mark places.
    pub fn mark(self) -> usize {
        usize::from(self.kind() != Code::PLACE_X)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Code::COUNT
    }

    /// `None` for an opening's own move, which is never searched.
    pub fn of(played: Move) -> Option<Code> {
        Some(match played {
            Move::Place(cell) => Code::place(cell.index()),
            Move::Bomb(cell) => Code::new(Code::BOMB, cell.index()),
            Move::Wall(cell) => Code::new(Code::WALL, cell.index()),
            Move::PlaceAs(cell, mark) => Code::place_as(cell.index(), mark.index()),
            Move::Drop(column) => Code::new(Code::DROP, column.into()),
            Move::Pop(column) => Code::new(Code::DROP, Code::POP + usize::from(column)),
            Move::Claim => Code::new(Code::DROP, Code::CLAIM),
            Move::Entangle(first, second) => Code::new(Code::ENTANGLE, first.index() * 9 + second.index()),
            Move::Measure(cell) => Code::new(Code::MEASURE, cell.index()),
            Move::Swap | Move::Take(_) | Move::Add | Move::Count(_) | Move::Offer(_) | Move::Pick(_) => return None,
        })
    }

    pub fn to_move(self) -> Move {
        let cell = Cell(self.cell() as u16);
        match self.kind() {
            Code::PLACE => Move::Place(cell),
            Code::BOMB => Move::Bomb(cell),
            Code::WALL => Move::Wall(cell),
            Code::DROP => match self.cell() {
                Code::CLAIM => Move::Claim,
                pop @ Code::POP.. => Move::Pop((pop - Code::POP) as u8),
                column => Move::Drop(column as u8),
            },
            Code::ENTANGLE => Move::Entangle(Cell(cell.0 / 9), Cell(cell.0 % 9)),
            Code::MEASURE => Move::Measure(cell),
            _ => Move::PlaceAs(cell, Mark::BOTH[self.mark()]),
        }
    }
}

/// A move and how promising it looks. The more promising compares greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate(pub(super) i32);

impl Candidate {
    pub fn new(code: Code, policy: i32) -> Candidate {
        Candidate(policy << 12 | i32::from(code.0))
    }

    pub fn code(self) -> Code {
        Code(self.0 as u16 % Code::COUNT as u16)
    }

    pub fn policy(self) -> i32 {
        self.0 >> 12
    }

    pub fn plus(self, policy: i32) -> Candidate {
        Candidate(self.0 + (policy << 12))
    }
}

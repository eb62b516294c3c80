//! A move in 13 bits: four for its kind, above nine for its cell or its number.

use throughline_rules::{Cell, Mark, Move};

pub(crate) const BITS: u32 = 13;
const KIND_SHIFT: u32 = 9;
/// Quantum's board has nine cells, so two of them fit where one cell of the largest board does.
const SPOOKY_SHIFT: u32 = 4;
/// The moves that name no cell and no number.
const BARE: [Move; 5] = [
    Move::Claim,
    Move::Swap,
    Move::Add,
    Move::Take(Mark::X),
    Move::Take(Mark::O),
];

pub(crate) fn encode(played: Move) -> u16 {
    let (kind, value) = match played.canonical() {
        Move::Place(cell) => (0, cell.0),
        Move::Drop(column) => (1, column.into()),
        Move::Pop(column) => (2, column.into()),
        Move::PlaceAs(cell, Mark::X) => (3, cell.0),
        Move::PlaceAs(cell, Mark::O) => (4, cell.0),
        Move::Bomb(cell) => (5, cell.0),
        Move::Wall(cell) => (6, cell.0),
        Move::Entangle(first, second) => (7, first.0 << SPOOKY_SHIFT | second.0),
        Move::Measure(cell) => (8, cell.0),
        Move::Count(count) => (9, count.into()),
        Move::Offer(cell) => (10, cell.0),
        Move::Pick(cell) => (11, cell.0),
        bare @ (Move::Claim | Move::Swap | Move::Add | Move::Take(_)) => {
            (12, BARE.iter().take_while(|&&other| other != bare).count() as u16)
        }
    };
    (kind << KIND_SHIFT) | (value % (1 << KIND_SHIFT))
}

/// A damaged code gives some move all the same. Whoever plays a stored move has the rules check it.
pub(crate) fn decode(code: u16) -> Move {
    let value = code % (1 << KIND_SHIFT);
    let cell = Cell(value);
    match code >> KIND_SHIFT {
        0 => Move::Place(cell),
        1 => Move::Drop(value as u8),
        2 => Move::Pop(value as u8),
        3 => Move::PlaceAs(cell, Mark::X),
        4 => Move::PlaceAs(cell, Mark::O),
        5 => Move::Bomb(cell),
        6 => Move::Wall(cell),
        7 => Move::Entangle(Cell(value >> SPOOKY_SHIFT), Cell(value % (1 << SPOOKY_SHIFT))),
        8 => Move::Measure(cell),
        9 => Move::Count(value as u8),
        10 => Move::Offer(cell),
        11 => Move::Pick(cell),
        _ => BARE[usize::from(value) % BARE.len()],
    }
}

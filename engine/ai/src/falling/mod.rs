//! Connect Four and Gravity.

mod bits;
pub(crate) mod book;
mod order;
pub(crate) mod perfect;
mod position;
mod solver;
mod table;

use throughline_rules::{Family, Position};

use bits::{MAX_SIDE, Rack, Stack};
pub(crate) use position::{FEATURES, Falling, MOVE_FEATURES};

/// Whether the game is four in a row with falling marks, on a board small enough for bitboards.
pub(crate) fn fits(position: &Position) -> bool {
    let board = position.board();
    position.family() == Family::Falling && board.geometry().run() == 4 && board.shape().width <= MAX_SIDE
}

fn read(position: &Position) -> (Rack, Stack) {
    let board = position.board();
    let shape = position.board().shape();
    let [own, other] = [position.side(), position.side().other()].map(|mark| {
        let cells = shape
            .cells()
            .filter(|&cell| board.holds(cell, mark))
            .map(|cell| shape.coordinates(cell));
        cells.map(|[column, row, _]| 1u64 << (8 * column + row)).sum()
    });
    let rack = Rack::new(shape.width, shape.height);
    (rack, rack.stack(own, other))
}

//! What the things on a board are called.

use throughline_core::t;
use throughline_rules::notation::{cell_name, column_letter};
use throughline_rules::{Cell, Mark, Shape};

use crate::Look;

/// A cell's place in words.
pub fn place_name(look: Look, shape: Shape, cell: Cell) -> String {
    let [column, row, layer] = shape.coordinates(cell);
    match shape.layers {
        1 if look == Look::Discs => t!("cell-in-column", column = column + 1, row = row + 1),
        1 => cell_name(shape, cell),
        _ => t!(
            "cell-in-layer",
            cell = format!("{}{}", column_letter(column), row + 1),
            layer = layer + 1
        ),
    }
}

pub fn mark_name(look: Look, mark: Mark) -> String {
    t!(match (look, mark) {
        (Look::Stones, Mark::X) => "mark-black",
        (Look::Stones, Mark::O) => "mark-white",
        (Look::Discs, Mark::X) => "mark-red",
        (Look::Discs, Mark::O) => "mark-yellow",
        (_, Mark::X) => "mark-x",
        (_, Mark::O) => "mark-o",
    })
}

/// The picture of a mark on this kind of board.
pub fn mark_art(look: Look, mark: Mark) -> String {
    match look {
        Look::Stones => format!("stone-{}", mark.word()),
        Look::Discs => format!("disc-{}", mark.word()),
        _ => mark.word().to_owned(),
    }
}

pub fn small_board_name(small: usize) -> String {
    t!(&format!("small-board-{}", small + 1))
}

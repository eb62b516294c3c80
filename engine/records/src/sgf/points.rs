//! SGF's points: a letter for the column and one for the row, from the top left. A cube's layers are further rows.

use throughline_rules::{Cell, Shape};

use crate::ImportErrorKind;
use crate::error::quoted;

fn rows(shape: Shape) -> u16 {
    shape.cell_count() / u16::from(shape.width)
}

fn letters(point: &str) -> Result<[u16; 2], ImportErrorKind> {
    match *point.trim().to_ascii_lowercase().as_bytes() {
        [x @ b'a'..=b'z', y @ b'a'..=b'z'] => Ok([x, y].map(|letter| u16::from(letter - b'a'))),
        _ => Err(ImportErrorKind::Unreadable(quoted(point))),
    }
}

fn at([x, y]: [u16; 2], shape: Shape) -> Option<Cell> {
    let width = u16::from(shape.width);
    (x < width && y < rows(shape)).then(|| Cell((rows(shape) - 1 - y) * width + x))
}

/// `None` if it is off the board.
pub(super) fn cell(point: &str, shape: Shape) -> Result<Option<Cell>, ImportErrorKind> {
    Ok(at(letters(point)?, shape))
}

/// One point, or a rectangle between two. The cells are in order.
pub(super) fn area(points: &str, shape: Shape) -> Result<Vec<Cell>, ImportErrorKind> {
    let (from, to) = points.split_once(':').unwrap_or((points, points));
    let ([left, top], [right, bottom]) = (letters(from)?, letters(to)?);
    let cells = (top..=bottom)
        .rev()
        .flat_map(|y| (left..=right).map(move |x| at([x, y], shape)));
    let cells = cells.collect::<Option<Vec<Cell>>>().filter(|cells| !cells.is_empty());
    cells.ok_or_else(|| ImportErrorKind::Unreadable(quoted(points)))
}

pub(super) fn is_pass(point: &str, shape: Shape) -> bool {
    point.trim().is_empty() || (point.eq_ignore_ascii_case("tt") && shape.width < 20)
}

pub(crate) fn written(cell: Cell, shape: Shape) -> String {
    let (cell, width) = (cell.0 % shape.cell_count(), u16::from(shape.width));
    let place = [cell % width, rows(shape) - 1 - cell / width];
    place
        .into_iter()
        .map(|number| char::from(b'a' + number as u8))
        .collect()
}

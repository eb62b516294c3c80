//! What a new game may put on the board before the first move: drawn rocks and handicap marks.

use std::cmp::Reverse;

use crate::threats::winning_moves;
use crate::{Cell, Opening, Position, Rng, Seat, Setup};

pub const MAX_HANDICAP: u8 = 3;

/// Draws rocks on about a tenth of the board (8 on 9×9): in pairs mirrored through the centre, none in the central
/// 3×3, and none touching another even at a corner.
pub fn scatter_rocks(setup: &mut Setup, rng: &mut Rng) {
    let shape = setup.shape;
    let wanted = usize::from(shape.cell_count() / 20 * 2);
    let mut cells: Vec<Cell> = shape.cells().collect();
    rng.shuffle(&mut cells);
    let mut rocks: Vec<Cell> = Vec::new();
    for cell in cells {
        let pair = [cell, Cell(shape.cell_count() - 1 - cell.0)];
        let is_clear = |&cell: &Cell| {
            shape.king_steps(cell, shape.centre()) > 1
                && rocks.iter().all(|&rock| shape.king_steps(cell, rock) > 1)
                && !setup.marks.iter().flatten().any(|&mark| mark == cell)
        };
        if rocks.len() < wanted && pair.iter().all(is_clear) {
            rocks.extend(pair);
        }
    }
    rocks.sort_by_key(|&rock| shape.coordinates(rock));
    setup.rocks = rocks;
}

/// How many handicap marks this setup can take.
pub fn handicap_limit(setup: &Setup) -> u8 {
    add_handicap(&mut setup.clone(), Seat::One, MAX_HANDICAP)
}

/// Gives a seat up to `count` starting marks on strong cells that leave no win in one. Returns how many fitted.
pub fn add_handicap(setup: &mut Setup, seat: Seat, count: u8) -> u8 {
    if !setup.mode.takes_handicap() || setup.opening != Opening::Free {
        return 0;
    }
    let count = count.min(if setup.shape.width == 3 { 1 } else { MAX_HANDICAP });
    for placed in 0..count {
        match next_handicap_cell(setup, seat) {
            Some(cell) => setup.marks[seat.index()].push(cell),
            None => return placed,
        }
    }
    count
}

fn next_handicap_cell(setup: &Setup, seat: Seat) -> Option<Cell> {
    let board = setup.board().ok()?;
    let shape = board.shape();
    let geometry = board.geometry();
    let own = seat.first_mark();
    let is_started = |window: u16| geometry.window(window).iter().any(|&cell| board.holds(cell, own));
    let mut cells: Vec<Cell> = board.empty_cells().collect();
    // Marks that share no line are a head start; marks that share one are close to a forced win.
    cells.sort_by_cached_key(|&cell| {
        let windows = geometry.windows_through(cell);
        let shared = windows.iter().filter(|&&window| is_started(window)).count();
        (shared, Reverse(windows.len()), shape.king_steps(cell, shape.centre()))
    });
    cells.into_iter().find(|&cell| {
        let mut trial = Setup {
            turn: seat,
            ..setup.clone()
        };
        trial.marks[seat.index()].push(cell);
        Position::new(&trial).is_ok_and(|position| winning_moves(&position).next().is_none())
    })
}

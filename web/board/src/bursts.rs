//! Where particles fly from, for the move just made.

use throughline_rules::{Cell, Event, SmallBoard, Ultimate};

use crate::{Layout, Point};

/// The winning line is drawn from this long after the move, and takes this long.
const LINE_DELAY_MS: usize = 650;
const LINE_MS: usize = 450;
/// A move can finish several long lines at once.
const MOST_BURSTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Burst {
    pub centre: Point,
    pub delay_ms: usize,
}

pub fn bursts(layout: &Layout, events: &[Event], deciding_lines: &[Vec<Cell>]) -> Vec<Burst> {
    let at = |cell: Cell, delay_ms: usize| Burst {
        centre: layout.centre(cell),
        delay_ms,
    };
    let along = |line: &Vec<Cell>| {
        Vec::from_iter(
            line.iter()
                .enumerate()
                .map(|(place, &cell)| at(cell, LINE_DELAY_MS + LINE_MS * place / line.len())),
        )
    };
    let of = |event: &Event| match *event {
        Event::Ended(_) => deciding_lines.iter().flat_map(along).collect(),
        Event::Captured { cells, .. } => cells.map(|cell| at(cell, 120)).to_vec(),
        Event::Bombed { cell, .. } => vec![at(cell, 0)],
        Event::SmallBoardClosed {
            board,
            state: SmallBoard::Won(_),
        } => vec![at(Ultimate::cells_of(board)[4], 120)],
        _ => Vec::new(),
    };
    events.iter().rev().flat_map(of).take(MOST_BURSTS).collect()
}

//! Connect Four's opening book: the positions that Master can reach and could not solve in its time.
//!
//! The file is its entries in order of key. An entry is a 56-bit key, little-endian, that a position shares with its
//! mirror image; the column to play on the board with that very key; and the lower and upper bounds of the score.

use std::collections::{BTreeMap, HashSet};

use super::bits::{Rack, Stack, column_cells, column_of, each};
use super::solver::Solver;
use super::table::{Bounds, Table, USUAL_BITS};
use crate::task::finish;

const ENTRY_BYTES: usize = 10;
/// A position is left out if a fresh solver settles it in this many nodes: a fifth of what Master has.
const EASY_NODES: u64 = 1_000_000;
/// A proof of a win covers all that can follow, but after a draw or a loss the other side can err into a hard
/// position. So those are followed up to this ply even when they are easy.
const FOLLOWED_PLIES: i32 = 10;
/// 1 GB.
const COMPILING_BITS: u32 = 26;

static BOOK: &[u8] = include_bytes!("../../data/connect-four.book");

pub(crate) fn standard_rack() -> Rack {
    Rack::new(7, 6)
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// The move, with its twin if the position is symmetric.
    pub cells: u64,
    pub bounds: Bounds,
}

pub(crate) fn look_up(rack: &Rack, stack: &Stack) -> Option<Entry> {
    let entries = BOOK.as_chunks::<ENTRY_BYTES>().0;
    let key_of = |&[a, b, c, d, e, f, g, ..]: &[u8; ENTRY_BYTES]| u64::from_le_bytes([a, b, c, d, e, f, g, 0]);
    let key = (rack.cells == standard_rack().cells).then(|| rack.shared_key(stack))?;
    let [.., column, lower, upper] = entries[entries.binary_search_by_key(&key, key_of).ok()?];
    let direct = if rack.key(stack) == key {
        column_cells(column)
    } else {
        0
    };
    let mirrored = if rack.mirrored(rack.key(stack)) == key {
        rack.mirrored(column_cells(column))
    } else {
        0
    };
    let bounds = Bounds {
        lower: (lower as i8).into(),
        upper: (upper as i8).into(),
    };
    Some(Entry {
        cells: stack.playable() & (direct | mirrored),
        bounds,
    })
}

struct Compiler<'a> {
    solver: Solver,
    seen: HashSet<u64>,
    entries: BTreeMap<u64, [u8; 3]>,
    progress: &'a mut dyn FnMut(usize),
}

/// Makes the book's file afresh, and tells `progress` how many entries it has so far.
pub fn compile(progress: &mut dyn FnMut(usize)) -> Vec<u8> {
    let rack = standard_rack();
    let solver = Solver::new(standard_rack(), Table::new(COMPILING_BITS, None));
    let mut compiler = Compiler {
        solver,
        seen: HashSet::new(),
        entries: BTreeMap::new(),
        progress,
    };
    let start = rack.stack(0, 0);
    compiler.visit(start);
    for cell in each(start.playable()) {
        compiler.visit(rack.after(&start, cell));
    }
    let bytes = |(key, rest): (u64, [u8; 3])| key.to_le_bytes().into_iter().take(7).chain(rest);
    compiler.entries.into_iter().flat_map(bytes).collect()
}

impl Compiler<'_> {
    /// Enters a position in which Master is on turn, if it needs an entry, and then all that can follow.
    fn visit(&mut self, stack: Stack) {
        let rack = self.solver.rack;
        let key = rack.shared_key(&stack);
        if stack.winning_moves() != 0 || stack.safe_moves() == 0 || !self.seen.insert(key) {
            return;
        }
        let Some((bounds, cell)) = self.entry_for(&stack) else {
            return;
        };
        let column = column_of(if rack.key(&stack) == key {
            cell
        } else {
            rack.mirrored(cell)
        });
        self.entries
            .insert(key, [column, bounds.lower as u8, bounds.upper as u8]);
        (self.progress)(self.entries.len());
        let played = rack.after(&stack, cell);
        for reply in each(played.playable()) {
            self.visit(rack.after(&played, reply));
        }
    }

    fn entry_for(&mut self, stack: &Stack) -> Option<(Bounds, u64)> {
        let solver = &mut self.solver;
        let ply = solver.rack.cells.count_ones() as i32 - stack.empties();
        finish(u64::MAX, async |budget| {
            let (mut bounds, mut cell) = solver.outcome(stack, &budget).await?;
            let may_be_left_out = budget.spent() < EASY_NODES && (bounds.lower > 0 || ply > FOLLOWED_PLIES);
            let mut fresh = Solver::new(solver.rack, Table::new(USUAL_BITS, None));
            if may_be_left_out && fresh.outcome(stack, &budget.at_most(EASY_NODES)).await.is_some() {
                return None;
            }
            // A lost game is drawn out, and the first two plies are scored exactly for `solve`.
            if cell == 0 || ply < 2 {
                let score = solver.score(stack, &mut bounds, &budget).await?;
                cell = solver.first_reaching(stack, score, &budget).await?;
            }
            Some((bounds, cell))
        })
    }
}

//! Boards of at most 64 cells, kept as sets of windows: for each mark, those that hold only it and lack so many more.

pub(crate) mod order_chaos;
pub(crate) mod qubic;
pub(crate) mod wild;

use throughline_rules::{Mark, Position};

use crate::bits::ones;
use crate::tree::{Pruning, scatter};

/// A set of windows, by number.
type Windows = u128;
const MOST_RUN: usize = 5;
const PRUNING: Pruning = Pruning {
    futility_margin: 200,
    moves: (8, 3),
    policy_gap: (250, 60),
    late_reduction: 4,
    policy_reduction: 5,
    history: 64,
    ..Pruning::NONE
};

#[derive(Clone, Copy, Default)]
struct Marks {
    cells: [u64; 2],
    /// By mark, then by how many a window lacks.
    lacking: [[Windows; MOST_RUN + 1]; 2],
    side: usize,
}

struct Tally {
    all_cells: u64,
    window_cells: [u64; 128],
    through: [Windows; 64],
    now: Marks,
    earlier: Vec<Marks>,
}

/// The cells that lie in at least one, two and three of some windows.
#[derive(Clone, Copy)]
struct Cover([u64; 3]);

impl Cover {
    fn any(self) -> u64 {
        self.0[0]
    }

    fn twice(self) -> u64 {
        self.0[1]
    }

    /// From 0 to 3.
    #[inline(always)]
    fn at(self, cell: usize) -> usize {
        self.0.iter().map(|cells| (cells >> cell & 1) as usize).sum()
    }
}

#[inline(always)]
fn each_window(windows: Windows, mut found: impl FnMut(usize)) {
    ones(windows as u64).for_each(&mut found);
    for window in ones((windows >> 64) as u64) {
        found(64 + window);
    }
}

impl Tally {
    fn new(position: &Position) -> Tally {
        let board = position.board();
        let geometry = position.board().geometry();
        let mut tally = Tally {
            all_cells: u64::MAX >> (64 - board.shape().cell_count()),
            window_cells: [0; 128],
            through: [0; 64],
            now: Marks {
                side: position.side().index(),
                ..Marks::default()
            },
            earlier: Vec::with_capacity(64),
        };
        for window in geometry.windows() {
            for cell in geometry.window(window) {
                tally.window_cells[usize::from(window)] |= 1 << cell.0;
                tally.through[cell.index()] |= 1 << window;
            }
            for lacking in tally.now.lacking.iter_mut() {
                lacking[geometry.run()] |= 1 << window;
            }
        }
        for mark in Mark::BOTH {
            let cells = board.shape().cells().filter(|&cell| board.holds(cell, mark));
            for cell in cells {
                tally.put(cell.index(), mark.index());
            }
        }
        tally
    }

    #[inline(always)]
    fn put(&mut self, cell: usize, mark: usize) {
        let through = self.through[cell % 64];
        let mark = mark & 1;
        self.now.cells[mark] |= 1 << cell;
        for windows in self.now.lacking[1 - mark].iter_mut() {
            *windows &= !through;
        }
        let old = self.now.lacking[mark];
        self.now.lacking[mark] =
            std::array::from_fn(|gap| old[gap] & !through | old.get(gap + 1).unwrap_or(&0) & through);
    }

    #[inline(always)]
    fn make(&mut self, cell: usize, mark: usize) {
        self.earlier.push(self.now);
        self.put(cell, mark);
        self.now.side ^= 1;
    }

    #[inline(always)]
    fn unmake(&mut self) {
        self.now = self.earlier.pop().unwrap_or(self.now);
    }

    fn side(&self) -> usize {
        self.now.side & 1
    }

    fn empty(&self) -> u64 {
        self.all_cells & !(self.now.cells[0] | self.now.cells[1])
    }

    fn key(&self) -> u64 {
        scatter(scatter(self.now.cells[0]) ^ self.now.cells[1])
    }

    #[inline(always)]
    fn lacking(&self, mark: usize, gap: usize) -> Windows {
        self.now.lacking[mark & 1][gap]
    }

    /// The windows that could still become a line of this mark.
    fn live(&self, mark: usize) -> Windows {
        self.now.lacking[mark & 1]
            .iter()
            .fold(0, |live, windows| live | windows)
    }

    fn has_line(&self) -> bool {
        self.lacking(0, 0) | self.lacking(1, 0) != 0
    }

    /// Of the empty cells.
    #[inline(always)]
    fn cover(&self, windows: Windows) -> Cover {
        let [mut once, mut twice, mut thrice] = [0; 3];
        let empty = self.empty();
        each_window(windows, |window| {
            let cells = self.window_cells[window % 128] & empty;
            [once, twice, thrice] = [once | cells, twice | once & cells, thrice | twice & cells];
        });
        Cover([once, twice, thrice])
    }

    /// The empty cells of the windows that lack this many of a mark.
    #[inline(always)]
    fn gaps(&self, mark: usize, gap: usize) -> Cover {
        self.cover(self.lacking(mark, gap))
    }

    /// Where either mark may be placed, the cells that still matter and one of those that do not, which are all alike.
    fn distinct_cells(&self) -> u64 {
        let live = self.cover(self.live(0) | self.live(1)).any();
        let dead = self.empty() & !live;
        live | dead & dead.wrapping_neg()
    }
}

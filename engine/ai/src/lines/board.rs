//! A flat board that keeps, for every empty cell, what each side would make there. A change to a cell looks again only
//! at the cells in line with it, and a journal takes it back.

use throughline_rules::{Board as RulesBoard, Piece, RowRule};

use super::cells::{CELLS, Cells};
use super::kind::{Kind, Threat};
use super::patterns::{BLOCKED, Patterns, View};
use super::shape::MAX_REACH;
use crate::tree::{MAX_PLY, scatter};

const LINES: usize = 128;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;
/// Room for the moves of a search and of a run of threats at its end.
pub(super) const MOST_MOVES_MADE: usize = MAX_PLY + 64;

/// What each side would make on a cell. An occupied cell has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Prospect {
    pub view: View,
    pub kinds: [Kind; 2],
}

/// Where a cell lies in one direction: which line, and the shift of its bits there.
#[derive(Clone, Copy, Default)]
struct Seat {
    line: u8,
    shift: u8,
}

/// All that is cheaper to copy for each move than to take back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Summary {
    pub key: u64,
    pub empty_count: u16,
    /// By side and threat, from a double three up: how many cells make it.
    counts: [[u16; 8]; 2],
    /// By side: the cells that make a four or better.
    pub fours: [Cells; 2],
    /// By side: how many cells capture.
    pub capture_count: [u16; 2],
}

impl Summary {
    #[inline(always)]
    pub fn count(&self, side: usize, threat: Threat) -> u16 {
        self.counts[side & 1][threat as usize]
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub old: Prospect,
    pub new: Prospect,
    pub cell: u16,
}

/// A point to take the board back to.
#[derive(Clone, Copy, Default)]
pub(super) struct Checkpoint {
    summary: Summary,
    pub changes: usize,
    flips: usize,
}

pub(super) struct Board<const CAPTURES: bool> {
    patterns: &'static Patterns,
    pub rule: RowRule,
    pub width: usize,
    /// From a cell to the next in each direction.
    steps: [isize; 4],
    seats: Box<[[Seat; 4]; CELLS]>,
    lines: [u64; LINES],
    prospects: Box<[Prospect; CELLS]>,
    pub empty: Cells,
    pub summary: Summary,
    pub changes: Vec<Change>,
    /// The cells that changed, and the bits that did.
    flips: Vec<(u16, u8)>,
}

#[inline(always)]
fn key_of(cell: usize, bits: u64) -> u64 {
    scatter(cell as u64 * 4 + bits)
}

impl<const CAPTURES: bool> Board<CAPTURES> {
    pub fn new(source: &RulesBoard) -> Board<CAPTURES> {
        let width = usize::from(source.shape().width);
        let seats = |cell: usize| {
            let column = cell % width;
            let row = cell / width % width;
            let places = [
                (row, column),
                (20 + column, row),
                (40 + width - 1 + column - row, row),
                (80 + column + row, row),
            ];
            places.map(|(line, place)| Seat {
                line: line as u8,
                shift: 2 * (MAX_REACH + place) as u8,
            })
        };
        let mut board = Board {
            patterns: Patterns::get(source.geometry().run(), source.row_rule()),
            rule: source.row_rule(),
            width,
            steps: [1, width, width + 1, width - 1].map(|step| step as isize),
            seats: Box::new(std::array::from_fn(seats)),
            lines: [u64::MAX; LINES],
            prospects: Box::new([Prospect::default(); CELLS]),
            empty: Cells::default(),
            summary: Summary::default(),
            changes: Vec::with_capacity(MOST_MOVES_MADE * 64),
            flips: Vec::with_capacity(MOST_MOVES_MADE * 2),
        };
        for cell in source.shape().cells() {
            let bits = match source.piece(cell) {
                None => 0,
                Some(Piece::Mark(mark)) => 1 << mark.index(),
                Some(Piece::Rock) => BLOCKED,
            };
            board.flip_lines(cell.index(), BLOCKED ^ bits);
            if bits == 0 {
                board.empty.toggle(cell.index());
            } else {
                board.summary.key ^= key_of(cell.index(), bits);
            }
        }
        board.summary.empty_count = source.empty_count();
        for cell in board.empty.iter() {
            board.look_afresh(cell);
        }
        board.changes.clear();
        board
    }

    #[inline(always)]
    pub fn prospect(&self, cell: usize) -> &Prospect {
        &self.prospects[cell % CELLS]
    }

    #[inline(always)]
    pub fn kind(&self, side: usize, cell: usize) -> Kind {
        self.prospect(cell).kinds[side & 1]
    }

    /// The cells where a side makes exactly this threat, which must be a four or better.
    #[inline]
    pub fn cells_making(&self, side: usize, threat: Threat) -> impl Iterator<Item = usize> {
        self.summary.fours[side & 1]
            .iter()
            .filter(move |&cell| self.kind(side, cell).is(threat))
    }

    /// The line through a cell, and the shift of the cell's bits in it.
    #[inline(always)]
    pub fn line(&self, cell: usize, direction: usize) -> (u64, u32) {
        let seat = self.seats[cell % CELLS][direction % 4];
        (self.lines[usize::from(seat.line) % LINES], u32::from(seat.shift))
    }

    /// The two bits of the cell that lies `steps` from another, at most six.
    #[inline(always)]
    pub fn bits_at(&self, cell: usize, direction: usize, steps: isize) -> u64 {
        let (line, shift) = self.line(cell, direction);
        line.wrapping_shr(shift.wrapping_add_signed(2 * steps as i32)) & 3
    }

    #[inline(always)]
    pub fn step(&self, cell: usize, direction: usize, steps: isize) -> usize {
        cell.wrapping_add_signed(self.steps[direction % 4] * steps)
    }

    /// How far along a line each cell lies that holds these bits and is near enough to bear on `cell`.
    #[inline(always)]
    pub fn nearby(&self, cell: usize, direction: usize, bits: u64) -> impl Iterator<Item = isize> + use<CAPTURES> {
        let (line, shift) = self.line(cell, direction);
        let reach = self.patterns.reach as u32;
        let differing = line.wrapping_shr(shift.wrapping_sub(2 * reach)) ^ (bits * LOW_BITS);
        let window = ((4 << (4 * reach)) - 1) ^ (3 << (2 * reach));
        let mut found = !(differing | differing >> 1) & LOW_BITS & window;
        std::iter::from_fn(move || {
            let place = (found != 0).then(|| found.trailing_zeros() / 2)?;
            found &= found - 1;
            Some(place as isize - reach as isize)
        })
    }

    /// What a side would make on `cell` if the cell `steps` from it held these bits.
    pub fn kind_if(&self, side: usize, cell: usize, direction: usize, steps: isize, bits: u64) -> Kind {
        let (line, shift) = self.line(cell, direction);
        let line = line | bits.wrapping_shl(shift.wrapping_add_signed(2 * steps as i32));
        self.patterns.kind(
            self.prospect(cell)
                .view
                .with(direction, self.patterns.along::<false>(line, shift)),
            side,
        )
    }

    /// Whether a side's mark on `cell` would make a line in this direction if the cell `steps` from it held one too.
    pub fn completes(&self, side: usize, cell: usize, direction: usize, steps: isize) -> bool {
        self.kind_if(side, cell, direction, steps, 1 << side).is(Threat::Win)
    }

    #[inline(always)]
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            summary: self.summary,
            changes: self.changes.len(),
            flips: self.flips.len(),
        }
    }

    #[inline(always)]
    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.summary = checkpoint.summary;
        for change in self.changes.drain(checkpoint.changes..).rev() {
            self.prospects[usize::from(change.cell) % CELLS] = change.old;
        }
        while self.flips.len() > checkpoint.flips
            && let Some((cell, bits)) = self.flips.pop()
        {
            self.flip_lines(cell.into(), bits.into());
            self.empty.toggle(cell.into());
        }
    }

    /// Puts a piece on an empty cell, or lifts the piece that has these bits.
    #[inline(always)]
    pub fn flip(&mut self, cell: usize, bits: u64) {
        self.flips.push((cell as u16, bits as u8));
        self.flip_lines(cell, bits);
        self.summary.key ^= key_of(cell, bits);
        self.empty.toggle(cell);
        if self.empty.contains(cell) {
            self.summary.empty_count += 1;
            self.look_afresh(cell);
        } else {
            self.summary.empty_count -= 1;
            self.update(cell, View::default());
        }
        for direction in 0..4 {
            let (line, shift) = self.line(cell, direction);
            for steps in self.nearby(cell, direction, 0) {
                let along = self
                    .patterns
                    .along::<CAPTURES>(line, shift.wrapping_add_signed(2 * steps as i32));
                let neighbour = self.step(cell, direction, steps);
                self.update(neighbour, self.prospect(neighbour).view.with(direction, along));
            }
        }
    }

    #[inline(always)]
    fn flip_lines(&mut self, cell: usize, bits: u64) {
        for seat in self.seats[cell % CELLS] {
            self.lines[usize::from(seat.line) % LINES] ^= bits.wrapping_shl(seat.shift.into());
        }
    }

    fn look_afresh(&mut self, cell: usize) {
        let view = (0..4).fold(View::default(), |view, direction| {
            let (line, shift) = self.line(cell, direction);
            view.with(direction, self.patterns.along::<CAPTURES>(line, shift))
        });
        self.update(cell, view);
    }

    #[inline(always)]
    fn update(&mut self, cell: usize, view: View) {
        let new = Prospect {
            view,
            kinds: [self.patterns.kind(view, 0), self.patterns.kind(view, 1)],
        };
        let old = std::mem::replace(&mut self.prospects[cell % CELLS], new);
        self.changes.push(Change {
            old,
            new,
            cell: cell as u16,
        });
        for side in 0..2 {
            let was = old.kinds[side];
            let is = new.kinds[side];
            if was.reaches(Threat::DoubleThree) | is.reaches(Threat::DoubleThree) {
                let counts = &mut self.summary.counts[side];
                counts[was.rank()] -= u16::from(was.reaches(Threat::DoubleThree));
                counts[is.rank()] += u16::from(is.reaches(Threat::DoubleThree));
                self.summary.fours[side].toggle_if(cell, was.reaches(Threat::Four) != is.reaches(Threat::Four));
            }
            if CAPTURES {
                self.summary.capture_count[side] += u16::from(view.captures(side) > 0);
                self.summary.capture_count[side] -= u16::from(old.view.captures(side) > 0);
            }
        }
    }
}

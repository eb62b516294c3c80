//! Tables from the cells around an empty cell, along one line, to what each side would make there.
//!
//! A line is a word with two bits for each cell: X's, then O's. Rocks and the cells past its ends have both.

use std::sync::OnceLock;

use throughline_rules::RUNS;

use super::kind::{KINDS, Kind};
use super::shape::{HALVES, Half, MAX_REACH, Shape, Shapes};

pub(super) const BLOCKED: u64 = 3;
const HALF_BITS: usize = 2 * MAX_REACH;

/// One byte for each direction: X's four, then O's. A byte holds a shape, and above it, where stones capture, how many
/// pairs a stone would take, whether it would threaten one, and whether it would form one that can be taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct View(u64);

impl View {
    #[inline(always)]
    pub fn with(self, direction: usize, along: View) -> View {
        View(self.0 & !(0xff_0000_00ff << (8 * direction)) | along.0 << (8 * direction))
    }

    #[inline(always)]
    fn bytes(self, side: usize) -> u32 {
        (self.0 >> (32 * side)) as u32
    }

    pub fn reaches(self, side: usize, direction: usize, shape: Shape) -> bool {
        self.bytes(side) >> (8 * direction) & 15 >= shape as u32
    }

    #[inline(always)]
    fn total(self, side: usize, shift: u32, mask: u32) -> usize {
        ((self.bytes(side) >> shift & (mask * 0x0101_0101)).wrapping_mul(0x0101_0101) >> 24) as usize
    }

    #[inline(always)]
    pub fn captures(self, side: usize) -> usize {
        self.total(side, 4, 3)
    }

    /// Pairs taken, threatened and exposed, each counted up to two: a number below [`SKIRMISHES`].
    #[inline(always)]
    pub fn skirmish(self, side: usize) -> usize {
        self.captures(side).min(2) * 9 + self.total(side, 6, 1).min(2) * 3 + self.total(side, 7, 1).min(2)
    }
}

pub(super) const SKIRMISHES: usize = 27;

pub(super) struct Patterns {
    /// How many cells each way can change a shape.
    pub reach: usize,
    left_mask: u64,
    right_mask: u64,
    /// By the six cells on one side: each side's half.
    lefts: [[Half; 2]; 1 << HALF_BITS],
    rights: [[Half; 2]; 1 << HALF_BITS],
    shapes: [u8; HALVES * HALVES],
    /// By the three cells on each side: the upper bits of each side's byte.
    skirmishes: [[u8; 2]; 1 << 12],
    kinds: &'static [Kind; 1 << 16],
}

impl Patterns {
    pub fn get(run: usize, is_exact: bool) -> &'static Patterns {
        static BUILT: [[OnceLock<Box<Patterns>>; 2]; *RUNS.end() as usize + 1] =
            [const { [const { OnceLock::new() }; 2] }; _];
        BUILT[run][usize::from(is_exact)].get_or_init(|| Box::new(Patterns::new(run, is_exact)))
    }

    fn new(run: usize, is_exact: bool) -> Patterns {
        let reach = run - usize::from(!is_exact);
        let cell = |bits: usize, place: usize| bits >> (2 * place) & 3;
        let halves = |cells: [usize; MAX_REACH]| [0, 1].map(|side| half(&cells[..reach], side));
        let mut shapes = Shapes::new(run, is_exact);
        let is_half = |half: usize| (1..2 << reach).contains(&half);
        Patterns {
            reach,
            left_mask: ((1 << (2 * reach)) - 1) << (HALF_BITS - 2 * reach),
            right_mask: (1 << (2 * reach)) - 1,
            lefts: std::array::from_fn(|bits| halves(std::array::from_fn(|step| cell(bits, MAX_REACH - 1 - step)))),
            rights: std::array::from_fn(|bits| halves(std::array::from_fn(|step| cell(bits, step)))),
            shapes: std::array::from_fn(|index| match (index / HALVES, index % HALVES) {
                (left, right) if is_half(left) && is_half(right) => shapes.of(left as Half, right as Half) as u8,
                _ => 0,
            }),
            skirmishes: std::array::from_fn(|bits| {
                let rays = [[2, 1, 0], [3, 4, 5]].map(|places| places.map(|place| cell(bits, place)));
                [0, 1].map(|side| skirmish(rays, side))
            }),
            kinds: &KINDS,
        }
    }

    /// What each side would make at the cell whose bits are at `shift`, in the bytes of the first direction.
    #[inline(always)]
    pub fn along<const CAPTURES: bool>(&self, line: u64, shift: u32) -> View {
        let around = line.wrapping_shr(shift.wrapping_sub(HALF_BITS as u32));
        let left = self.lefts[(around & self.left_mask) as usize % self.lefts.len()];
        let right = self.rights[(around >> (HALF_BITS + 2) & self.right_mask) as usize % self.rights.len()];
        let near = (around >> (HALF_BITS - 6) & 0o77 | around >> (HALF_BITS - 4) & 0o7700) as usize;
        let byte = |side: usize| {
            let shape = self.shapes[(usize::from(left[side]) * HALVES + usize::from(right[side])) % self.shapes.len()];
            u64::from(if CAPTURES {
                shape | self.skirmishes[near][side]
            } else {
                shape
            })
        };
        View(byte(0) | byte(1) << 32)
    }

    #[inline(always)]
    pub fn kind(&self, view: View, side: usize) -> Kind {
        let shapes = view.bytes(side) & 0x0f0f_0f0f;
        self.kinds[usize::from((shapes | shapes >> 12) as u16)]
    }
}

fn half(cells: &[usize], side: usize) -> Half {
    let free = cells.iter().take_while(|&&cell| cell & 2 >> side == 0).count();
    cells[..free]
        .iter()
        .rev()
        .fold(1, |half, &cell| half << 1 | Half::from(cell != 0))
}

fn skirmish(rays: [[usize; 3]; 2], side: usize) -> u8 {
    let (own, other) = (1 << side, 2 >> side);
    let captures = rays.iter().filter(|&&ray| ray == [other, other, own]).count() as u8;
    let threatens = rays.contains(&[other, other, 0]);
    let exposes = (0..2).any(|way| {
        let [next, beyond, _] = rays[way];
        let behind = rays[1 - way][0];
        next == own && [(other, 0), (0, other)].contains(&(behind, beyond))
    });
    captures << 4 | u8::from(threatens) << 6 | u8::from(exposes) << 7
}

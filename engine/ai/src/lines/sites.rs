//! What a large network is told of a flat board. A site is an empty cell where either side would make something. Its
//! features are the stones along its four lines, and each side's combination there.

use std::sync::LazyLock;

use throughline_network::Site;

use super::Lines;
use super::board::{Board, Prospect};
use super::cells::Cells;
use super::features::{BEARINGS, MoveContext};
use super::kind::COMBINATIONS;
use super::patterns::BLOCKED;
use crate::tree::Status;

/// A ray is the four cells on one side of a site, as far as an edge or a rock.
pub(crate) const RAY_CELLS: usize = 4;
pub(crate) const RAYS: usize = 1 + 3 + 9 + 27 + 81;
/// A line's two rays, in either order.
pub(crate) const RAY_PAIRS: usize = RAYS * (RAYS + 1) / 2;
pub(crate) const SITE_FEATURES: usize = RAY_PAIRS + 2 * COMBINATIONS;

// What holds for the whole board: the side on turn and the rule, the room left, and the pairs taken.
const ROOM: usize = 2 * 4;
const PAIRS_TAKEN: usize = ROOM + 16;
pub const CIRCUMSTANCES: usize = PAIRS_TAKEN + 5 * 5;

// A move's features: both sides' threats on its cell, and how it lies from each of the last two moves.
const BEARING: usize = 2 * 64;
pub(crate) const MOVE_FEATURES: usize = BEARING + 2 * 2 * BEARINGS;

/// Moves are listed this near to the last two, even where they make nothing.
const NEAR: usize = 2;

/// The number of a ray whose cells hold these bits, the nearest first.
pub(crate) const fn ray_number(cells: [u8; RAY_CELLS]) -> u8 {
    let (mut number, mut unit, mut step) = (0, 1, 0);
    while step < RAY_CELLS && cells[step] != BLOCKED as u8 {
        number += (1 + cells[step]) * unit;
        unit *= 3;
        step += 1;
    }
    number
}

pub(crate) fn pair_number(first: u8, second: u8) -> u16 {
    let (low, high) = (u16::from(first.min(second)), u16::from(first.max(second)));
    high * (high + 1) / 2 + low
}

/// By the bits of four cells: their ray if it runs down the line, and if it runs up.
static RAY_NUMBERS: [[u8; 256]; 2] = {
    let mut numbers = [[0; 256]; 2];
    let mut index = 0;
    while index < 256 {
        let bits = index as u8;
        numbers[0][index] = ray_number([bits >> 6, bits >> 4 & 3, bits >> 2 & 3, bits & 3]);
        numbers[1][index] = ray_number([bits & 3, bits >> 2 & 3, bits >> 4 & 3, bits >> 6]);
        index += 1;
    }
    numbers
};

/// [`pair_number`] for every two rays, since looking it up is quicker than working it out.
pub(super) type PairNumbers = [[u16; 128]; 128];

pub(super) static PAIR_NUMBERS: LazyLock<PairNumbers> =
    LazyLock::new(|| std::array::from_fn(|first| std::array::from_fn(|second| pair_number(first as u8, second as u8))));

#[inline(always)]
fn is_site<const CAPTURES: bool>(prospect: &Prospect) -> bool {
    let skirmishes = CAPTURES && prospect.view.skirmish(0) + prospect.view.skirmish(1) > 0;
    prospect.kinds[0].combination() | prospect.kinds[1].combination() != 0 || skirmishes
}

impl<const CAPTURES: bool> Board<CAPTURES> {
    #[inline(always)]
    pub fn site(&self, cell: usize, pairs: &PairNumbers) -> Option<Site> {
        let prospect = self.prospect(cell);
        if !is_site::<CAPTURES>(prospect) {
            return None;
        }
        let along = |direction: usize| {
            let (line, shift) = self.line(cell, direction);
            let around = line.wrapping_shr(shift.wrapping_sub(2 * RAY_CELLS as u32));
            let (down, up) = (around as u8, (around >> (2 * RAY_CELLS + 2)) as u8);
            let ray = |way: usize, bits: u8| usize::from(RAY_NUMBERS[way][usize::from(bits)]) % pairs.len();
            pairs[ray(0, down)][ray(1, up)]
        };
        let combination = |side: usize| (RAY_PAIRS + side * COMBINATIONS + prospect.kinds[side].combination()) as u16;
        Some([along(0), along(1), along(2), along(3), combination(0), combination(1)])
    }

    /// The cells near one, and itself.
    fn surroundings(&self, cell: usize) -> impl Iterator<Item = usize> {
        let span = |place: usize| place.saturating_sub(NEAR)..(place + NEAR + 1).min(self.width);
        let columns = span(cell % self.width);
        span(cell / self.width).flat_map(move |row| columns.clone().map(move |column| row * self.width + column))
    }
}

impl<const CAPTURES: bool> Lines<CAPTURES> {
    #[inline(always)]
    pub(super) fn circumstances(&self) -> [u16; 3] {
        let side = self.turn.side;
        let pairs = |side: usize| usize::from(self.turn.pairs[side & 1].min(4));
        [
            2 * self.board.rule as usize + side,
            ROOM + usize::from(self.board.summary.empty_count / 14).min(15),
            PAIRS_TAKEN + 5 * pairs(side) + pairs(1 - side),
        ]
        .map(|feature| feature as u16)
    }

    /// The cells that a quiet position lists, given its sites.
    #[inline]
    pub(super) fn likely_cells(&self, sites: Cells) -> Cells {
        let recent = self.turn.recent.into_iter().flatten();
        let near = recent.flat_map(|cell| self.board.surroundings(cell.into())).collect();
        match sites.or(near).and(self.board.empty) {
            cells if cells.is_empty() || self.turn.recent[0].is_none() => self.board.empty,
            cells => cells,
        }
    }

    #[inline(always)]
    pub(super) fn site_move_features(&self, context: &MoveContext, status: Status, cell: usize) -> [usize; 3] {
        let [own, other] = [0, 1].map(|role| self.board.kind(self.turn.side ^ role, cell).rank());
        let [last, before] = self.bearings(context, cell);
        let bank = usize::from(status != Status::Quiet);
        [
            64 * bank + 8 * own + other,
            BEARING + 2 * bank * BEARINGS + last,
            BEARING + (2 * bank + 1) * BEARINGS + before,
        ]
    }
}

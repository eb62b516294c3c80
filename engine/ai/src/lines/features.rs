//! What the network is told of a position and of a move.

use std::sync::LazyLock;

use super::Lines;
use super::board::Prospect;
use super::cells::CELLS;
use super::kind::COMBINATIONS;
use super::patterns::SKIRMISHES;
use super::shape::Shape;
use crate::Model;
use crate::net::{Described, Sum, WIDTH};
use crate::score::Score;
use crate::tree::{Code, Status};

// A side's features: the combination on each empty cell, what it would do there about pairs, the pairs that it has
// taken, and the room left on the board.
const SKIRMISH: usize = COMBINATIONS;
const PAIRS_TAKEN: usize = SKIRMISH + SKIRMISHES;
const ROOM: usize = PAIRS_TAKEN + 5;
pub(crate) const FEATURES: usize = ROOM + 8;

// A move's features: each side's combination on its cell, both threats together, how it lies from the last two moves, and
// what each side would do there about pairs.
const THREATS: usize = 2 * COMBINATIONS;
const BEARING: usize = THREATS + 2 * 64;
const MOVE_SKIRMISH: usize = BEARING + 2 * BEARINGS;
pub(crate) const MOVE_FEATURES: usize = MOVE_SKIRMISH + 2 * 2 * SKIRMISHES;

// In Renju, O has a second bank of each kind of feature. Where X may foul, O's combination gives way to its best shape.
const AT_A_FOUL: usize = 2 * FEATURES;
pub(crate) const RENJU_FEATURES: usize = AT_A_FOUL + Shape::ALL.len();
pub(crate) const RENJU_MOVE_FEATURES: usize = 2 * MOVE_FEATURES;

/// By side: its first feature, and that of its moves.
pub(super) struct Banks {
    sides: [usize; 2],
    moves: [usize; 2],
}

impl Banks {
    pub fn of(model: Model) -> Banks {
        let banks = |size: usize| [0, if model == Model::Renju { size } else { 0 }];
        Banks {
            sides: banks(FEATURES),
            moves: banks(MOVE_FEATURES),
        }
    }

    #[inline(always)]
    fn cell_feature(&self, prospect: &Prospect, side: usize) -> usize {
        match prospect.kinds[side].combination() {
            _ if side == 1 && prospect.kinds[0].may_foul() => AT_A_FOUL + prospect.view.best_shape(side),
            0 => 0,
            combination => self.sides[side] + combination,
        }
    }
}

/// Far, then each way that two cells within five steps can lie, ignoring turns and mirrors.
pub(super) const BEARINGS: usize = 22;
const ROW_SPACING: u16 = 64;
/// What a difference of places is counted from.
const SAME_PLACE: u16 = 20 * ROW_SPACING + 20;

static BEARING_OF: LazyLock<[u8; 4096]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let rows = (index / usize::from(ROW_SPACING)).abs_diff(20);
        let columns = (index % usize::from(ROW_SPACING)).abs_diff(20);
        let long = rows.max(columns);
        let short = rows.min(columns);
        if long > 5 {
            0
        } else {
            (1 + long * (long + 1) / 2 + short) as u8
        }
    })
});

pub(super) fn places(width: usize) -> Box<[u16; CELLS]> {
    Box::new(std::array::from_fn(|cell| {
        (cell / width % width) as u16 * ROW_SPACING + (cell % width) as u16
    }))
}

/// What all the moves of a position have in common.
pub(super) struct MoveContext {
    bank: usize,
    threats: usize,
    /// What to add to a place to get its index in the bearings, for each recent move.
    origins: [u16; 2],
    bearings: &'static [u8; 4096],
    /// Each side's first feature about pairs, which differ once it is close to winning by them.
    skirmishes: [usize; 2],
}

#[inline(always)]
fn skirmish_feature(prospect: &Prospect, side: usize) -> usize {
    let skirmish = prospect.view.skirmish(side);
    if skirmish == 0 { 0 } else { SKIRMISH + skirmish }
}

impl<const CAPTURES: bool> Lines<CAPTURES> {
    fn cell_features(&self, side: usize, mut found: impl FnMut(usize)) {
        for prospect in self.board.empty.iter().map(|cell| self.board.prospect(cell)) {
            found(self.banks.cell_feature(prospect, side));
            found(if CAPTURES { skirmish_feature(prospect, side) } else { 0 });
        }
    }

    #[inline(always)]
    fn other_features(&self, side: usize) -> [usize; 2] {
        let pairs = if CAPTURES {
            PAIRS_TAKEN + usize::from(self.turn.pairs[side].min(4))
        } else {
            0
        };
        [
            pairs,
            self.banks.sides[side] + ROOM + usize::from(self.board.summary.empty_count / 12).min(7),
        ]
    }

    pub(super) fn fresh_sums(&self) -> [Sum; 2] {
        [0, 1].map(|side| {
            let mut sum = [0; WIDTH];
            self.cell_features(side, |feature| self.net.add(&mut sum, feature));
            sum
        })
    }

    pub(super) fn judge(&mut self) -> Score {
        let mut sums = self.sums[self.sums.len() - 1];
        for index in self.sums.len() - 1..self.made.len() {
            let end = self
                .made
                .get(index + 1)
                .map_or(self.board.changes.len(), |next| next.before.changes);
            for change in &self.board.changes[self.made[index].before.changes..end] {
                for (side, sum) in sums.iter_mut().enumerate() {
                    self.net.replace(
                        sum,
                        self.banks.cell_feature(&change.old, side),
                        self.banks.cell_feature(&change.new, side),
                    );
                    if CAPTURES {
                        self.net.replace(
                            sum,
                            skirmish_feature(&change.old, side),
                            skirmish_feature(&change.new, side),
                        );
                    }
                }
            }
            self.sums.push(sums);
        }
        for (side, sum) in sums.iter_mut().enumerate() {
            for feature in self.other_features(side) {
                self.net.add(sum, feature);
            }
        }
        self.net.score(&sums[self.turn.side], &sums[1 - self.turn.side])
    }

    pub(super) fn move_context(&self, status: Status) -> MoveContext {
        // An unknown move lies far from every cell.
        let origin =
            |cell: Option<u16>| cell.map_or(2 * SAME_PLACE, |cell| SAME_PLACE - self.places[usize::from(cell)]);
        let skirmishes = |role: usize| 2 * role + usize::from(self.turn.pairs[self.turn.side ^ role] >= 3);
        MoveContext {
            bank: self.banks.moves[self.turn.side],
            threats: THREATS + 64 * usize::from(status != Status::Quiet),
            origins: self.turn.recent.map(origin),
            bearings: &BEARING_OF,
            skirmishes: [0, 1].map(|role| MOVE_SKIRMISH + skirmishes(role) * SKIRMISHES),
        }
    }

    #[inline(always)]
    fn bearing(&self, bearings: &[u8; 4096], origin: u16, cell: usize) -> usize {
        bearings[usize::from(origin + self.places[cell % CELLS]) % 4096].into()
    }

    /// How a cell lies from the last move, and from the one before it.
    #[inline(always)]
    pub(super) fn bearings(&self, context: &MoveContext, cell: usize) -> [usize; 2] {
        [0, 1].map(|age| self.bearing(context.bearings, context.origins[age], cell))
    }

    /// Whether a cell is within five steps of the side's last move.
    #[inline]
    pub(super) fn follows_own_move(&self, cell: usize) -> bool {
        let origin = |last: u16| SAME_PLACE - self.places[usize::from(last) % CELLS];
        self.turn.recent[1].is_some_and(|last| self.bearing(&BEARING_OF, origin(last), cell) != 0)
    }

    #[inline(always)]
    fn line_features(&self, context: &MoveContext, cell: usize) -> [usize; 5] {
        let own = self.board.kind(self.turn.side, cell);
        let other = self.board.kind(1 - self.turn.side, cell);
        let [last, before] = self.bearings(context, cell);
        [
            own.combination(),
            COMBINATIONS + other.combination(),
            context.threats + own.rank() * 8 + other.rank(),
            BEARING + last,
            BEARING + BEARINGS + before,
        ]
        .map(|feature| context.bank + feature)
    }

    #[inline(always)]
    fn pair_features(&self, context: &MoveContext, cell: usize) -> [usize; 2] {
        [0, 1].map(|role| context.skirmishes[role] + self.board.prospect(cell).view.skirmish(self.turn.side ^ role))
    }

    #[inline(always)]
    pub(super) fn policy(&self, context: &MoveContext, cell: usize) -> i32 {
        let for_pairs = if CAPTURES {
            self.net.policy(self.pair_features(context, cell))
        } else {
            0
        };
        self.net.policy(self.line_features(context, cell)) + for_pairs
    }
}

impl<const CAPTURES: bool> Described for Lines<CAPTURES> {
    fn features(&self, side: usize, mut found: impl FnMut(usize)) {
        self.cell_features(side, &mut found);
        self.other_features(side).into_iter().for_each(found);
    }

    fn move_features(&self, status: Status, code: Code) -> Vec<usize> {
        let context = self.move_context(status);
        let for_pairs = self
            .pair_features(&context, code.cell())
            .into_iter()
            .filter(|_| CAPTURES);
        self.line_features(&context, code.cell())
            .into_iter()
            .chain(for_pairs)
            .collect()
    }
}

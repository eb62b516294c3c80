//! Judging Ultimate by a large network. It is told all that the small model is, and more.

use std::sync::LazyLock;

use throughline_network::{BagWeights, Bags, Judgement};

use super::features::{self, BOARD_KINDS};
use super::small::GRIPS;
use super::{Ultimate, code_at};
use crate::bits::ones;
use crate::fitting::Description;
use crate::net::Described;
use crate::network::{Weights, vectors};
use crate::tree::{Candidate, Pruning, Refinements, SearchPosition};

pub(super) const PRUNING: Pruning = Pruning {
    futility_margin: 88,
    moves: (5, 3),
    policy_gap: (207, 71),
    late_reduction: 5,
    policy_reduction: 17,
    history: 83,
    refinements: Refinements {
        quiet_cost: 9,
        doubt_cost: 3,
        unknown_cost: 8,
        reach: 21,
        futility_depth: 0,
        most_pruned_depth: 87,
        razor: 33,
        shortfall_reduction: 8,
        principal_bonus: 8,
        killer: -10,
        counter: 50,
        ..Refinements::NONE
    },
};

/// The ways to mark a small board, where turns and mirrors of one count as the same.
const PATTERNS: usize = 2_862;
/// Counts go from none to this many less one.
pub(crate) const COUNTS: usize = 5;

// A side's further features, for each open board: its marks; how many of its cells are safe, in that they let the other
// side neither score nor move freely; and from how many boards a move can still send to it.
const PATTERN: usize = features::FEATURES;
pub(crate) const SAFE: usize = PATTERN + PATTERNS;
pub(crate) const INFLOW: usize = SAFE + 2 * GRIPS * GRIPS * COUNTS;
pub(crate) const FEATURES: usize = INFLOW + BOARD_KINDS * COUNTS;

// A move's further features: the marks that it leaves on its board, and how many safe replies there would be.
const LEAVES: usize = features::MOVE_FEATURES;
const REPLIES: usize = LEAVES + PATTERNS;
pub(crate) const MOVE_FEATURES: usize = REPLIES + COUNTS;

/// By a small board's number in base 3.
static PATTERN_OF: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let moved = |number: usize, from: [u32; 9]| -> usize {
        (0..9)
            .zip(from)
            .map(|(to, from)| number / 3usize.pow(from) % 3 * 3usize.pow(to))
            .sum()
    };
    let mut patterns = vec![u16::MAX; 3usize.pow(9)];
    let mut count = 0;
    for mut number in 0..patterns.len() {
        if patterns[number] != u16::MAX {
            continue;
        }
        for _ in 0..4 {
            number = moved(number, [6, 3, 0, 7, 4, 1, 8, 5, 2]);
            patterns[number] = count;
            patterns[moved(number, [2, 1, 0, 5, 4, 3, 8, 7, 6])] = count;
        }
        count += 1;
    }
    debug_assert_eq!(usize::from(count), PATTERNS);
    patterns
});

/// How many of nine bits are set, up to the most that is counted. Not every processor has an instruction for it.
#[inline(always)]
fn count(cells: u16) -> usize {
    static COUNTED: [u8; 512] = {
        let (mut counted, mut cells) = ([0; 512], 0usize);
        while cells < 512 {
            let ones = cells.count_ones() as usize;
            counted[cells] = if ones < COUNTS { ones } else { COUNTS - 1 } as u8;
            cells += 1;
        }
        counted
    };
    COUNTED[usize::from(cells) % 512].into()
}

/// Gives each of nine bits four bits of room, so that sets of spots can be counted by adding them.
#[inline(always)]
fn spread(spots: u16) -> u64 {
    static SPREAD: [u64; 512] = {
        let (mut spread, mut spots) = ([0; 512], 1);
        while spots < 512 {
            spread[spots] = spread[spots / 2] << 4 | (spots % 2) as u64;
            spots += 1;
        }
        spread
    };
    SPREAD[usize::from(spots) % 512]
}

/// A position, with what both sides' features draw on.
struct Survey<'a> {
    position: &'a Ultimate,
    patterns: &'static [u16],
    /// Four bits for each spot: in how many open boards it is empty.
    inflows: u64,
}

impl Bags for Survey<'_> {
    #[inline(always)]
    fn each_feature(&self, bag: usize, mut found: impl FnMut(usize)) {
        let (position, state) = (self.position, &self.position.state);
        let side = (position.side() ^ bag) & 1;
        position.features(
            side,
            #[inline(always)]
            |feature| found(feature),
        );
        let due = if bag == 0 { state.live } else { 0 };
        for board in ones(state.open) {
            let (marks, grips) = (state.marks[board], state.grips[board]);
            let is_due = usize::from(due >> board & 1);
            let stand = (is_due * GRIPS + usize::from(grips[side])) * GRIPS + usize::from(grips[1 - side]);
            let inflow = (self.inflows >> (4 * board) & 15) as usize;
            found(PATTERN + usize::from(self.patterns[position.grips.number([marks[side], marks[1 - side]])]));
            found(SAFE + stand * COUNTS + position.safe_spots(side, board));
            found(INFLOW + position.board_kind(side, board, grips) * COUNTS + inflow.div_ceil(2).min(COUNTS - 1));
        }
    }
}

impl Ultimate {
    #[inline(always)]
    fn safe_spots(&self, side: usize, board: usize) -> usize {
        count(self.empty_spots(board) & self.state.open & !self.state.ripe[!side & 1])
    }

    fn survey(&self) -> Survey<'_> {
        Survey {
            position: self,
            patterns: &PATTERN_OF,
            inflows: ones(self.state.open).map(|board| spread(self.empty_spots(board))).sum(),
        }
    }

    #[inline(always)]
    fn large_move_features(&self, patterns: &[u16], (board, spot): (usize, usize)) -> [usize; 6] {
        let (side, marks) = (self.side(), self.state.marks[board]);
        let leaves = patterns[self.grips.number([marks[side] | 1 << spot, marks[1 - side]])];
        let [place, own, other, sends] = self.spot_features(board, spot);
        [
            place,
            own,
            other,
            sends,
            LEAVES + usize::from(leaves),
            REPLIES + self.safe_spots(1 - side, spot),
        ]
    }

    pub(super) fn judgement(&mut self, weights: &Weights<BagWeights>) -> Judgement {
        if self.judged.0 != self.key() {
            self.judged = (self.key(), weights.network.judge(vectors(), &self.survey()));
        }
        self.judged.1
    }

    pub(super) fn list_by_large(&mut self, weights: &Weights<BagWeights>, moves: &mut Vec<Candidate>) {
        let judgement = self.judgement(weights);
        let patterns = &PATTERN_OF[..];
        weights.network.rate(
            vectors(),
            &judgement,
            self.live_spots(),
            #[inline(always)]
            |place| self.large_move_features(patterns, place),
            #[inline(always)]
            |(board, spot), features, rating| {
                let added: i32 = features.iter().map(|&feature| i32::from(weights.moves[feature])).sum();
                moves.push(Candidate::new(code_at(board, spot), rating + added));
            },
        );
    }

    pub(crate) fn describe_for_large(&self) -> Description {
        let listed = |bag: usize| {
            let mut features = Vec::new();
            self.survey()
                .each_feature(bag, |feature| features.extend((feature > 0).then_some(feature)));
            features
        };
        let described = |(board, spot)| {
            let features = self.large_move_features(&PATTERN_OF, (board, spot));
            (code_at(board, spot).to_move(), features.to_vec())
        };
        Description {
            sides: [0, 1].map(listed),
            moves: self.live_spots().map(described).collect(),
        }
    }
}

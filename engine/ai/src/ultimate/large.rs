//! Judging Ultimate by a large network. It is told all that the small model is, and more.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use throughline_network::{BagWeights, Judgement};
use throughline_rules::Ultimate as Rules;

use super::Ultimate;
use super::features::{self, BOARD_KINDS};
use super::small::{FULL, GRIPS};
use crate::bits::ones;
use crate::fitting::Description;
use crate::net::Described;
use crate::network::{Weights, vectors};
use crate::tree::{Candidate, Code, Pruning, Refinements, SearchPosition};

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

/// Room for the small model's 18 and one for each cell that scores, and three more for each board.
type Bag = ArrayVec<u16, 128>;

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

impl Ultimate {
    #[inline(always)]
    fn empty_spots(&self, board: usize) -> u16 {
        let [x, o] = self.state.marks[board];
        FULL & !(x | o)
    }

    #[inline(always)]
    fn safe_spots(&self, side: usize, board: usize) -> usize {
        count(self.empty_spots(board) & self.state.open & !self.state.ripe[!side & 1])
    }

    fn bags(&self) -> [Bag; 2] {
        let state = &self.state;
        let patterns = &PATTERN_OF[..];
        // Four bits for each spot: in how many open boards it is empty.
        let spread = |spots: u16| (0..9).fold(0, |spread, spot| spread | u64::from(spots >> spot & 1) << (4 * spot));
        let inflows: u64 = ones(state.open).map(|board| spread(self.empty_spots(board))).sum();
        [self.side(), 1 - self.side()].map(|side| {
            let mut bag = Bag::new();
            self.features(side, |feature| bag.push(feature as u16));
            for board in ones(state.open) {
                let (marks, grips) = (state.marks[board], state.grips[board]);
                let is_due = side == self.side() && state.live >> board & 1 == 1;
                let stand =
                    (usize::from(is_due) * GRIPS + usize::from(grips[side])) * GRIPS + usize::from(grips[1 - side]);
                let inflow = (inflows >> (4 * board) & 15) as usize;
                bag.push(PATTERN as u16 + patterns[self.grips.number([marks[side], marks[1 - side]])]);
                bag.push((SAFE + stand * COUNTS + self.safe_spots(side, board)) as u16);
                bag.push(
                    (INFLOW + self.board_kind(side, board, grips) * COUNTS + inflow.div_ceil(2).min(COUNTS - 1)) as u16,
                );
            }
            bag
        })
    }

    #[inline(always)]
    fn described_moves(&self) -> impl Iterator<Item = (Code, [usize; 6])> {
        let (patterns, side) = (&PATTERN_OF[..], self.side());
        let spots =
            ones(self.state.live).flat_map(|board| ones(self.empty_spots(board)).map(move |spot| (board, spot)));
        spots.map(move |(board, spot)| {
            let marks = self.state.marks[board];
            let leaves = patterns[self.grips.number([marks[side] | 1 << spot, marks[1 - side]])];
            let [place, own, other, sends] = self.spot_features(board, spot);
            (
                Code::place(Rules::cells_of(board)[spot].index()),
                [
                    place,
                    own,
                    other,
                    sends,
                    LEAVES + usize::from(leaves),
                    REPLIES + self.safe_spots(1 - side, spot),
                ],
            )
        })
    }

    pub(super) fn judgement(&mut self, weights: &Weights<BagWeights>) -> Judgement {
        if self.judged.0 != self.key() {
            let [own, other] = &self.bags();
            self.judged = (self.key(), weights.network.judge(vectors(), [own, other]));
        }
        self.judged.1
    }

    pub(super) fn list_by_large(&mut self, weights: &Weights<BagWeights>, moves: &mut Vec<Candidate>) {
        let judgement = self.judgement(weights);
        weights.network.rate(
            vectors(),
            &judgement,
            self.described_moves(),
            |code, features, rating| {
                let added: i32 = features
                    .into_iter()
                    .map(|feature| i32::from(weights.moves[feature]))
                    .sum();
                moves.push(Candidate::new(code, rating + added));
            },
        );
    }

    pub(crate) fn describe_for_large(&self) -> Description {
        let bag = |bag: Bag| {
            bag.into_iter()
                .filter(|&feature| feature > 0)
                .map(usize::from)
                .collect()
        };
        Description {
            sides: self.bags().map(bag),
            moves: self
                .described_moves()
                .map(|(code, features)| (code.to_move(), features.to_vec()))
                .collect(),
        }
    }
}

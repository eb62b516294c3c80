//! What the large network is told of an Ultimate position and of a move, beyond all that the small model is.

use throughline_network::Bags;

use super::patterns::{PATTERN_OF, PATTERNS};
use super::small::{WON, finishers, spread};
use super::stakes::{STAKES, Stakes, begun_lines};
use super::{Ultimate, features};
use crate::bits::ones;
use crate::net::Described;
use crate::tree::SearchPosition;

/// Counts go from none to this many less one.
const COUNTS: usize = 5;
/// See [`safety`].
const SAFETIES: usize = 3;

/// A run of features, one for each combination of some facts.
pub(crate) struct Facts<const N: usize> {
    pub first: usize,
    /// How many values each fact has.
    pub values: [usize; N],
}

impl<const N: usize> Facts<N> {
    const fn end(&self) -> usize {
        let (mut count, mut fact) = (1, 0);
        while fact < N {
            count *= self.values[fact];
            fact += 1;
        }
        self.first + count
    }

    #[inline(always)]
    fn feature(&self, facts: [usize; N]) -> usize {
        let mut number = 0;
        for (fact, values) in facts.into_iter().zip(self.values) {
            number = number * values + fact;
        }
        self.first + number
    }

    /// The facts that a feature stands for, if it is one of these.
    pub fn of_feature(&self, feature: usize) -> Option<[usize; N]> {
        let mut number = feature.checked_sub(self.first).filter(|_| feature < self.end())?;
        let mut facts = [0; N];
        for (fact, values) in facts.iter_mut().zip(self.values).rev() {
            (*fact, number) = (number % values, number / values);
        }
        Some(facts)
    }
}

// A side has three further features for each open board. The first is its marks.
const PATTERN: usize = features::FEATURES;
/// Both sides' stakes in it, their grips on it, and from how many boards a move can still send to it.
pub(crate) const STANDING: Facts<4> = Facts {
    first: PATTERN + PATTERNS,
    values: [STAKES * STAKES, WON as usize, WON as usize, COUNTS],
};
/// Whether the side may move there now, its stake, and how safely it could gain there and block there. Then whether it
/// could send the other side to a trap, and how many safe moves it has.
pub(crate) const OPTIONS: Facts<6> = Facts {
    first: STANDING.end(),
    values: [2, STAKES, 2 * SAFETIES - 1, SAFETIES, 2, COUNTS - 1],
};
pub(crate) const FEATURES: usize = OPTIONS.end();

// A move has four further features. The first two are the marks that it leaves, and how many safe replies there would be.
const LEAVES: usize = features::MOVE_FEATURES;
const REPLIES: usize = LEAVES + PATTERNS;
/// The stakes in its board, whether it threatens or wins there, and whether it blocks.
const DEED: Facts<3> = Facts {
    first: REPLIES + COUNTS,
    values: [STAKES * STAKES, 3, 2],
};
/// The stakes where it sends the reply, how safely that could win and block there, and whether that board is a trap.
const AWAITS: Facts<4> = Facts {
    first: DEED.end(),
    values: [STAKES * STAKES, SAFETIES, SAFETIES, 2],
};
const FREES: usize = AWAITS.end();
pub(crate) const MOVE_FEATURES: usize = FREES + 1;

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

/// 0 if there are none of these spots, 1 if there are only unsafe ones, and 2 if one is safe.
#[inline(always)]
fn safety(spots: u16, stakes: &Stakes) -> usize {
    usize::from(spots != 0) + usize::from(spots & stakes.safe != 0)
}

/// A position, with what its features draw on.
pub(super) struct Survey<'a> {
    position: &'a Ultimate,
    patterns: &'static [u16],
    /// By side.
    stakes: [Stakes; 2],
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub fn new(position: &'a Ultimate, stakes: [Stakes; 2]) -> Survey<'a> {
        Survey {
            position,
            patterns: &PATTERN_OF,
            stakes,
        }
    }

    #[inline(always)]
    fn pattern(&self, own: u16, other: u16) -> usize {
        self.patterns[self.position.grips.number([own, other])].into()
    }

    #[inline(always)]
    fn at_stake(&self, side: usize, board: usize) -> usize {
        self.stakes[side].in_board(board) * STAKES + self.stakes[1 - side].in_board(board)
    }

    #[inline(always)]
    fn options(&self, side: usize, board: usize) -> usize {
        let state = &self.position.state;
        let (own, other) = (state.marks[board][side], state.marks[board][1 - side]);
        let (empty, stakes) = (state.empty_spots(board), &self.stakes[side]);
        let winning = safety(finishers(own) & empty, stakes);
        let threatening = safety(begun_lines(own, other) & empty, stakes);
        OPTIONS.feature([
            usize::from(side == self.position.side()) & usize::from(state.live >> board),
            stakes.in_board(board),
            if winning > 0 {
                SAFETIES - 1 + winning
            } else {
                threatening
            },
            safety(finishers(other) & empty, stakes),
            usize::from(empty & self.stakes[1 - side].traps != 0),
            count(empty & stakes.safe).min(COUNTS - 2),
        ])
    }

    /// Of the reply that a move on this spot would get.
    #[inline(always)]
    fn awaits(&self, side: usize, spot: usize) -> usize {
        let state = &self.position.state;
        let (marks, empty, replier) = (state.marks[spot], state.empty_spots(spot), &self.stakes[1 - side]);
        let awaits = AWAITS.feature([
            self.at_stake(side, spot),
            safety(finishers(marks[1 - side]) & empty, replier),
            safety(finishers(marks[side]) & empty, replier),
            usize::from(replier.traps >> spot & 1),
        ]);
        if state.open >> spot & 1 == 1 { awaits } else { FREES }
    }

    #[inline(always)]
    pub fn move_features(&self, board: usize, spot: usize) -> [usize; 8] {
        let (side, state) = (self.position.side(), &self.position.state);
        let (own, other) = (state.marks[board][side], state.marks[board][1 - side]);
        let is_among = |spots: u16| usize::from(spots >> spot & 1);
        let gain = is_among(begun_lines(own, other)) + is_among(finishers(own));
        let [place, own_change, other_change, sends] = self.position.spot_features(board, spot);
        [
            place,
            own_change,
            other_change,
            sends,
            LEAVES + self.pattern(own | 1 << spot, other),
            REPLIES + count(state.empty_spots(spot) & self.stakes[1 - side].safe),
            DEED.feature([self.at_stake(side, board), gain, is_among(finishers(other))]),
            self.awaits(side, spot),
        ]
    }
}

impl Bags for Survey<'_> {
    #[inline(always)]
    fn each_feature(&self, bag: usize, mut found: impl FnMut(usize)) {
        let state = &self.position.state;
        let side = (self.position.side() ^ bag) & 1;
        let inflows: u64 = ones(state.open).map(|board| spread(state.empty_spots(board))).sum();
        for board in ones(state.open) {
            let (marks, grips) = (state.marks[board], state.grips[board]);
            let inflow = (inflows >> (4 * board) & 15) as usize;
            found(PATTERN + self.pattern(marks[side], marks[1 - side]));
            found(STANDING.feature([
                self.at_stake(side, board),
                grips[side].into(),
                grips[1 - side].into(),
                inflow.div_ceil(2).min(COUNTS - 1),
            ]));
            found(self.options(side, board));
        }
        self.position.features(side, found);
    }
}

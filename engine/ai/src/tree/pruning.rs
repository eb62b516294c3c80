//! How boldly a search passes over unpromising moves. Depths count sixteenths of a ply, and policy scores are in the
//! units of [`POLICY_PER_LOGIT`].

use super::{Candidate, PLY, Status};
use crate::net::POLICY_PER_LOGIT;
use crate::score::{PER_LOGIT, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pruning {
    /// How far an estimate may move with each ply. A node further than that above its window is not searched.
    pub futility_margin: Score,
    /// Moves tried at the last ply, and how many more for each ply above it.
    pub moves: (i32, i32),
    /// How far below the best policy score a move may be at the last ply, and how much further for each ply above it.
    pub policy_gap: (i32, i32),
    /// The depth lost for each unit of log2(depth) × log2(place in the order).
    pub late_reduction: i32,
    /// The depth lost for each logit of policy score below the best.
    pub policy_reduction: i32,
    /// The most policy score that a move gains or loses by its record elsewhere in the search.
    pub history: i32,
    pub refinements: Refinements,
}

/// What a search can add when it has a large network to trust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refinements {
    /// The depth that a move costs in a quiet position, under a threat, and when it is forced.
    pub quiet_cost: i32,
    pub threatened_cost: i32,
    pub forced_cost: i32,
    /// The further cost for each logit of doubt about which move is best.
    pub doubt_cost: i32,
    /// The further cost at a deep node that the table knows nothing of.
    pub unknown_cost: i32,
    /// How far past the horizon a threat is still answered.
    pub threatened_reach: i32,
    /// A later move is skipped if its reduction takes it this far past the horizon.
    pub reach: i32,
    /// The depth that the futility margin has even at the horizon.
    pub futility_depth: i32,
    /// Above this, an estimate is too rough to prune by.
    pub most_pruned_depth: i32,
    /// The margin for a node that stands below its window, in sixteenths of the futility margin.
    pub razor: i32,
    /// The depth that later moves lose for each logit by which the estimate falls short of the window.
    pub shortfall_reduction: i32,
    /// The depth that later moves win back on the principal line.
    pub principal_bonus: i32,
    /// The policy score gained by the last move to refute at this ply, and by the last to refute the same move.
    pub killer: i32,
    pub counter: i32,
    /// After each depth, a threat search gets one node for this many that the depth took.
    pub threat_search_share: i32,
}

impl Refinements {
    pub const NONE: Refinements = Refinements {
        quiet_cost: PLY,
        threatened_cost: PLY,
        forced_cost: 0,
        doubt_cost: 0,
        unknown_cost: 0,
        threatened_reach: 0,
        reach: 10_000 * PLY,
        futility_depth: PLY * 3 / 8,
        most_pruned_depth: 5 * PLY,
        razor: 32,
        shortfall_reduction: 0,
        principal_bonus: 0,
        killer: 0,
        counter: 0,
        threat_search_share: 11,
    };

    pub fn cost(&self, status: Status) -> i32 {
        match status {
            Status::Forced => self.forced_cost,
            Status::Threatened => self.threatened_cost,
            _ => self.quiet_cost,
        }
    }

    /// What every later move loses at a node whose estimate is this far below its window.
    pub fn for_shortfall(&self, shortfall: Score) -> i32 {
        self.shortfall_reduction * shortfall.clamp(-2 * PER_LOGIT, 3 * PER_LOGIT) / PER_LOGIT
    }

    /// `top` is the best of the moves' policy scores.
    pub fn for_doubt(&self, moves: &[Candidate], top: i32) -> i32 {
        if self.doubt_cost == 0 {
            return 0;
        }
        const RANGE: i32 = 1 << 12;
        // A move's odds against the best fall by e for each logit, as (1 - gap / 8) ^ 8 nearly does.
        let odds = |gap: i32| {
            let square = |share: i32| share * share / RANGE;
            square(square(square((RANGE - gap * (RANGE / 8 / POLICY_PER_LOGIT)).max(0))))
        };
        let total: i32 = moves.iter().map(|listed| odds(top - listed.policy())).sum();
        // A doubling is 0.69 logits.
        self.doubt_cost * (log2_sixteenths(total) - log2_sixteenths(RANGE)) * 69 / 1_600
    }
}

impl Pruning {
    pub const NONE: Pruning = Pruning {
        futility_margin: 100_000,
        moves: (10_000, 0),
        policy_gap: (100_000, 0),
        late_reduction: 0,
        policy_reduction: 0,
        history: 256,
        refinements: Refinements::NONE,
    };

    /// The depth that a move loses for coming after `tried` others, with a policy score `gap` below the best.
    pub fn reduction(&self, depth: i32, tried: usize, gap: i32) -> i32 {
        let lateness = log2_sixteenths(depth / PLY + 1) * log2_sixteenths(tried as i32 + 1);
        self.late_reduction * lateness / 256 + self.policy_reduction * gap / POLICY_PER_LOGIT
    }
}

/// Straight lines between the powers of two. Integers give the same on every machine.
fn log2_sixteenths(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    16 * whole as i32 + (number.max(1) << 4 >> whole) - 16
}

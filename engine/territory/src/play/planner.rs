//! Tries several scripted turns, plays each forward, and takes the one that ends best.

use throughline_rules::Rng;

use super::Priorities;
use crate::{Action, Contract, Kind, Position, Side};

const DECIDED: i32 = 1_000;
pub(super) const STEADY_NOISE: u32 = 2;
const VARIED_NOISE: u32 = 8;
/// What a hunter gives for each node that is cut off, in each position that it looks at.
const QUARRY: i32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planner {
    pub plans: u32,
    /// In single turns.
    pub lookahead: u32,
}

/// How much better a side stands than the other.
pub fn value(contract: &Contract, position: &Position, side: Side) -> i32 {
    if let Some(outcome) = position.outcome {
        return if outcome.winner == side { DECIDED } else { -DECIDED };
    }
    let total = |side: Side| {
        let supplied = position.supplied(side);
        let theirs = position.owned(side.other());
        let splits = contract.offer.kind == Kind::Severance;
        let groups = if splits {
            position.group_count(&contract.board, side.other()) as u32
        } else {
            0
        };
        4 * position.owned(side).len()
            + 6 * supplied.len()
            + 4 * (position.contested & theirs).len()
            + supplied.iter().map(|node| u32::from(position.level(node))).sum::<u32>()
            + u32::from(position.next_pool(side) + 10 * position.streaks[side as usize])
            + 40 * groups
    };
    total(side) as i32 - total(side.other()) as i32
}

impl Planner {
    pub const GREEDY: Planner = Planner { plans: 1, lookahead: 0 };
    pub const LIGHT: Planner = Planner { plans: 6, lookahead: 2 };
    pub const SEARCH: Planner = Planner {
        plans: 24,
        lookahead: 4,
    };

    /// The rest of the mover's turn, with the wait that ends it. The plans take the tempers by turns.
    pub fn plan(self, contract: &Contract, position: &Position, tempers: &[Priorities], rng: &mut Rng) -> Vec<Action> {
        let future = Rng::new(rng.next_u64());
        let mut best = (i32::MIN, Vec::new());
        for (number, &priorities) in (0..self.plans).zip(tempers.iter().cycle()) {
            let mut after = *position;
            let mut actions = Vec::new();
            let noise = if number == 0 { STEADY_NOISE } else { VARIED_NOISE };
            priorities.play_turn(contract, &mut after, noise, rng, &mut |action| actions.push(action));
            let worth = self.judge(contract, after, position.mover, tempers[0], future.clone());
            best = if worth > best.0 { (worth, actions) } else { best };
        }
        best.1
    }

    /// Every plan meets the same `future`, so that luck does not choose between them.
    fn judge(
        self,
        contract: &Contract,
        mut position: Position,
        side: Side,
        priorities: Priorities,
        mut future: Rng,
    ) -> i32 {
        if position.outcome.is_some_and(|outcome| outcome.winner == side) {
            return i32::MAX;
        }
        let quarry = |position: &Position| {
            if priorities.hunts {
                position.cut_off(side.other()).len() as i32
            } else {
                0
            }
        };
        let mut earlier = position;
        let mut cut = quarry(&position);
        for _ in 0..self.lookahead {
            earlier = position;
            let own = if position.mover == side && priorities.hunts {
                priorities
            } else {
                Priorities::BASELINE
            };
            own.play_turn(contract, &mut position, STEADY_NOISE, &mut future, &mut drop);
            cut += quarry(&position);
        }
        value(contract, &earlier, side) + value(contract, &position, side) + QUARRY * cut
    }
}

//! How a contract is won.

use crate::{Board, Contract, Kind, Position, Side};

pub const HOLDING_CHECKS: u8 = 3;
pub const SCORED_ROUNDS: u8 = 10;
/// The most supplied nodes that a besieged opponent has.
pub const SIEGE_NODES: u32 = 5;
pub const SPLIT_GROUPS: usize = 3;
const MAPPED_NODES: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Dominance,
    Siege,
    Split,
    Score,
    OutOfTurns,
    Resigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Side,
    pub reason: Reason,
}

impl Contract {
    /// What wins for a side before the last turn.
    pub fn goal(&self, side: Side) -> Option<Reason> {
        match (self.offer.kind, side) {
            (Kind::Marathon, _) => None,
            (Kind::Severance, _) => Some(Reason::Split),
            (Kind::Encirclement, Side::Player) => Some(Reason::Siege),
            _ => Some(Reason::Dominance),
        }
    }

    /// The supplied nodes that make dominance for a side.
    pub fn dominance(&self, side: Side) -> u32 {
        match (self.offer.kind, side) {
            (Kind::Training, _) => crate::training::GOAL,
            (Kind::Mapping, Side::Player) => MAPPED_NODES,
            _ => (3 * self.board.size()).div_ceil(4),
        }
    }

    /// The first turn that adds to the score, if the score decides at the limit.
    pub fn scored_from(&self) -> Option<u8> {
        matches!(self.offer.kind, Kind::Control | Kind::Doctrine | Kind::Marathon)
            .then(|| self.limit.saturating_sub(SCORED_ROUNDS) + 1)
    }
}

impl Position {
    /// Of the other nodes that touch the opponent's supplied ones: how many the player owns, and how many a siege needs.
    pub fn ring(&self, board: &Board) -> (u32, u32) {
        let inside = self.supplied(Side::Opponent);
        let ring = board.around(inside) - inside;
        ((ring & self.owned(Side::Player)).len(), (3 * ring.len()).div_ceil(4))
    }

    pub fn group_count(&self, board: &Board, side: Side) -> usize {
        board.groups(self.owned(side)).count()
    }

    pub fn meets_goal(&self, contract: &Contract, side: Side) -> bool {
        match contract.goal(side) {
            Some(Reason::Dominance) => self.supplied(side).len() >= contract.dominance(side),
            Some(Reason::Split) => self.group_count(&contract.board, side.other()) >= SPLIT_GROUPS,
            Some(Reason::Siege) => {
                let (held, needed) = self.ring(&contract.board);
                self.supplied(Side::Opponent).len() <= SIEGE_NODES && held >= needed
            }
            _ => false,
        }
    }

    /// The first turn on which a side's goal could win, if it is met from now on.
    pub fn earliest_win(&self, contract: &Contract, side: Side) -> u8 {
        let still_needed = contract.checks.saturating_sub(self.streaks[side as usize]);
        self.turn.max(contract.from).saturating_add(still_needed) - 1
    }

    /// Whether a side loses whatever is played from here, short of giving up.
    pub fn cannot_win(&self, contract: &Contract, side: Side) -> bool {
        if contract.goal(side).is_some() && self.earliest_win(contract, side) <= contract.limit {
            return false;
        }
        let Some(from) = contract.scored_from() else {
            return side == Side::Player;
        };
        // At best it has every node but the other core, in each round that is still to be scored.
        let rounds = u32::from((contract.limit + 1).saturating_sub(self.turn.max(from)));
        let [own, other] = [side, side.other()].map(|side| u32::from(self.scores[side as usize]));
        own + rounds * (contract.board.size() - 2) + u32::from(side == Side::Opponent) <= other
    }

    pub(crate) fn judge_round(&mut self, contract: &Contract) {
        let is_scored = contract.scored_from().is_some_and(|from| self.turn >= from);
        for side in Side::BOTH {
            let holds = self.turn >= contract.from && self.meets_goal(contract, side);
            self.streaks[side as usize] = if holds { self.streaks[side as usize] + 1 } else { 0 };
            self.scores[side as usize] += if is_scored { self.supplied(side).len() as u16 } else { 0 };
        }
        let held = Side::BOTH
            .into_iter()
            .find(|&side| self.streaks[side as usize] >= contract.checks);
        let (winner, reason) = match held.and_then(|side| Some((side, contract.goal(side)?))) {
            Some(won) => won,
            None if self.turn < contract.limit => return,
            None if !is_scored => (Side::Opponent, Reason::OutOfTurns),
            None if self.scores[0] > self.scores[1] => (Side::Player, Reason::Score),
            None => (Side::Opponent, Reason::Score),
        };
        self.outcome = Some(Outcome { winner, reason });
    }
}

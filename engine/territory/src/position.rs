//! The state of play, and the rules for changing it.

use crate::contract::Purpose;
use crate::nodes::MAX_NODES;
use crate::{Action, ActionError, Board, Contract, Kind, Node, Nodes, Outcome, Reason, Side, Verb};

pub const MAX_LEVEL: u8 = 3;
const SCOUTING_GAP: u8 = 5;
const FIREWALL_ROUNDS: u8 = 5;
/// By defence.
const CONTEST_COSTS: [u8; 5] = [1, 2, 2, 3, 3];
const CAPTURE_COSTS: [u8; 5] = [1, 1, 2, 2, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    owned: [Nodes; 2],
    supplied: [Nodes; 2],
    levels: [u8; MAX_NODES],
    /// Gained this turn, and so no source yet.
    pub fresh: Nodes,
    /// Marked by the side that does not own them.
    pub contested: Nodes,
    /// The mover's contests from its last turn.
    pub ripe: Nodes,
    pub braced: Nodes,
    pub turn: u8,
    pub mover: Side,
    /// The mover's actions left.
    pub pool: u8,
    /// Whether each side left an action unspent when it last ended a turn.
    has_saved: [bool; 2],
    has_acted: bool,
    pub scouted_on: Option<u8>,
    /// The node whose levels a firewall event took as this round began.
    pub breached: Option<Node>,
    pub streaks: [u8; 2],
    pub scores: [u16; 2],
    pub outcome: Option<Outcome>,
}

impl Position {
    pub fn start(contract: &Contract) -> Position {
        let owned = Side::BOTH.map(|side| contract.board.start(side));
        let mut position = Position {
            owned,
            supplied: owned,
            levels: [0; MAX_NODES],
            fresh: Nodes::NONE,
            contested: Nodes::NONE,
            ripe: Nodes::NONE,
            braced: Nodes::NONE,
            turn: 1,
            mover: Side::Player,
            pool: contract.allowance(Side::Player, 1),
            has_saved: [false; 2],
            has_acted: false,
            scouted_on: None,
            breached: None,
            streaks: [0; 2],
            scores: [0; 2],
            outcome: None,
        };
        position.resupply(&contract.board);
        position
    }

    pub fn owned(&self, side: Side) -> Nodes {
        self.owned[side as usize]
    }

    pub fn supplied(&self, side: Side) -> Nodes {
        self.supplied[side as usize]
    }

    pub fn cut_off(&self, side: Side) -> Nodes {
        self.owned(side) - self.supplied(side)
    }

    pub fn owner(&self, node: Node) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.owned(side).has(node))
    }

    pub fn level(&self, node: Node) -> u8 {
        self.levels[node.index()]
    }

    pub fn defence(&self, board: &Board, node: Node) -> u8 {
        match (self.owner(node), self.level(node)) {
            (Some(owner), level @ 1..) if self.supplied(owner).has(node) => {
                level + u8::from((board.neighbours(node) & self.owned(owner)).len() >= 2)
            }
            _ => 0,
        }
    }

    /// What it would cost now, whether or not it is allowed.
    pub fn cost(&self, board: &Board, verb: Verb, node: Node) -> u8 {
        match verb {
            Verb::Claim | Verb::Fortify => 1,
            Verb::Contest => CONTEST_COSTS[usize::from(self.defence(board, node))],
            Verb::Capture => {
                let brace = if self.braced.has(node) { board.brace } else { 0 };
                CAPTURE_COSTS[usize::from(self.defence(board, node))] + brace
            }
        }
    }

    /// The actions that a side can count on for its next turn. A slip or an extra action shows only when that begins.
    pub fn next_pool(&self, side: Side) -> u8 {
        3 + u8::from(self.has_saved[side as usize])
    }

    /// A node's state leaves the mover only one thing to try on it.
    pub fn verb_for(&self, node: Node) -> Verb {
        match self.owner(node) {
            None => Verb::Claim,
            Some(owner) if owner == self.mover => Verb::Fortify,
            Some(_) if self.contested.has(node) => Verb::Capture,
            Some(_) => Verb::Contest,
        }
    }

    pub fn sources(&self) -> Nodes {
        self.supplied(self.mover) - self.fresh
    }

    /// The first turn on which the player may scout.
    pub fn next_scouting(&self) -> u8 {
        self.scouted_on.map_or(1, |turn| turn + SCOUTING_GAP)
    }

    /// Returns the action's cost.
    pub fn check(&self, board: &Board, action: Action) -> Result<u8, ActionError> {
        let (verb, node) = match action {
            _ if self.outcome.is_some() => return Err(ActionError::Over),
            Action::Scout if self.mover != Side::Player || self.has_acted || self.turn < self.next_scouting() => {
                return Err(ActionError::CannotScout);
            }
            Action::Scout | Action::Wait | Action::Resign => return Ok(0),
            Action::On(verb, node) => (verb, node),
        };
        let error = match verb {
            _ if !board.nodes().has(node) || verb != self.verb_for(node) => ActionError::WrongVerb,
            _ if board.is_core(node) => ActionError::Core,
            Verb::Fortify if !self.supplied(self.mover).has(node) => ActionError::CutOff,
            Verb::Fortify if self.level(node) == MAX_LEVEL => ActionError::FullyFortified,
            Verb::Capture if !self.ripe.has(node) => ActionError::NotRipe,
            Verb::Claim | Verb::Contest | Verb::Capture if !board.neighbours(node).touches(self.sources()) => {
                ActionError::NoSource
            }
            Verb::Claim | Verb::Contest | Verb::Capture
                if board.is_firewall(node) && (board.neighbours(node) & self.sources()).len() < 2 =>
            {
                ActionError::Firewall
            }
            _ => {
                return Some(self.cost(board, verb, node))
                    .filter(|&cost| cost <= self.pool)
                    .ok_or(ActionError::TooDear);
            }
        };
        Err(error)
    }

    /// All that the mover can do to nodes.
    pub fn choices(&self, board: &Board) -> impl Iterator<Item = (Verb, Node)> {
        let in_reach = board.around(self.sources()) | self.supplied(self.mover);
        let tried = in_reach.iter().map(|node| (self.verb_for(node), node));
        tried.filter(|&(verb, node)| self.check(board, Action::On(verb, node)).is_ok())
    }

    pub fn play(&mut self, contract: &Contract, action: Action) -> Result<(), ActionError> {
        self.pool -= self.check(&contract.board, action)?;
        match action {
            Action::On(verb, node) => self.change(&contract.board, verb, node),
            Action::Scout => self.scouted_on = Some(self.turn),
            Action::Wait => self.end_turn(contract),
            Action::Resign => {
                self.outcome = Some(Outcome {
                    winner: self.mover.other(),
                    reason: Reason::Resigned,
                })
            }
        }
        Ok(())
    }

    /// Does it for nothing, and with no check.
    pub(crate) fn change(&mut self, board: &Board, verb: Verb, node: Node) {
        self.has_acted = true;
        match verb {
            Verb::Contest => self.contested = self.contested | node,
            Verb::Fortify => {
                self.levels[node.index()] += 1;
                self.braced = self.braced | (self.contested & node.into());
            }
            Verb::Claim | Verb::Capture => {
                self.owned = self.owned.map(|nodes| nodes - node);
                self.owned[self.mover as usize] = self.owned(self.mover) | node;
                self.levels[node.index()] = 0;
                self.fresh = self.fresh | node;
                self.end_contests(node.into());
                self.resupply(board);
            }
        }
    }

    fn resupply(&mut self, board: &Board) {
        self.supplied = Side::BOTH.map(|side| board.flood(board.core(side), self.owned(side)));
    }

    fn end_contests(&mut self, nodes: Nodes) {
        self.contested = self.contested - nodes;
        self.ripe = self.ripe - nodes;
        self.braced = self.braced - nodes;
    }

    fn end_turn(&mut self, contract: &Contract) {
        self.end_contests(self.ripe);
        self.has_saved[self.mover as usize] = self.pool > 0;
        self.fresh = Nodes::NONE;
        self.has_acted = false;
        self.pool = 0;
        if self.mover == Side::Opponent {
            self.judge_round(contract);
        }
        if self.outcome.is_none() {
            self.turn += u8::from(self.mover == Side::Opponent);
            self.ripe = self.contested & self.owned(self.mover);
            self.mover = self.mover.other();
            self.pool = contract.allowance(self.mover, self.turn) + u8::from(self.has_saved[self.mover as usize]);
            if self.mover == Side::Player && contract.offer.kind == Kind::Mapping {
                self.run_firewall(contract);
            }
        }
    }

    fn run_firewall(&mut self, contract: &Contract) {
        self.breached = None;
        if self.turn.is_multiple_of(FIREWALL_ROUNDS) {
            let fortified = Vec::from_iter(contract.board.nodes().iter().filter(|&node| self.level(node) > 0));
            self.breached = contract
                .offer
                .rng(Purpose::Firewall, self.turn)
                .pick(&fortified)
                .copied();
            if let Some(node) = self.breached {
                self.levels[node.index()] = 0;
            }
        }
    }

    /// The other nodes of `side` that would lose supply if it lost these.
    pub fn cut_by(&self, board: &Board, side: Side, lost: Nodes) -> Nodes {
        let left = self.supplied(side) - lost;
        left - board.flood(board.core(side), left)
    }

    /// A side's nodes whose loss would cut off another.
    pub fn bridges(&self, board: &Board, side: Side) -> Nodes {
        let nodes = (self.supplied(side) - board.core(side)).iter();
        nodes
            .filter(|&node| !self.cut_by(board, side, node.into()).is_empty())
            .collect()
    }
}

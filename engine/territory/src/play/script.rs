//! Scores each legal action, and plays the best until none is worth anything.

use throughline_rules::Rng;

use crate::board::USUAL_BRACE;
use crate::{Action, Contract, Kind, Node, Nodes, Position, Side, Verb};

const CAPTURE: i32 = 40;
/// What fortifying is worth less by, away from the front.
const REAR: i32 = 8;
/// Lower than any noise can lift.
const NEVER: i32 = -100;
/// Nodes fewer edges than this from a core.
const HEARTLAND: i32 = 3;
/// What a hunter gives for each edge nearer to the other core.
const THRUST: i32 = 3;

/// What a side cares for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Priorities {
    pub claim: i32,
    pub attack: i32,
    pub fortify: i32,
    pub brace: i32,
    /// For each node that an attack would cut off.
    pub cut: i32,
    /// Whether it drives at the other core, looks for two nodes that cut supply together, and lets outlying nodes go.
    pub hunts: bool,
}

impl Priorities {
    pub const BASELINE: Priorities = Priorities::new(20, 16, 6, 4, 2);

    pub(crate) const fn new(claim: i32, attack: i32, fortify: i32, brace: i32, cut: i32) -> Priorities {
        Priorities {
            claim,
            attack,
            fortify,
            brace,
            cut,
            hunts: false,
        }
    }

    pub fn score(self, contract: &Contract, position: &Position, verb: Verb, node: Node) -> i32 {
        let board = &contract.board;
        let side = position.mover;
        let around = board.neighbours(node);
        let cost = |verb| i32::from(position.cost(board, verb, node));
        let depth = |owner: Side| board.distance(board.core(owner), node) as i32;
        let attack = || {
            let thrust = if self.hunts {
                THRUST * (HEARTLAND - depth(side.other()))
            } else {
                0
            };
            (around & position.owned(side)).len() as i32 + self.cut * self.harm(contract, position, node) + thrust
        };
        let can_be_braced = (position.contested - position.braced).has(node);
        match verb {
            Verb::Claim => self.claim + around.len() as i32,
            Verb::Contest => self.attack - 2 * (cost(Verb::Contest) + cost(Verb::Capture)) + attack(),
            Verb::Capture => CAPTURE - 2 * cost(Verb::Capture) + attack(),
            Verb::Fortify if self.hunts => {
                let is_vital = || depth(side) < HEARTLAND || !position.cut_by(board, side, node.into()).is_empty();
                if can_be_braced && is_vital() { self.brace } else { NEVER }
            }
            Verb::Fortify => {
                let place = match around.touches(position.owned(side.other())) {
                    true if can_be_braced => self.brace,
                    // Where a brace counts for much, a level is best kept for one, except by those who wall in their rear too.
                    true if board.brace > USUAL_BRACE && self.fortify <= REAR => -REAR,
                    true => 0,
                    false => -REAR,
                };
                self.fortify + place - 2 * i32::from(position.level(node))
            }
        }
    }

    /// What the loss of a node would do to the other side's supply.
    fn harm(self, contract: &Contract, position: &Position, node: Node) -> i32 {
        let board = &contract.board;
        let enemy = position.mover.other();
        if contract.offer.kind == Kind::Severance {
            return 2
                * (board.groups(position.owned(enemy) - node).count() as i32
                    - position.group_count(board, enemy) as i32);
        }
        let cut = |lost: Nodes| position.cut_by(board, enemy, lost).len() as i32;
        if !self.hunts {
            return cut(node.into());
        }
        let is_in_reach = board.around(position.supplied(position.mover) | node);
        let partners = (is_in_reach & position.supplied(enemy)) - board.core(enemy) - node;
        let together = |partner: Node| {
            let added = cut(Nodes::from(node) | partner) - cut(partner.into());
            if position.contested.has(partner) {
                added
            } else {
                added / 2
            }
        };
        partners.iter().map(together).fold(cut(node.into()), i32::max)
    }

    /// The actions worth taking, the best first.
    pub fn ranked(self, contract: &Contract, position: &Position) -> Vec<Action> {
        let scored = position
            .choices(&contract.board)
            .map(|(verb, node)| (-self.score(contract, position, verb, node), Action::On(verb, node)));
        let mut scored = Vec::from_iter(scored.filter(|&(negated, _)| negated < 0));
        scored.sort_unstable();
        scored.into_iter().map(|(_, action)| action).collect()
    }

    /// Plays out the mover's turn, and tells `note` of each action.
    pub fn play_turn(
        self,
        contract: &Contract,
        position: &mut Position,
        noise: u32,
        rng: &mut Rng,
        note: &mut dyn FnMut(Action),
    ) {
        loop {
            let mut best = (0, Action::Wait);
            for (verb, node) in position.choices(&contract.board) {
                let score = self.score(contract, position, verb, node) + rng.below(noise + 1) as i32;
                best = if score > best.0 {
                    (score, Action::On(verb, node))
                } else {
                    best
                };
            }
            if position.play(contract, best.1).map(|()| note(best.1)).is_err() || best.1 == Action::Wait {
                return;
            }
        }
    }
}

/// The end of a game that two scripts play on.
pub fn playout(
    contract: &Contract,
    mut position: Position,
    tempers: [Priorities; 2],
    noise: u32,
    rng: &mut Rng,
) -> Position {
    while position.outcome.is_none() {
        tempers[position.mover as usize].play_turn(contract, &mut position, noise, rng, &mut drop);
    }
    position
}

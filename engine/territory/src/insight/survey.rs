//! Readings of one position.

use crate::play::Priorities;
use crate::{Action, Board, Contract, MAX_LEVEL, Node, Nodes, Position, Side, Verb};

/// The nodes joined to this one that have its owner or, like it, none.
pub fn region(board: &Board, position: &Position, node: Node) -> Nodes {
    board.flood(
        node,
        board
            .nodes()
            .iter()
            .filter(|&other| position.owner(other) == position.owner(node))
            .collect(),
    )
}

/// From −100, all the opponent's, to 100. A supplied node's pull grows with its level, and halves with each edge.
pub fn influence(board: &Board, position: &Position, node: Node) -> i32 {
    let [own, theirs] = Side::BOTH.map(|side| {
        let pull = |ring: Nodes| {
            (ring & position.supplied(side))
                .iter()
                .map(|near| 2 + i32::from(position.level(near)))
        };
        board
            .rings(node.into())
            .zip([8, 4, 2, 1])
            .map(|(ring, weight)| weight * pull(ring).sum::<i32>())
            .sum::<i32>()
    });
    100 * (own - theirs) / (own + theirs + 8)
}

/// The actions that the other side, or for a neutral node either side, must still spend to take it. A core has no price.
pub fn price(board: &Board, position: &Position, node: Node) -> Option<u8> {
    let cost = |verb| position.cost(board, verb, node);
    match position.owner(node) {
        _ if board.is_core(node) => None,
        None => Some(cost(Verb::Claim)),
        Some(_) => Some(
            cost(Verb::Capture)
                + if position.contested.has(node) {
                    0
                } else {
                    cost(Verb::Contest)
                },
        ),
    }
}

/// All that taking a node comes to, before the first action is spent on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assault {
    pub contest: u8,
    pub capture: u8,
    /// The capture's cost if the owner fortifies it once in between. `None` if it cannot.
    pub braced: Option<u8>,
    pub cuts: Nodes,
}

impl Assault {
    pub fn on(board: &Board, position: &Position, node: Node) -> Option<Assault> {
        let owner = position.owner(node).filter(|_| !board.is_core(node))?;
        let can_brace = position.supplied(owner).has(node) && position.level(node) < MAX_LEVEL;
        let braced = can_brace.then(|| {
            let mut after = *position;
            after.change(board, Verb::Contest, node);
            after.change(board, Verb::Fortify, node);
            after.cost(board, Verb::Capture, node)
        });
        Some(Assault {
            contest: position.cost(board, Verb::Contest, node),
            capture: position.cost(board, Verb::Capture, node),
            braced,
            cuts: position.cut_by(board, owner, node.into()),
        })
    }
}

/// The way from one set of nodes to another on which the player would spend least, and what that is. Neither end is paid for.
pub fn cheapest_path(board: &Board, position: &Position, from: Nodes, to: Nodes) -> Option<(Vec<Node>, u32)> {
    let mut open = Vec::from_iter(from.iter().map(|node| (vec![node], 0)));
    let mut seen = from;
    loop {
        let cheapest = (0..open.len()).min_by_key(|&index| (open[index].1, open[index].0.len()))?;
        let (path, spent) = open.swap_remove(cheapest);
        let last = *path.last()?;
        if to.has(last) {
            return Some((path, spent));
        }
        // A node costs the same from any side, so the first way to it is the best.
        for next in (board.neighbours(last) - seen).iter() {
            let toll = if (position.owned(Side::Player) | to).has(next) {
                Some(0)
            } else {
                price(board, position, next)
            };
            open.extend(toll.map(|toll| ([path.as_slice(), &[next]].concat(), spent + u32::from(toll))));
            seen = seen | next;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The best thing to do now.
    Best(Verb),
    /// It is allowed, but this is better.
    Rather(Verb, Node),
    Reconnect,
    /// It is a bridge, which a second route would relieve.
    Bypass,
    CaptureNextTurn,
    Leave,
}

impl Advice {
    pub fn about(contract: &Contract, position: &Position, node: Node) -> Advice {
        let board = &contract.board;
        let verb = position.verb_for(node);
        let is_allowed = position.mover == Side::Player && position.check(board, Action::On(verb, node)).is_ok();
        match Priorities::BASELINE.ranked(contract, position).first() {
            Some(&Action::On(_, best)) if is_allowed && best == node => Advice::Best(verb),
            _ if position.cut_off(Side::Player).has(node) => Advice::Reconnect,
            _ if (position.contested - position.ripe).has(node) && position.owner(node) == Some(Side::Opponent) => {
                Advice::CaptureNextTurn
            }
            _ if position.bridges(board, Side::Player).has(node) => Advice::Bypass,
            Some(&Action::On(better, other)) if is_allowed => Advice::Rather(better, other),
            _ => Advice::Leave,
        }
    }
}

//! Whether a side wins within so many plies. Unlike a search, this leaves out no move that could change the answer, so a
//! "no" is as sure as a "yes".

use std::collections::HashMap;

use throughline_rules::{Mark, Position};

use crate::Model;
use crate::net::Described;
use crate::plain::Plain;
use crate::scene::{ArenaUse, Scene};
use crate::score::plies_to_end;
use crate::tree::{Arena, Status};

/// For games in which sides alternate and nobody has a bomb or a wall.
pub struct Horizon {
    nodes_left: u64,
}

struct Asking<'a> {
    horizon: &'a mut Horizon,
    /// By an arena's key, which means nothing to another arena, and the plies left.
    known: HashMap<(u64, u32), bool>,
    winner: usize,
    plies: u32,
    /// The arena's status shows every win within this many plies, but for one that begins with a block.
    foresight: u32,
}

impl Horizon {
    /// All its questions together may take this many nodes.
    pub fn new(nodes: u64) -> Horizon {
        Horizon { nodes_left: nodes }
    }

    /// `None` if the nodes ran out.
    pub fn wins_within(&mut self, position: &Position, winner: Mark, plies: u32) -> Option<bool> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner == Some(position.holder(winner)));
        }
        let model = Model::of(position);
        let foresight = match model {
            Some(Model::Lines | Model::ShortLines | Model::Qubic) => 3,
            _ => model.is_some().into(),
        };
        let mut asking = Asking {
            horizon: self,
            known: HashMap::new(),
            winner: winner.index(),
            plies,
            foresight,
        };
        match model {
            Some(model) => Scene::new(position).in_arena(model, asking),
            None => asking.wins(&mut Plain::new(position, true), plies),
        }
    }
}

impl ArenaUse for Asking<'_> {
    type Result = Option<bool>;

    fn with(mut self, mut arena: impl Arena + Described) -> Option<bool> {
        self.wins(&mut arena, self.plies)
    }
}

impl Asking<'_> {
    fn wins(&mut self, arena: &mut dyn Arena, plies: u32) -> Option<bool> {
        self.horizon.nodes_left = self.horizon.nodes_left.checked_sub(1)?;
        let (status, is_attacker) = (arena.status(), arena.side() == self.winner);
        if let Status::Known(score) = status {
            return Some((score > 0) == is_attacker && plies_to_end(score).is_some_and(|needed| needed <= plies));
        }
        let shown = if status == Status::Forced {
            self.foresight.min(1)
        } else {
            self.foresight
        };
        let key = (arena.key(), plies);
        if let Some(&known) = if plies <= shown + u32::from(is_attacker && shown > 0) {
            Some(&false)
        } else {
            self.known.get(&key)
        } {
            return Some(known);
        }
        let (mut moves, mut wins) = (Vec::new(), !is_attacker);
        arena.list(status, &mut moves);
        // The best move usually settles it, so the others are sorted only if it does not.
        let best = (0..moves.len()).max_by_key(|&index| moves[index]).unwrap_or(0);
        moves.swap(0, best);
        for index in 0..moves.len() {
            if index == 1 {
                moves[1..].sort_unstable_by(|one, other| other.cmp(one));
            }
            arena.make(moves[index].code());
            wins = self.wins(arena, plies - 1)?;
            arena.unmake(moves[index].code());
            if wins == is_attacker {
                break;
            }
        }
        self.known.insert(key, wins);
        Some(wins)
    }
}

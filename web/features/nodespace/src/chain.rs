//! A contract of several stages. All that is done in it is a deed, so it can be resumed anywhere.

use throughline_progress::{Deed, Trail};
use throughline_territory::chain::SOLVED;
use throughline_territory::mapping::Mapping;
use throughline_territory::{Game, Offer};

pub(crate) struct Chain {
    seed: u64,
    trail: Trail,
    pub mapping: Mapping,
}

impl Chain {
    pub fn replay(seed: u64, trail: Trail, game: Option<&Game>) -> Chain {
        Chain {
            mapping: Mapping::replay(seed, &trail.steps, game),
            seed,
            trail,
        }
    }

    /// Its middle stage's game has the same.
    pub fn id(&self) -> u64 {
        self.trail.began
    }

    /// The middle stage's terms, as they stand.
    pub fn offer(&self) -> Offer {
        self.mapping
            .territory()
            .map_or_else(|| self.mapping.first.offer(), |stage| stage.offer)
    }

    pub fn game(&self) -> Option<&Game> {
        self.mapping.territory()?.game.as_ref()
    }

    /// With these further steps.
    pub fn deed(&self, more: &str) -> Deed {
        let trail = Trail {
            began: self.id(),
            steps: self.trail.steps.clone() + more,
        };
        let (solved, steps) = (trail.steps.matches(SOLVED).count() as u32, trail.steps.len() as u32);
        Deed::Chain {
            solved,
            steps,
            seed: self.seed,
            trail,
        }
    }

    /// The stage, and the puzzle at hand in it.
    pub fn current_puzzle(&self) -> Option<(usize, usize)> {
        self.mapping
            .locks()
            .filter(|locks| locks.current().is_some())
            .map(|locks| (self.mapping.stage(), locks.solved))
    }
}

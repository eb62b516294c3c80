//! A contract of several stages. All that is done in it is a fact, so it can be resumed anywhere.

use throughline_progress::{RunLog, SoloFact};
use throughline_territory::chain::SOLVED;
use throughline_territory::mapping::Mapping;
use throughline_territory::{Game, Offer};

pub(crate) struct Chain {
    seed: u64,
    run_log: RunLog,
    pub mapping: Mapping,
}

impl Chain {
    pub fn replay(seed: u64, run_log: RunLog, game: Option<&Game>) -> Chain {
        Chain {
            mapping: Mapping::replay(seed, &run_log.steps, game),
            seed,
            run_log,
        }
    }

    /// Its middle stage's game has the same.
    pub fn id(&self) -> u64 {
        self.run_log.began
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
    pub fn solo_fact(&self, more: &str) -> SoloFact {
        let run_log = RunLog {
            began: self.id(),
            steps: self.run_log.steps.clone() + more,
        };
        let solved = run_log.steps.matches(SOLVED).count() as u32;
        let steps = run_log.steps.len() as u32;
        SoloFact::Chain {
            solved,
            steps,
            seed: self.seed,
            run_log,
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

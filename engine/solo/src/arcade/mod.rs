//! The daily challenge, the gauntlet and runs. Each is replayed from a seed, so what a seed gives must never change.

mod challenge;
mod gauntlet;
mod relic;
mod run;

use throughline_progress::Verdict;
use throughline_rules::starts::scatter_rocks;
use throughline_rules::{Rng, Setup};

pub use challenge::Challenge;
pub use gauntlet::{Gauntlet, LIVES};
pub use relic::Relic;
pub use run::{FLOORS, LANES, Node, Phase, Room, Run};

/// How a run log writes a game.
pub fn step_of(verdict: Verdict) -> char {
    ['w', 'l', 'd'][verdict as usize]
}

fn set_up(word: &str, rng: &mut Rng) -> Setup {
    let mut setup: Setup = word.parse().expect("the arcade's setups are tested");
    if setup.mode.scatters_rocks {
        scatter_rocks(&mut setup, rng);
    }
    setup
}

//! What a player did, as facts that are written once, and the totals folded from them. No total is ever stored.

mod game;
mod profile;
mod puzzle;
mod totals;

pub use game::{Filter, GameFact, Opponent, Verdict, game_xp};
pub use profile::{Profile, Stamped};
pub use puzzle::PuzzleFact;
pub use totals::{Tally, Totals};

use serde::{Deserialize, Serialize};

/// One thing to save. Saving it twice is the same as saving it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// `key` is `kind/unique-id`; `value` is JSON that carries its own version.
    Fact {
        key: String,
        value: String,
    },
    Setting {
        key: String,
        value: Stamped,
    },
}

impl Entry {
    /// Tells this entry from every other that waits to be saved.
    pub fn id(&self) -> String {
        match self {
            Entry::Fact { key, .. } => key.clone(),
            Entry::Setting { key, value } => format!("setting/{key}/{}", value.stamp),
        }
    }
}

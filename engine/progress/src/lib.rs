//! What a player did, as facts that are written once, and the totals folded from them. No total is ever stored.

mod appraisal;
mod calendar;
mod career;
mod doctrine;
mod game;
mod ids;
mod profile;
mod puzzle;
mod puzzle_rating;
mod rank;
mod settlement;
mod solo_fact;
mod text_piece;
mod totals;
mod trends;

pub use appraisal::{Appraisal, Mistake};
pub use calendar::{Day, Streak};
pub use career::Career;
pub use doctrine::{Doctrine, Edit};
pub use game::{Filter, GameFact, GameSource, Opponent, Verdict, game_xp};
pub use ids::{ModeKey, PlayerTag};
pub use profile::{Profile, Stamped};
pub use puzzle::PuzzleFact;
pub use puzzle_rating::PuzzleRating;
pub use rank::{Rank, TOP_RANK};
pub use settlement::{Close, Settlement};
pub use solo_fact::{Attempt, RunLog, SoloFact};
pub use text_piece::TextPiece;
pub use totals::{Rivalry, Tally, Totals};
pub use trends::{CHARTED_WEEKS, Form, Trends};

use serde::{Deserialize, Serialize};

/// FNV-1a. Stored keys and ids are made with it, so it must never change.
pub fn hash(bytes: &[u8]) -> u64 {
    hash_on(0xcbf2_9ce4_8422_2325, bytes)
}

/// The hash of some earlier bytes and then these.
fn hash_on(earlier: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(earlier, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// One thing to save. Saving it twice is the same as saving it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// `key` is `kind/unique-id`; `value` is JSON that carries its own version. An [`Edit`] travels as one too.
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
    /// Whether it is a fact of a kind that this build knows, with a value that it cannot read.
    pub fn is_malformed(&self) -> bool {
        let Entry::Fact { key, value } = self else { return false };
        (GameFact::is_kind_of(key) && GameFact::read(key, value).is_none())
            || (PuzzleFact::is_kind_of(key) && PuzzleFact::read(key, value).is_none())
            || (Appraisal::is_kind_of(key) && Appraisal::read(key, value).is_none())
            || (SoloFact::is_kind_of(key) && SoloFact::read(value).is_none())
            || (TextPiece::is_kind_of(key) && TextPiece::read(value).is_none())
    }

    /// Tells this entry from every other that waits to be saved.
    pub fn id(&self) -> String {
        match self {
            Entry::Fact { key, .. } => key.clone(),
            Entry::Setting { key, value } => format!("setting/{key}/{}", value.stamp),
        }
    }
}

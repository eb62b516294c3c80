//! The fact that the player kept a missed win as a puzzle.

use serde::{Deserialize, Serialize};

use crate::{Entry, hash};

const KIND: &str = "puzzle/";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleFact {
    pub v: u32,
    /// When it was kept, in milliseconds since 1970.
    pub at: u64,
    /// The game up to and including the move that missed the win.
    pub line: String,
}

impl PuzzleFact {
    pub const VERSION: u32 = 1;

    pub(crate) fn is_kind_of(key: &str) -> bool {
        key.starts_with(KIND)
    }

    pub fn read(key: &str, value: &str) -> Option<PuzzleFact> {
        key.strip_prefix(KIND)?;
        serde_json::from_str(value)
            .ok()
            .filter(|fact: &PuzzleFact| fact.v == PuzzleFact::VERSION)
    }

    /// Its key is the line's hash, so keeping it on two devices keeps it once.
    pub fn entry(&self) -> Entry {
        Entry::Fact {
            key: format!("{KIND}{:016x}", hash(self.line.as_bytes())),
            value: serde_json::to_string(self).expect("a fact is plain data"),
        }
    }
}

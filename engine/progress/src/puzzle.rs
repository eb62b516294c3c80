//! The fact that the player kept a missed win as a puzzle.

use serde::{Deserialize, Serialize};

use crate::Entry;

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

    pub fn read(key: &str, value: &str) -> Option<PuzzleFact> {
        key.strip_prefix(KIND)?;
        serde_json::from_str(value).ok().filter(|fact: &PuzzleFact| fact.v == PuzzleFact::VERSION)
    }

    /// Its key is the line's FNV-1a hash, so keeping it on two devices keeps it once.
    pub fn entry(&self) -> Entry {
        let hash = self
            .line
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        Entry::Fact {
            key: format!("{KIND}{hash:016x}"),
            value: serde_json::to_string(self).expect("a fact is plain data"),
        }
    }
}

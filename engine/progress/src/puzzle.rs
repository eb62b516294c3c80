//! The fact that the player kept a missed win as a puzzle.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use crate::{Entry, hash};

const KIND: &str = "puzzle/";
/// The same value, for a puzzle that the player has deleted.
const DROPPED: &str = "dropped-puzzle/";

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

    fn stored(&self, kind: &str) -> Entry {
        Entry::Fact {
            key: format!("{kind}{:016x}-{:x}", hash(self.line.as_bytes()), self.at),
            value: serde_json::to_string(self).expect("a fact is plain data"),
        }
    }

    pub fn entry(&self) -> Entry {
        self.stored(KIND)
    }

    /// Deletes it, with any earlier keeping of the same line. It can be kept again later.
    pub fn deletion(&self) -> Entry {
        self.stored(DROPPED)
    }

    /// Those that stand among these keys and values, each line once and the newest first.
    pub fn kept<'a>(facts: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<PuzzleFact> {
        let mut all: Vec<(PuzzleFact, bool)> = Vec::new();
        for (key, value) in facts {
            let is_dropped = key.starts_with(DROPPED);
            all.extend(PuzzleFact::read(if is_dropped { KIND } else { key }, value).map(|fact| (fact, is_dropped)));
        }
        all.sort_unstable_by(|(one, is_dropped), (other, is_other_dropped)| {
            (other.at, is_other_dropped, &other.line).cmp(&(one.at, is_dropped, &one.line))
        });
        let mut lines = IndexSet::new();
        all.retain(|(fact, is_dropped)| lines.insert(fact.line.clone()) && !is_dropped);
        all.into_iter().map(|(fact, _)| fact).collect()
    }
}

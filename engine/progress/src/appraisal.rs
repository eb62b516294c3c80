//! The fact of how well the player did in one game, as the engine judged it.

use serde::{Deserialize, Serialize};
use throughline_rules::Seat;

use crate::{Entry, hash};

const KIND: &str = "appraisal/";
const VERSION: u32 = 1;

/// The plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    /// The reply wins at once.
    Unblocked,
    MissedWin,
    /// The reply begins a forced win.
    ForcedLoss,
    /// Much of the player's chances went, though nothing is proved.
    Drift,
}

impl Mistake {
    pub const ALL: [Mistake; 4] = [
        Mistake::Unblocked,
        Mistake::MissedWin,
        Mistake::ForcedLoss,
        Mistake::Drift,
    ];

    pub fn word(self) -> &'static str {
        ["unblocked", "missed-win", "forced-loss", "drift"][self as usize]
    }
}

/// It is far smaller than a saved review, so every game can have one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    v: u32,
    /// The hash of the game line.
    pub game: u64,
    /// The player's.
    pub seat: Seat,
    /// By seat.
    pub accuracy: [u8; 2],
    /// The player's, each with its ply from 0.
    pub mistakes: Vec<(usize, Mistake)>,
}

impl Appraisal {
    pub fn new(line: &str, seat: Seat, accuracy: [u8; 2], mistakes: Vec<(usize, Mistake)>) -> Appraisal {
        Appraisal {
            v: VERSION,
            game: hash(line.as_bytes()),
            seat,
            accuracy,
            mistakes,
        }
    }

    pub(crate) fn is_kind_of(key: &str) -> bool {
        key.starts_with(KIND)
    }

    /// `None` for a fact of another kind, or one that this build cannot read.
    pub fn read(key: &str, value: &str) -> Option<Appraisal> {
        key.strip_prefix(KIND)?;
        serde_json::from_str(value)
            .ok()
            .filter(|fact: &Appraisal| fact.v == VERSION)
    }

    pub fn entry(&self) -> Entry {
        Entry::Fact {
            key: format!("{KIND}{:016x}-{}", self.game, self.seat.index()),
            value: serde_json::to_string(self).expect("a fact is plain data"),
        }
    }
}

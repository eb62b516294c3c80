//! What a thinker is asked.

use serde::{Deserialize, Serialize};
use throughline_fair::Findings;
use throughline_rules::{Game, Seat};

use crate::object::Kind;
use crate::stub::Request;

/// Master needs more memory and time than a shared object should give.
pub(crate) const TOP_LEVEL: u8 = 5;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum ThinkerRequest {
    /// Answered with the move's word.
    Move { game: Game, level: u8, seed: u64 },
    /// The seat's first move from this ply on. Answered with [`Examined`].
    Examine {
        game: Game,
        seat: Seat,
        from: usize,
        findings: Findings,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Examined {
    /// `None` if no move was left to examine.
    pub ply: Option<usize>,
    pub findings: Findings,
}

/// The two are a convention for pairing, and not a measurement.
pub(crate) fn rating_of(level: u8) -> u32 {
    700 + 200 * u32::from(if level == 0 { 2 } else { level.min(6) })
}

pub(crate) fn level_for(rating: u64) -> u8 {
    (rating.saturating_sub(600) / 200).clamp(1, TOP_LEVEL.into()) as u8
}

impl Request for ThinkerRequest {
    const KIND: Kind = Kind::Thinker;
}

//! What a shard of the list of games to watch is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::PlayerTag;
use throughline_protocol::live::{Listed, MatchKind};

use crate::object::Kind;
use crate::stub::Request;

pub(crate) const SHOWN: usize = 30;

#[derive(Serialize, Deserialize)]
pub(crate) enum GalleryRequest {
    Put {
        listed: Box<Listed>,
        round: u32,
        is_over: bool,
    },
    /// A game that is not listed has begun or ended. `key` does not lead to its code.
    Count {
        key: String,
        revision: u64,
        is_playing: bool,
    },
    Read,
    /// Answered with its [`Activity`].
    Survey,
    /// The player with this tag has deleted their account.
    Forget {
        tag: PlayerTag,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Activity {
    /// How many people are in a live game, listed or not.
    pub playing: u32,
    pub best: Vec<Listed>,
}

/// Ranked games come first, and then the higher ratings.
pub(crate) fn interest(listed: &Listed) -> u64 {
    let ratings: u32 = listed.players.iter().filter_map(|player| player.rating).sum();
    u64::from(ratings) + if listed.stakes == MatchKind::Ranked { 100_000 } else { 0 }
}

impl Request for GalleryRequest {
    const KIND: Kind = Kind::Gallery;
}

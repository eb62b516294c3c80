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
    Read,
    /// The player with this tag has deleted their account.
    Forget {
        tag: PlayerTag,
    },
}

/// Ranked games come first, and then the higher ratings.
pub(crate) fn interest(listed: &Listed) -> u64 {
    let ratings: u32 = listed.players.iter().filter_map(|player| player.rating).sum();
    u64::from(ratings) + if listed.stakes == MatchKind::Ranked { 100_000 } else { 0 }
}

impl Request for GalleryRequest {
    const KIND: Kind = Kind::Gallery;
}

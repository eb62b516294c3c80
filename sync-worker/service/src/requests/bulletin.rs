//! What the bulletin is told.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::ModeKey;
use throughline_protocol::lobby::Seek;

use crate::object::Kind;
use crate::stub::Request;

/// A queue in which anybody waits says so at least this often, so the bulletin need store none of it.
pub(crate) const REPEAT_MS: u64 = 4_000;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PostedSeek {
    pub seek: Seek,
    /// What pairing takes for their rating.
    pub strength: u64,
}

/// How one queue stands.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Posting {
    /// The few who have waited longest.
    pub seeks: Vec<PostedSeek>,
    pub waiting: u32,
    /// How many of them are not looking at the lobby.
    pub away: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Census {
    /// Those who are online and not playing.
    pub idle: u32,
    pub waiting: u32,
    /// `None` unless the games are being surveyed.
    pub playing: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum BulletinRequest {
    /// Answered with a [`Census`].
    Census,
    Post {
        queue: ModeKey,
        at: u64,
        posting: Posting,
    },
    /// These two are from a shard of the lobby. This one is answered with the digest.
    Viewers {
        shard: String,
        viewers: u64,
    },
    /// Somebody there wants to be told when a player is waiting.
    HasListeners {
        shard: String,
    },
}

impl Request for BulletinRequest {
    const KIND: Kind = Kind::Bulletin;
    const TAG: Option<&str> = Some("Bulletin");
}

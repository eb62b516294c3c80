//! What a shard of the lobby is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::{AccountId, PlayerTag};
use throughline_protocol::lobby::{LobbyNews, Seek};

use crate::object::Kind;
use crate::stub::Request;

/// All that the lobby shows.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Digest {
    /// A later one has a higher stamp.
    pub stamp: u64,
    pub seeks: Vec<Seek>,
    /// `None` until the bulletin has gathered it.
    pub news: Option<LobbyNews>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum LobbyRequest {
    /// These two are from the bulletin, which gives the shard its own name.
    Show { shard: String, digest: Box<Digest> },
    /// This player has been waiting for a while.
    Wanted { by: PlayerTag },
    /// Whom a viewer has blocked, or is blocked by.
    Shun { viewer: PlayerTag, hidden: Vec<PlayerTag> },
    /// Whether the account wants a push when somebody is waiting.
    Listen { account: AccountId, is_listening: bool },
}

impl Request for LobbyRequest {
    const KIND: Kind = Kind::Lobby;
    const TAG: Option<&str> = Some("Lobby");
}

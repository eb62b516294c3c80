//! What waits in an outbox.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::{AccountId, GameCode};

use crate::object::Object;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct OutboxMessage {
    /// `None` if it is not in the outbox.
    #[serde(skip)]
    pub id: Option<u64>,
    /// It is dropped if it fails.
    #[serde(skip)]
    pub is_fleeting: bool,
    /// `None` is a push service.
    pub to: Option<Object>,
    #[serde(rename = "order")]
    pub request: String,
    #[serde(rename = "sequel")]
    pub follow_up: Option<FollowUp>,
}

/// What to do with an answer.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum FollowUp {
    /// The match exists, so these sockets can be sent to it.
    Opened {
        code: GameCode,
        sockets: Vec<String>,
    },
    Rated {
        round: u32,
    },
    Thought {
        round: u32,
        ply: usize,
    },
    /// The account's inbox has said whether it still exists.
    Reached {
        account: AccountId,
    },
    /// Another queue has said whether it has a game for the player at this socket.
    Met {
        socket: String,
    },
    /// Answered with the bulletin's digest.
    Reported,
    Surveyed {
        gallery: String,
    },
    Glimpsed {
        code: GameCode,
    },
    Vouched,
    Claimed,
    /// A thinker has examined this side of a game from this ply on.
    Examined {
        account: AccountId,
        game: String,
        from: usize,
    },
    /// Answered with whether the subscription is dead. `subject` is its notice's.
    Pushed {
        endpoint: String,
        #[serde(default)]
        subject: String,
    },
}

//! What an inbox is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{AccountId, FriendCode, PlayerTag, TournamentId};
use throughline_protocol::live::State;
use throughline_protocol::social::{Presence, RelationshipChange, Sanction, Subscription};

use super::players::Entrant;
use crate::error::Result;
use crate::object::{Kind, Object};
use crate::stub::Request;

#[derive(Serialize, Deserialize)]
pub(crate) enum InboxRequest {
    /// These come from the gateway, for the account itself.
    Visit(Visit),
    Read {
        ids: Vec<u64>,
    },
    ChooseName {
        name: Option<String>,
    },
    Subscribe {
        device: String,
        subscription: Option<Subscription>,
    },
    #[serde(rename = "Wish")]
    ChangeRelationship {
        party: PlayerCard,
        wish: RelationshipChange,
    },
    /// The account is opening this game. Answered with the friend who has that code.
    Host {
        game: Object,
        is_mail: bool,
        friend: Option<FriendCode>,
    },
    /// Answered with a `Relationship`.
    TieTo {
        other: AccountId,
    },
    Chat(ChatRequest),
    Export,
    /// Answered with the id of each that may know the account.
    Tournaments,
    /// Has it ask the account for its name and devices, and whether it still exists.
    Verify {
        after_ms: u64,
    },
    /// Answered with a [`PlayerCard`], unless that account is blocked.
    Card {
        viewer: AccountId,
    },
    /// Answered with the tags of those who have blocked the account.
    Blockers,
    /// The same, with those whom it has blocked.
    Shunned,

    /// These are messages.
    Relate(FriendState),
    /// This player is waiting for a game.
    Wanted {
        by: PlayerTag,
    },
    Hear {
        from: Entrant,
        words: Words,
    },
    Game {
        state: Box<State>,
        traces: Vec<Object>,
    },
    Trace(Vec<Object>),
    ArenaBegun {
        id: TournamentId,
    },
    Restrain {
        stamp: u64,
        restraints: Restrictions,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ChatRequest {
    /// Unless the two share a room, they have to be friends.
    Say {
        to: Entrant,
        shares_room: bool,
        words: Words,
    },
    Read {
        tag: PlayerTag,
    },
    /// For a report. Unlike `Read`, it changes nothing.
    Quote {
        tag: PlayerTag,
    },
    Mute {
        tag: PlayerTag,
        is_muted: bool,
    },
    Delete {
        tag: PlayerTag,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Words {
    /// Chosen by the sender, to tell a second copy by.
    pub key: u32,
    pub text: String,
}

/// The answer to a message for an account that no longer exists.
pub(crate) const GONE: &str = "\"gone\"";

#[derive(Serialize, Deserialize)]
pub(crate) struct Visit {
    pub account: AccountId,
    pub name: Option<String>,
    pub device: String,
    /// Empty if it is not known.
    pub avatar: String,
    pub trace: Option<Object>,
}

/// What a visit is answered with.
#[derive(Serialize, Deserialize)]
pub(crate) struct Admission {
    pub entrant: Entrant,
    pub device: String,
    /// By tag.
    pub blocked: Vec<PlayerTag>,
    pub is_muted: bool,
    pub is_suspended: bool,
    /// By a moderator.
    pub is_renamed: bool,
}

impl Admission {
    pub fn unless_suspended(self) -> Result<Admission> {
        if self.is_suspended {
            Err(ApiError::Suspended)
        } else {
            Ok(self)
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlayerCard {
    pub code: FriendCode,
    pub entrant: Entrant,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Restrictions {
    pub sanctions: Vec<Sanction>,
    /// A serious flag awaits a decision. The player is not told.
    pub is_held: bool,
}

/// The whole of one side, so that only the latest matters. To the other player, a block looks like any parting.
#[derive(Serialize, Deserialize)]
pub(crate) struct FriendState {
    pub from: PlayerCard,
    pub stamp: u64,
    pub is_willing: bool,
    /// Only where a block is made or lifted.
    #[serde(default)]
    pub is_blocking: Option<bool>,
    pub presence: Presence,
}

impl Request for InboxRequest {
    const KIND: Kind = Kind::Inbox;
    const TAG: Option<&str> = Some("Inbox");
}

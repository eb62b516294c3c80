//! What a queue is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::{AccountId, GameCode, ModeKey, PlayerTag};

use super::players::Entrant;
use crate::object::Kind;
use crate::stub::Request;

/// The gap in rating that is accepted at once, and what each second of waiting adds.
const FIRST_GAP: u64 = 100;
const GAP_A_SECOND: u64 = 25;

/// How long the earlier of two players has to have waited before they are paired.
pub(crate) fn time_to_fit(rating: u64, other: u64) -> u64 {
    1_000 * rating.abs_diff(other).saturating_sub(FIRST_GAP).div_ceil(GAP_A_SECOND)
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Waiter {
    pub entrant: Entrant,
    pub socket: String,
    /// `casual/MODE` or `ranked/MODE`.
    pub path: String,
    /// The other modes that they would play.
    pub also: Vec<ModeKey>,
    pub rating: u64,
    pub since: u64,
    pub is_offered_bot: bool,
    /// The tags of those whom they have blocked, with spaces between.
    pub blocked: String,
    /// Whether their last pairing came to nothing, through no fault of theirs.
    pub is_owed: bool,
    /// They are doing something else, and have to be asked.
    pub is_away: bool,
    /// Until then another queue may be giving them a game, so this one gives them none.
    pub held_until: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Meeting {
    pub code: GameCode,
    pub mode: ModeKey,
    pub host: Entrant,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum QueueRequest {
    /// The account is going to the socket path `to`. Answered with the code of a game that it has to finish first.
    Release { account: AccountId, to: String },
    /// From a match that was called off. If that was the opponent's doing, the account is owed its place.
    Unpair { account: AccountId, is_owed: bool },
    /// From the bulletin: the `guest`, who waits here, could play this mode with the `host`, who waits in that queue.
    Introduce {
        guest: PlayerTag,
        host: PlayerTag,
        queue: ModeKey,
        mode: ModeKey,
    },
    /// From the guest's queue, which holds them meanwhile. Answered with a [`Meeting`], if the host is still free.
    Meet {
        guest: Box<Waiter>,
        host: PlayerTag,
        mode: ModeKey,
    },
}

impl Request for QueueRequest {
    const KIND: Kind = Kind::Queue;
}

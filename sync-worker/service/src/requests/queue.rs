//! What a queue is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::AccountId;

use crate::object::Kind;
use crate::stub::Request;

#[derive(Serialize, Deserialize)]
pub(crate) enum QueueRequest {
    /// The account is going to the socket path `to`. Answered with the code of a game that it has to finish first.
    Release { account: AccountId, to: String },
    /// From a match that was called off. If that was the opponent's doing, the account is owed its place.
    Unpair { account: AccountId, is_owed: bool },
}

impl Request for QueueRequest {
    const KIND: Kind = Kind::Queue;
}

//! What a shard of the throttle is asked.

use serde::{Deserialize, Serialize};

use crate::object::Kind;
use crate::stub::Request;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Rate {
    pub attempts: u64,
    pub minutes: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum ThrottleRequest {
    Count(String, Rate),
    /// Takes back an attempt that turned out to be honest.
    Forgive(String),
    /// Answered with whether the key has been counted in a window that is still open.
    Knows(String),
    /// Refused unless the allowance has `needed` bytes left. Then `charged` are taken from it.
    Spend {
        key: String,
        allowance: u64,
        needed: u64,
        charged: u64,
    },
}

impl Request for ThrottleRequest {
    const KIND: Kind = Kind::Throttle;
}

//! What a shard of the index of names is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::AccountId;

use crate::object::Kind;
use crate::stub::{Request, Stub};

/// Each `key` is a name's, from [`crate::names::key`].
#[derive(Serialize, Deserialize)]
pub(crate) enum RosterRequest {
    Put {
        key: String,
        account: AccountId,
    },
    Remove {
        key: String,
        account: AccountId,
    },
    /// A deleted account. The order outlasts it, so it does not carry its name.
    Forget {
        account: AccountId,
    },
    /// Answered with accounts, in the order of their names.
    Find {
        prefix: String,
    },
    /// Answered with the accounts that are shown under exactly this name.
    Bearers {
        key: String,
    },
}

/// By the first letter, which every prefix has.
pub(crate) fn roster_shard(key: &str) -> Stub<RosterRequest> {
    Stub::shard(&String::from_iter(key.chars().take(1)))
}

impl Request for RosterRequest {
    const KIND: Kind = Kind::Roster;
}

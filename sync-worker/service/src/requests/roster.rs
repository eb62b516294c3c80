//! What a shard of the index of names is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::AccountId;

use crate::object::Kind;
use crate::stub::{Request, Stub};
use crate::{names, secret};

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
    /// The rest go to the shard of their [`Look`]. This is answered with a `Holder` for each account that may have such a name.
    LookAlikes(Look),
    /// With `rivals`, it is refused if any other account has reserved the look since those were read.
    Reserve {
        look: Look,
        account: AccountId,
        rivals: Option<Vec<AccountId>>,
    },
    Release {
        look: Look,
        account: AccountId,
    },
}

/// The hash of a name's [`names::look`].
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Look(pub String);

impl Look {
    pub fn of(name: &str) -> Look {
        Look(secret::hash(&names::look(name)))
    }

    pub fn shard(&self) -> Stub<RosterRequest> {
        Stub::shard(&self.0)
    }
}

/// By the first letter, which every prefix has.
pub(crate) fn roster_shard(key: &str) -> Stub<RosterRequest> {
    Stub::shard(&String::from_iter(key.chars().take(1)))
}

impl Request for RosterRequest {
    const KIND: Kind = Kind::Roster;
}

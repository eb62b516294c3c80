//! What a shard of the directory is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::{AccountId, FriendCode, PlayerTag};

use crate::object::Kind;
use crate::stub::Request;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Holder {
    pub account: AccountId,
    pub claimed_at: u64,
}

/// All but `Unindexed` are answered with the key's holder afterwards, if it has one.
#[derive(Serialize, Deserialize)]
pub(crate) enum DirectoryAction {
    Find,
    /// Takes the key if it is free, is this account's already, or is still held exactly as `abandoned` says.
    Claim {
        account: AccountId,
        expires_at: Option<u64>,
        abandoned: Option<Holder>,
    },
    Release {
        account: AccountId,
    },
    /// Every entry of a deleted account, whatever the key. The request outlasts the account, so it does not carry its name.
    Forget {
        account: AccountId,
    },
    /// Answered with some keys and accounts from before names had looks and players had pages.
    Unindexed,
    MarkIndexed,
}

pub(crate) fn name_entry(name_key: &str) -> String {
    format!("name:{name_key}")
}

pub(crate) fn link_entry(link_hash: &str) -> String {
    format!("link:{link_hash}")
}

pub(crate) fn code_entry(code: &FriendCode) -> String {
    format!("friend:{code}")
}

pub(crate) fn tag_entry(tag: &PlayerTag) -> String {
    format!("tag:{tag}")
}

/// A key, and what to do with it.
#[derive(Serialize, Deserialize)]
pub(crate) struct DirectoryRequest(pub String, pub DirectoryAction);

impl Request for DirectoryRequest {
    const KIND: Kind = Kind::Directory;
}

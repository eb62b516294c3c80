//! What an account is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::api;
use throughline_protocol::change::Change;
use throughline_protocol::ids::{AccountId, ModeKey, PlayerTag};
use throughline_protocol::live::Finished;
use throughline_protocol::player_page::Score;

use crate::object::{Kind, Object};
use crate::password::Hashed;
use crate::stub::Request;

#[derive(Serialize, Deserialize)]
pub(crate) enum AccountRequest {
    Create {
        id: AccountId,
        device: NewDevice,
    },
    /// How the password was hashed, if the account bears this name.
    HashParams {
        name_key: String,
    },
    /// Answered with the account's name.
    Admit {
        proof: Proof,
        device: NewDevice,
        holding: Option<api::HeldAccount>,
    },
    /// Spends nothing. It comes before the new password is hashed, so that a wrong code costs no hash.
    CheckRecoveryCode {
        name_key: String,
        hash: String,
    },
    /// The gateway has checked that this is wanted. Answered with the directory entries that it leaves behind.
    Erase,
    /// From a match.
    Report(Box<Finished>),
    /// The opponent with this tag has deleted their account.
    Former(PlayerTag),
    /// From the inbox. Answered with its [`AccountInfo`], if it exists.
    #[serde(rename = "Vouch")]
    ReadInfo,
    /// For a moderator: its latest results.
    History,
    /// Answered with its [`Career`], if it exists.
    Career {
        viewer: Option<PlayerTag>,
    },
    /// From the device whose token has this hash.
    Own(String, DeviceRequest),
}

/// A `password` here is its hash by the account's own recipe.
#[derive(Serialize, Deserialize)]
pub(crate) enum DeviceRequest {
    Describe {
        quota_bytes: u64,
    },
    HashParams,
    Register {
        name: String,
        name_key: String,
        password: Hashed,
        code_hashes: Vec<String>,
    },
    CheckPassword {
        password: String,
    },
    /// Signs out every other device.
    ChangePassword {
        password: String,
        new_password: Hashed,
    },
    RenewCodes {
        password: String,
        code_hashes: Vec<String>,
    },
    /// These two are answered with the directory entries that they leave behind.
    OfferLink {
        hash: String,
        expires_at: u64,
    },
    SignOut {
        device: Option<String>,
    },
    Sync {
        call: api::Sync,
        quota_bytes: u64,
    },
    ListDigests,
    ReadDocument(api::ReadDocument),
    CallerInfo,
    Engage {
        from: Option<Object>,
        to: Object,
        is_ranked: bool,
    },
    Results {
        cursor: u64,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct NewDevice {
    pub id: String,
    pub token_hash: String,
    pub label: String,
}

/// Each holds hashes only.
#[derive(Serialize, Deserialize)]
pub(crate) enum Proof {
    Password {
        name_key: String,
        hash: String,
    },
    Link {
        hash: String,
    },
    Recovery {
        name_key: String,
        hash: String,
        new_password: Hashed,
    },
}

/// Directory entries that no longer lead anywhere.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Listings {
    pub name_key: Option<String>,
    pub link_hash: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CallerInfo {
    pub name: Option<String>,
    /// The queue or match that it last greeted.
    pub engagement: Option<Object>,
    /// The caller's.
    pub device: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct AccountInfo {
    pub name: Option<String>,
    pub devices: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Results {
    pub finished: Vec<Finished>,
    pub former: Vec<PlayerTag>,
    pub cursor: u64,
    /// Whether it has ever come to a rated game. If not, no ladder needs asking.
    pub may_be_rated: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Career {
    pub records: Vec<(ModeKey, Score)>,
    /// The latest public ones.
    pub games: Vec<Finished>,
    pub against_viewer: Score,
    pub may_be_rated: bool,
}

/// What a row costs beside its change, so that tiny changes cannot fill a disk for free.
pub(crate) const ROW_OVERHEAD_BYTES: u64 = 200;

pub(crate) fn stored_size(change: &Change) -> u64 {
    change.bytes.len() as u64 + ROW_OVERHEAD_BYTES
}

impl Request for AccountRequest {
    const KIND: Kind = Kind::Account;
}

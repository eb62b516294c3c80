//! Whose progress this device holds.

use serde::{Deserialize, Serialize};
use throughline_protocol::account::Membership;
use throughline_protocol::api::HeldAccount;
use throughline_protocol::ids::AccountId;
use throughline_protocol::store::StorageError;

use crate::{Storage, Table, Write};

const KEY: &str = "identity";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub account: AccountId,
    pub name: Option<String>,
    /// `None` once the server has stopped accepting it.
    pub token: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    /// How many times this device's progress has been removed, by signing out or by deleting the account.
    pub era: u32,
    pub member: Option<Member>,
    /// The row as it was read.
    #[serde(skip)]
    stored: Option<Vec<u8>>,
}

impl Identity {
    pub async fn read(storage: &impl Storage) -> Result<Identity, StorageError> {
        let stored = storage.get(Table::Meta, KEY).await?;
        let identity: Option<Identity> = stored.as_deref().and_then(|bytes| serde_json::from_slice(bytes).ok());
        Ok(Identity {
            stored,
            ..identity.unwrap_or_default()
        })
    }

    /// Commits, unless somebody has signed in or out since this was read.
    pub async fn commit(&self, storage: &impl Storage, mut writes: Vec<Write>) -> Result<(), StorageError> {
        writes.insert(0, Write::Require(Table::Meta, KEY.to_owned(), self.stored.clone()));
        storage.commit(writes).await
    }

    /// The write that changes the identity.
    pub fn becoming(era: u32, member: Option<Member>) -> Write {
        let identity = Identity {
            era,
            member,
            stored: None,
        };
        Write::put(
            Table::Meta,
            KEY,
            serde_json::to_vec(&identity).expect("an identity is plain data"),
        )
    }

    pub fn token(&self) -> Option<&str> {
        self.member.as_ref()?.token.as_deref()
    }

    /// The member, if the progress is a named account's. Any other progress is a guest's, and may join any account.
    pub fn named_member(&self) -> Option<&Member> {
        self.member.as_ref().filter(|member| member.name.is_some())
    }

    pub fn holding(&self) -> Option<HeldAccount> {
        let Member { account, name, .. } = self.member.clone()?;
        Some(HeldAccount { account, name: name? })
    }

    pub fn membership(&self, is_left_behind: bool) -> Option<Membership> {
        let Member { name, token, .. } = self.member.clone()?;
        Some(Membership {
            is_left_behind: is_left_behind && name.is_none(),
            name,
            is_signed_in: token.is_some(),
        })
    }
}

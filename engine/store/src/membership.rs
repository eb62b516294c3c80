//! The store's side of joining and leaving an account.

use sha2::{Digest, Sha256};
use throughline_progress::{Profile, Stamped};
use throughline_protocol::api::Revoke;
use throughline_protocol::store::StorageError;

use crate::document::Values;
use crate::exchange::Bookmark;
use crate::identity::{Identity, Member};
use crate::store::PROFILE;
use crate::{Storage, Store, Table, Write};

/// Before the account's id, a slash and the hash of a token that the server has yet to revoke.
const REVOCATIONS: &str = "revoke/";
/// Until the account's profile has been seen: the guest's values of [`PERSONAL`].
const GUEST_VALUES: &str = "guest-values";
/// The settings that say who the player is. An account's stand, however recent a guest's are.
const PERSONAL: [&str; 2] = ["name", "avatar"];

/// The hash can revoke the token and do nothing else, so it is safe to leave on a shared device.
fn revoking(member: &Member) -> Option<Write> {
    let hash = hex::encode(Sha256::digest(member.token.as_ref()?));
    Some(Write::put(
        Table::Meta,
        &format!("{REVOCATIONS}{}/{hash}", member.account),
        [],
    ))
}

impl<S: Storage> Store<S> {
    /// Keeps the progress under another member, or none. A different account has none of it yet.
    pub(crate) async fn set_member(&mut self, identity: &Identity, member: Option<Member>) -> Result<(), StorageError> {
        let account = |member: &Option<Member>| member.as_ref().map(|member| member.account.clone());
        let mut writes = Vec::new();
        if account(&member) != account(&identity.member) {
            if identity.member.is_some() {
                let rows = self.storage().scan(Table::Changes, "").await?;
                writes.extend(
                    rows.into_iter()
                        .map(|(key, _)| Write::Put(Table::Outbox, key, Vec::new())),
                );
                writes.push(Bookmark::default().write());
            }
            if let Some(member) = &member {
                writes.extend(self.unshelving_rows(&member.account).await?);
                let values = serde_json::to_vec(&self.personal_values().await?).expect("settings are plain data");
                writes.push(Write::put(Table::Meta, GUEST_VALUES, values));
            }
        }
        if identity.token() != member.as_ref().and_then(|member| member.token.as_deref()) {
            writes.extend(identity.member.as_ref().and_then(revoking));
        }
        writes.push(Identity::becoming(identity.era, member));
        identity.commit(self.storage(), writes).await
    }

    /// Removes all progress, in one commit with `writes`.
    pub(crate) async fn wipe(&self, identity: &Identity, mut writes: Vec<Write>) -> Result<(), StorageError> {
        let tables = [
            Table::Meta,
            Table::Documents,
            Table::Changes,
            Table::Outbox,
            Table::Summaries,
        ];
        writes.extend(tables.map(Write::Clear));
        let earlier = self.storage().scan(Table::Meta, REVOCATIONS).await?;
        writes.extend(
            earlier
                .into_iter()
                .map(|(key, value)| Write::Put(Table::Meta, key, value)),
        );
        writes.extend(identity.member.as_ref().and_then(revoking));
        writes.push(Identity::becoming(identity.era + 1, None));
        identity.commit(self.storage(), writes).await
    }

    pub(crate) async fn revocations(&self) -> Result<Vec<Revoke>, StorageError> {
        let rows = self.storage().scan(Table::Meta, REVOCATIONS).await?;
        let parts = rows
            .iter()
            .filter_map(|(key, _)| key[REVOCATIONS.len()..].split_once('/'));
        Ok(parts
            .map(|(account, hash)| Revoke {
                account: account.into(),
                token_hash: hash.to_owned(),
            })
            .collect())
    }

    pub(crate) async fn forget_revocation(&self, Revoke { account, token_hash }: &Revoke) -> Result<(), StorageError> {
        self.storage()
            .commit(vec![Write::Delete(
                Table::Meta,
                format!("{REVOCATIONS}{account}/{token_hash}"),
            )])
            .await
    }

    async fn personal_values(&mut self) -> Result<Values, StorageError> {
        self.refresh().await?;
        let values = self
            .summaries()
            .get(PROFILE)
            .into_iter()
            .flat_map(|summary| &summary.values);
        Ok(values
            .filter(|(key, _)| PERSONAL.contains(&key.as_str()))
            .cloned()
            .collect())
    }

    /// Empty unless a guest with a name or an avatar has joined an account, and has yet to give way to it.
    pub(crate) async fn guest_values(&self) -> Result<Values, StorageError> {
        let stored = self.storage().get(Table::Meta, GUEST_VALUES).await?;
        Ok(stored
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default())
    }

    /// With the account's profile merged in, sets its values again over the guest's. Where it has none, the guest's stay.
    pub(crate) async fn give_way_to_account(
        &mut self,
        identity: &Identity,
        guests: &Values,
    ) -> Result<(), StorageError> {
        let mut accounts = Profile::default();
        for (key, value) in self
            .personal_values()
            .await?
            .iter()
            .filter(|value| !guests.contains(value))
        {
            if let Ok(stamped) = serde_json::from_str::<Stamped>(value) {
                accounts.offer(key, &stamped);
            }
        }
        let mut merged = self.profile();
        let mut entries = Vec::new();
        for key in PERSONAL {
            if let Some(value) = accounts.get(key).filter(|&value| merged.get(key) != Some(value)) {
                entries.push(merged.set(key, value, 0));
            }
        }
        self.save(&entries).await?;
        identity
            .commit(
                self.storage(),
                vec![Write::Delete(Table::Meta, GUEST_VALUES.to_owned())],
            )
            .await
    }
}

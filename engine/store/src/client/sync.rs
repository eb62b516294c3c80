//! Sync: push the outbox, pull by cursor, then compare digests and mend whatever still differs.
//!
//! The first two steps are the quick way, and may be wrong after a server rollback or damage on this device. The
//! comparison is what guarantees that both sides end with every change.

use std::collections::BTreeSet;

use throughline_protocol::account::ClientError;
use throughline_protocol::api::{self, ApiError, Page, Synced};
use throughline_protocol::change::{Hash, overall_digest};
use throughline_protocol::limits::{MAX_CHANGE_BYTES, PAGE_BYTES};
use throughline_protocol::store::{Reply, StorageError};

use super::{Client, Network};
use crate::exchange::{Batch, Bookmark};
use crate::identity::{Identity, Member};
use crate::loading::change_key;
use crate::store::PROFILE;
use crate::{Storage, Table, Write};

/// A poll is skipped if any tab has synced this recently.
const FRESH_MS: u64 = 45_000;

impl<S: Storage, N: Network> Client<S, N> {
    pub(super) async fn poll(&self) -> Result<bool, ClientError> {
        let store = self.store.lock().await;
        let is_fresh = store.bookmark().await?.synced_at.abs_diff(self.network.now()) < FRESH_MS;
        let is_needed = !is_fresh || store.unsynced().await? > 0;
        drop(store);
        if is_needed { self.sync().await } else { Ok(false) }
    }

    /// Returns whether anything changed on this device.
    pub(super) async fn sync(&self) -> Result<bool, ClientError> {
        let has_revoked = self.revoke_left_tokens().await;
        let identity = self.identity().await?;
        if identity.token().is_none() || has_revoked == Err(ClientError::Offline) {
            return has_revoked;
        }
        let mut moved = 0;
        self.take_account_profile(&identity, &mut moved).await?;
        let mut last = self.exchange(&identity, &mut moved).await?;
        if self.differs_from(&last.digest).await? {
            self.mend(&identity, &mut moved).await?;
            last = self.exchange(&identity, &mut moved).await?;
        }
        let store = self.store.lock().await;
        let has_links_changed = store.bookmark().await?.is_left_behind != last.is_left_behind;
        let cursor = last.page.cursor;
        let synced_at = self.network.now();
        let bookmark = Bookmark {
            cursor,
            synced_at,
            is_left_behind: last.is_left_behind,
        };
        identity.commit(store.storage(), vec![bookmark.write()]).await?;
        drop(store);
        // Another device may have given the account its name, or the server may have been restored to before it had one.
        let renamed = identity.member.clone().filter(|member| member.name != last.name);
        let is_renamed = renamed.is_some();
        if let Some(member) = renamed {
            self.set_member(
                &identity,
                Some(Member {
                    name: last.name,
                    ..member
                }),
            )
            .await?;
        }
        Ok(moved > 0 || is_renamed || has_links_changed || has_revoked == Ok(true))
    }

    /// Tells the server of the tokens that this device has given up. Returns whether there were any.
    pub(super) async fn revoke_left_tokens(&self) -> Result<bool, ClientError> {
        let revocations = self.store.lock().await.revocations().await?;
        for revocation in &revocations {
            self.call(None, revocation).await?;
            self.store.lock().await.forget_revocation(revocation).await?;
        }
        Ok(!revocations.is_empty())
    }

    /// Before a guest's changes go up, so that no other device ever shows the guest's name as the account's.
    async fn take_account_profile(&self, identity: &Identity, moved: &mut u64) -> Result<(), ClientError> {
        let guests = self.store.lock().await.guest_values().await?;
        if !guests.is_empty() {
            self.pull_document(identity, PROFILE, moved).await?;
            self.store.lock().await.give_way_to_account(identity, &guests).await?;
        }
        Ok(())
    }

    /// Pushes and pulls until neither side has more. Returns the last answer.
    /// If the server has no room for the push just now, the pull is finished before that is reported.
    async fn exchange(&self, identity: &Identity, moved: &mut u64) -> Result<Synced, ClientError> {
        // A large request is given long to be answered, so a small one first finds out whether the server is there.
        let mut most_bytes = MAX_CHANGE_BYTES;
        let mut refused = None;
        loop {
            let store = self.store.lock().await;
            let bookmark = store.bookmark().await?;
            let mut batch = if refused.is_none() {
                store.next_batch(most_bytes).await?
            } else {
                Batch::default()
            };
            drop(store);
            // The batch was read after the identity, and must not go to an account that has since been left.
            if self.identity().await? != *identity {
                return Err(StorageError::Overtaken.into());
            }
            let call = api::Sync {
                cursor: bookmark.cursor,
                push: batch.changes,
            };
            let mut answer = match self.call_as(identity, &call).await {
                Err(ClientError::Refused(error)) if !call.push.is_empty() && is_for_want_of_room(error) => {
                    refused = Some(ClientError::Refused(error));
                    continue;
                }
                answer => answer?,
            };
            most_bytes = PAGE_BYTES;
            check_progress(call.cursor, &answer.page)?;
            let pulled = std::mem::take(&mut answer.page.changes);
            *moved += (call.push.len() + pulled.len()) as u64;
            batch.acknowledgement.push(
                Bookmark {
                    cursor: answer.page.cursor,
                    ..bookmark
                }
                .write(),
            );
            let mut store = self.store.lock().await;
            store.absorb(identity, pulled, batch.acknowledgement).await?;
            match (answer.page.left.saturating_add(store.unsynced().await?.into()), refused) {
                (0, _) => return Ok(answer),
                (_, Some(error)) if answer.page.left == 0 => return Err(error),
                (left, _) => (self.tell_page)(Reply::Syncing { done: *moved, left }),
            }
        }
    }

    /// A change saved since the last push explains a difference, and brings a sync of its own.
    async fn differs_from(&self, digest: &str) -> Result<bool, StorageError> {
        let mut store = self.store.lock().await;
        Ok(overall_digest(&store.digests().await?) != digest && store.unsynced().await? == 0)
    }

    /// For each document that differs, takes what only the server has and queues what only this device has.
    async fn mend(&self, identity: &Identity, moved: &mut u64) -> Result<(), ClientError> {
        let theirs = self.call_as(identity, &api::ListDigests {}).await?;
        let ours = self.store.lock().await.digests().await?;
        let documents: BTreeSet<&String> = ours.keys().chain(theirs.keys()).collect();
        for doc in documents.into_iter().filter(|&doc| ours.get(doc) != theirs.get(doc)) {
            let only_here = self.pull_document(identity, doc, moved).await?;
            let queued = only_here
                .iter()
                .map(|hash| Write::put(Table::Outbox, &change_key(doc, hash), []));
            identity
                .commit(self.store.lock().await.storage(), queued.collect())
                .await?;
        }
        Ok(())
    }

    /// Takes the changes that only the server has, and gives the hashes of those that only this device has.
    async fn pull_document(
        &self,
        identity: &Identity,
        doc: &str,
        moved: &mut u64,
    ) -> Result<BTreeSet<Hash>, ClientError> {
        let mut only_here = self.store.lock().await.hashes(doc).await?;
        let mut call = api::ReadDocument {
            doc: doc.to_owned(),
            cursor: 0,
        };
        loop {
            let mut page = self.call_as(identity, &call).await?;
            check_progress(call.cursor, &page)?;
            page.changes
                .retain(|change| change.check().is_ok_and(|hash| !only_here.remove(&hash)));
            *moved += page.changes.len() as u64;
            self.store
                .lock()
                .await
                .absorb(identity, page.changes, Vec::new())
                .await?;
            call.cursor = page.cursor;
            if page.left == 0 {
                return Ok(only_here);
            }
        }
    }
}

pub(super) fn is_for_want_of_room(error: ApiError) -> bool {
    matches!(
        error,
        ApiError::Throttled { .. } | ApiError::QuotaFull | ApiError::ServerFull
    )
}

/// A server that promises more without moving on would be asked for ever.
fn check_progress(cursor: u64, page: &Page) -> Result<(), ClientError> {
    if page.left > 0 && (page.cursor <= cursor || page.changes.is_empty()) {
        Err(ClientError::BadAnswer)
    } else {
        Ok(())
    }
}

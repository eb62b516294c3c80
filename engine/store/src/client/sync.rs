//! Sync: push the outbox, pull by cursor, then compare digests and mend whatever still differs.
//!
//! The first two steps are the quick way, and may be wrong after a server rollback or damage on this device. The
//! comparison is what guarantees that both sides end with every change.

use std::collections::BTreeSet;

use throughline_protocol::account::Trouble;
use throughline_protocol::api::{self, Page, Synced};
use throughline_protocol::change::overall_digest;
use throughline_protocol::store::{Failure, Reply};

use super::{Client, Network};
use crate::exchange::Bookmark;
use crate::identity::{Identity, Member};
use crate::loading::change_key;
use crate::{Storage, Table, Write};

/// A poll is skipped if any tab has synced this recently.
const FRESH_MS: u64 = 45_000;

impl<S: Storage, N: Network> Client<S, N> {
    pub(super) async fn poll(&self) -> Result<bool, Trouble> {
        let store = self.store.lock().await;
        let is_fresh = store.bookmark().await?.synced_at.abs_diff(self.network.now()) < FRESH_MS;
        let is_needed = !is_fresh || store.unsynced().await? > 0;
        drop(store);
        if is_needed { self.sync().await } else { Ok(false) }
    }

    /// Returns whether anything changed on this device.
    pub(super) async fn sync(&self) -> Result<bool, Trouble> {
        let identity = self.identity().await?;
        if identity.token().is_none() {
            return Ok(false);
        }
        let mut moved = 0;
        let mut last = self.exchange(&identity, &mut moved).await?;
        if self.differs_from(&last.digest).await? {
            self.mend(&identity, &mut moved).await?;
            last = self.exchange(&identity, &mut moved).await?;
        }
        let bookmark = Bookmark { cursor: last.page.cursor, synced_at: self.network.now() };
        identity.commit(self.store.lock().await.storage(), vec![bookmark.write()]).await?;
        // Another device may have given the account its name.
        let renamed = identity.member.clone().filter(|member| member.name.is_none() && last.name.is_some());
        let is_renamed = renamed.is_some();
        if let Some(member) = renamed {
            self.set_member(&identity, Some(Member { name: last.name, ..member })).await?;
        }
        Ok(moved > 0 || is_renamed)
    }

    /// Pushes and pulls until neither side has more. Returns the last answer.
    async fn exchange(&self, identity: &Identity, moved: &mut u64) -> Result<Synced, Trouble> {
        loop {
            let store = self.store.lock().await;
            let (bookmark, mut batch) = (store.bookmark().await?, store.next_batch().await?);
            drop(store);
            // The batch was read after the identity, and must not go to an account that has since been left.
            if self.identity().await? != *identity {
                return Err(Failure::Overtaken.into());
            }
            let call = api::Sync { cursor: bookmark.cursor, push: batch.changes };
            let mut answer = self.call_as(identity, &call).await?;
            check_progress(call.cursor, &answer.page)?;
            let pulled = std::mem::take(&mut answer.page.changes);
            *moved += (call.push.len() + pulled.len()) as u64;
            batch.acknowledgement.push(Bookmark { cursor: answer.page.cursor, ..bookmark }.write());
            let mut store = self.store.lock().await;
            store.absorb(identity, pulled, batch.acknowledgement).await?;
            match answer.page.left.saturating_add(store.unsynced().await?.into()) {
                0 => return Ok(answer),
                left => (self.tell_page)(Reply::Syncing { done: *moved, left }),
            }
        }
    }

    /// A change saved since the last push explains a difference, and brings a sync of its own.
    async fn differs_from(&self, digest: &str) -> Result<bool, Failure> {
        let mut store = self.store.lock().await;
        Ok(overall_digest(&store.digests().await?) != digest && store.unsynced().await? == 0)
    }

    /// For each document that differs, takes what only the server has and queues what only this device has.
    async fn mend(&self, identity: &Identity, moved: &mut u64) -> Result<(), Trouble> {
        let theirs = self.call_as(identity, &api::ListDigests {}).await?;
        let ours = self.store.lock().await.digests().await?;
        let documents: BTreeSet<&String> = ours.keys().chain(theirs.keys()).collect();
        for doc in documents.into_iter().filter(|&doc| ours.get(doc) != theirs.get(doc)) {
            let mut only_here = self.store.lock().await.hashes(doc).await?;
            let mut call = api::ReadDocument { doc: doc.clone(), cursor: 0 };
            loop {
                let mut page = self.call_as(identity, &call).await?;
                check_progress(call.cursor, &page)?;
                page.changes.retain(|change| change.check().is_ok_and(|hash| !only_here.remove(&hash)));
                *moved += page.changes.len() as u64;
                self.store.lock().await.absorb(identity, page.changes, Vec::new()).await?;
                call.cursor = page.cursor;
                if page.left == 0 {
                    break;
                }
            }
            let queued = only_here.iter().map(|hash| Write::put(Table::Outbox, &change_key(doc, hash), []));
            identity.commit(self.store.lock().await.storage(), queued.collect()).await?;
        }
        Ok(())
    }
}

/// A server that promises more without moving on would be asked for ever.
fn check_progress(cursor: u64, page: &Page) -> Result<(), Trouble> {
    if page.left > 0 && (page.cursor <= cursor || page.changes.is_empty()) { Err(Trouble::BadAnswer) } else { Ok(()) }
}

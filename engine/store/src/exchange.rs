//! The store's side of sync and backup: whole changes going out and coming in.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use throughline_protocol::api::Digests;
use throughline_protocol::change::{Change, Hash};
use throughline_protocol::limits::PAGE_CHANGES;
use throughline_protocol::store::StorageError;

use crate::identity::Identity;
use crate::loading::{change_key, sound_changes};
use crate::{Storage, Store, Table, Write};

const BOOKMARK: &str = "bookmark";

/// How far sync has got. Losing it costs only a longer sync.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub cursor: u64,
    pub synced_at: u64,
    /// As the server last said.
    #[serde(default)]
    pub is_left_behind: bool,
}

impl Bookmark {
    pub fn write(self) -> Write {
        Write::put(
            Table::Meta,
            BOOKMARK,
            serde_json::to_vec(&self).expect("a bookmark is plain data"),
        )
    }
}

#[derive(Default)]
pub(crate) struct Batch {
    pub changes: Vec<Change>,
    /// Takes the batch out of the outbox.
    pub acknowledgement: Vec<Write>,
}

impl<S: Storage> Store<S> {
    pub(crate) async fn bookmark(&self) -> Result<Bookmark, StorageError> {
        let stored = self.storage().get(Table::Meta, BOOKMARK).await?;
        Ok(stored
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default())
    }

    pub(crate) async fn unsynced(&self) -> Result<u32, StorageError> {
        self.storage().count(Table::Outbox, "").await
    }

    /// A page of the outbox. A change that has been damaged since it was queued is dropped from the queue unsent.
    pub(crate) async fn next_batch(&self, most_bytes: usize) -> Result<Batch, StorageError> {
        let mut by_document: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for (key, _) in self
            .storage()
            .scan_first(Table::Outbox, "", PAGE_CHANGES as u32)
            .await?
        {
            by_document
                .entry(key.split('/').next().unwrap_or_default().to_owned())
                .or_default()
                .insert(key);
        }
        let mut batch = Batch::default();
        let mut size = 0;
        for (doc, mut queued) in by_document {
            for (hash, bytes) in sound_changes(self.storage(), &doc).await?.0 {
                let Some(key) = queued.take(&change_key(&doc, &hash)) else {
                    continue;
                };
                let change = Change {
                    doc: doc.clone(),
                    bytes,
                };
                if change.check().is_ok() {
                    size += change.bytes.len();
                    if size > most_bytes {
                        return Ok(batch);
                    }
                    batch.changes.push(change);
                }
                batch.acknowledgement.push(Write::Delete(Table::Outbox, key));
            }
            batch
                .acknowledgement
                .extend(queued.into_iter().map(|key| Write::Delete(Table::Outbox, key)));
        }
        Ok(batch)
    }

    /// Stores changes from elsewhere, in one commit with `writes`. One that fails its check is passed over.
    pub(crate) async fn absorb(
        &mut self,
        identity: &Identity,
        changes: Vec<Change>,
        mut writes: Vec<Write>,
    ) -> Result<(), StorageError> {
        let mut documents = BTreeSet::new();
        for change in changes {
            if let Ok(hash) = change.check() {
                writes.push(Write::Put(Table::Changes, change_key(&change.doc, &hash), change.bytes));
                documents.insert(change.doc);
            }
        }
        writes.extend(documents.iter().map(|id| Write::put(Table::Documents, id, [])));
        identity.commit(self.storage(), writes).await?;
        for id in documents {
            self.expect_repair(id);
        }
        Ok(())
    }

    pub(crate) async fn digests(&mut self) -> Result<Digests, StorageError> {
        self.refresh().await?;
        let summaries = self
            .summaries()
            .iter()
            .filter(|(_, summary)| summary.digest != Hash::default());
        Ok(summaries
            .map(|(id, summary)| (id.clone(), hex::encode(summary.digest)))
            .collect())
    }

    pub(crate) async fn hashes(&self, id: &str) -> Result<BTreeSet<Hash>, StorageError> {
        Ok(sound_changes(self.storage(), id)
            .await?
            .0
            .into_iter()
            .map(|(hash, _)| hash)
            .collect())
    }

    pub async fn all_changes(&self) -> Result<Vec<Change>, StorageError> {
        let mut all = Vec::new();
        for (doc, _) in self.storage().scan(Table::Documents, "").await? {
            let (changes, _) = sound_changes(self.storage(), &doc).await?;
            all.extend(changes.into_iter().map(|(_, bytes)| Change {
                doc: doc.clone(),
                bytes,
            }));
        }
        Ok(all)
    }

    /// Adds the changes that are new here, all or none, and queues them for the server.
    pub async fn merge(&mut self, changes: Vec<Change>) -> Result<(), StorageError> {
        let identity = Identity::read(self.storage()).await?;
        let mut held: BTreeMap<String, BTreeSet<Hash>> = BTreeMap::new();
        let (mut new, mut queued) = (Vec::new(), Vec::new());
        for change in changes {
            if !held.contains_key(&change.doc) {
                held.insert(change.doc.clone(), self.hashes(&change.doc).await?);
            }
            if let Some(hash) = change.check().ok().filter(|hash| !held[&change.doc].contains(hash)) {
                queued.push(Write::put(Table::Outbox, &change_key(&change.doc, &hash), []));
                new.push(change);
            }
        }
        self.absorb(&identity, new, queued).await
    }
}

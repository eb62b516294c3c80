//! Loading a document without being crashed by it at every launch.
//!
//! A change can have a good hash and still make Automerge panic or run out of memory, which ends the worker. So an
//! attempt is noted on disk before it begins, and each one that never finished makes the next more careful.

use serde::{Deserialize, Serialize};
use throughline_protocol::change::{Hash, fold_in, hash_of};
use throughline_protocol::store::StorageError;

use crate::document::{Document, Values, values_in};
use crate::identity::Identity;
use crate::summary::Summary;
use crate::{Storage, Table, Write, doctrines, studies};

/// Closing a tab cuts an attempt short too, so one proves nothing.
const ATTEMPTS_AT_BUILDING: u32 = 2;
/// Text cannot be read change by change, so giving up on it takes more proof, and is never for good.
const ATTEMPTS_AT_BUILDING_TEXT: u32 = 5;

#[derive(Default, Serialize, Deserialize)]
struct Attempts {
    unfinished: u32,
    /// The change that was being read by itself.
    reading: Option<String>,
    /// The change at which the attempt before that one stopped.
    suspect: Option<String>,
    /// Changes that crashed the worker. They are kept and synced, and never read again.
    set_aside: Vec<String>,
}

impl Attempts {
    fn key(id: &str) -> String {
        format!("loading/{id}")
    }

    async fn read(storage: &impl Storage, id: &str) -> Result<Attempts, StorageError> {
        let noted = storage.get(Table::Meta, &Attempts::key(id)).await?;
        Ok(noted
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default())
    }
}

/// What each change of a document sets, with the values that its summary leaves out. It must have been loaded before.
pub(crate) async fn all_values(storage: &impl Storage, id: &str) -> Result<Values, StorageError> {
    let set_aside = Attempts::read(storage, id).await?.set_aside;
    let changes = sound_changes(storage, id).await?.0.into_iter();
    let safe = changes.filter(|(hash, _)| !set_aside.contains(&hex::encode(hash)));
    Ok(safe.filter_map(|(_, bytes)| values_in(&bytes)).flatten().collect())
}

/// A document's stored changes whose hashes hold, and how many rows it has in all.
pub(crate) async fn sound_changes(
    storage: &impl Storage,
    id: &str,
) -> Result<(Vec<(Hash, Vec<u8>)>, u32), StorageError> {
    let rows = storage.scan(Table::Changes, &format!("{id}/")).await?;
    let count = rows.len() as u32;
    let sound = rows.into_iter().filter_map(|(key, bytes)| {
        hash_of(&bytes)
            .filter(|hash| key == change_key(id, hash))
            .map(|hash| (hash, bytes))
    });
    Ok((sound.collect(), count))
}

pub(crate) fn change_key(document: &str, hash: &Hash) -> String {
    format!("{document}/{}", hex::encode(hash))
}

/// The document is blank if it could not be built. Writing to that is safe: nothing depends on what came before.
pub(crate) async fn load(
    storage: &impl Storage,
    identity: &Identity,
    id: &str,
    actor: [u8; 16],
) -> Result<(Document, Summary), StorageError> {
    storage.alone(load_alone(storage, identity, id, actor)).await
}

async fn load_alone(
    storage: &impl Storage,
    identity: &Identity,
    id: &str,
    actor: [u8; 16],
) -> Result<(Document, Summary), StorageError> {
    let (changes, rows) = sound_changes(storage, id).await?;
    let mut summary = Summary {
        changes: rows,
        damaged: rows - changes.len() as u32,
        ..Summary::default()
    };
    for (hash, _) in changes.iter() {
        fold_in(&mut summary.digest, hash);
    }

    let key = Attempts::key(id);
    let mut attempts = Attempts::read(storage, id).await?;
    // A full disk must still be readable, so a note that cannot be written is no error.
    let note = async |attempts: &Attempts| {
        let write = Write::put(Table::Meta, &key, serde_json::to_vec(attempts).unwrap_or_default());
        let _ = identity.commit(storage, vec![write]).await;
    };
    let earlier = attempts.unfinished;
    attempts.unfinished += 1;
    // A closed tab stops at any change. A crash stops at the same one again.
    match attempts.reading.take() {
        Some(hash) if attempts.suspect.as_ref() == Some(&hash) => attempts.set_aside.push(hash),
        stopped_at => attempts.suspect = stopped_at,
    }
    note(&attempts).await;

    let bytes = changes.iter().map(|(_, bytes)| bytes.as_slice());
    let is_text = id.starts_with(doctrines::PREFIX);
    let limit = if is_text {
        ATTEMPTS_AT_BUILDING_TEXT
    } else {
        ATTEMPTS_AT_BUILDING
    };
    let is_study = id.starts_with(studies::PREFIX);
    let document = (earlier < limit && !is_study)
        .then(|| Document::build(bytes, actor))
        .flatten();
    summary.values = document.as_ref().map(Document::values).unwrap_or_default();
    for (hash, bytes) in changes.iter().filter(|_| document.is_none()) {
        let hash = hex::encode(hash);
        let mut values: Option<Values> = None;
        if !attempts.set_aside.contains(&hash) {
            if earlier > limit {
                attempts.reading = Some(hash);
                note(&attempts).await;
            }
            values = values_in(bytes);
        }
        summary.damaged += u32::from(values.is_none());
        for (key, value) in values.unwrap_or_default() {
            let value = if is_study {
                studies::summarised(&key, &value).to_owned()
            } else {
                value
            };
            summary.values.push((key, value));
        }
    }
    summary.is_partial = (document.is_none() && !is_study) || summary.damaged > 0;
    // Facts that have used up their attempts lose nothing by never being built again. Text gets one more each time.
    let unfinished = if earlier < limit { 0 } else { limit - u32::from(is_text) };
    note(&Attempts {
        unfinished,
        reading: None,
        suspect: None,
        ..attempts
    })
    .await;
    Ok((document.unwrap_or_else(|| Document::blank(actor)), summary))
}

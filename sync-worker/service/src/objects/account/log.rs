//! The account's changes, in the order in which they arrived. They are checked and stored, and never parsed.

use std::collections::BTreeMap;

use throughline_protocol::api::{ApiError, Digests, Page, ReadDocument, Sync, Synced};
use throughline_protocol::change::{Change, Hash, fold_in, overall_digest};
use throughline_protocol::limits::{MAX_DOCUMENTS, PAGE_BYTES, PAGE_CHANGES};

use crate::error::Result;
use crate::requests::account::stored_size;
use crate::sql::{Sql, sql};

pub fn sync(database: &dyn Sql, caller: &str, call: &Sync, quota_bytes: u64) -> Result<Synced> {
    store(database, caller, &call.push, quota_bytes)?;
    Ok(Synced {
        page: page(database, "device != ?", caller, call.cursor)?,
        digest: overall_digest(&digests(database)?),
        name: super::access::name(database)?,
        is_left_behind: super::access::is_left_behind(database)?,
    })
}

pub fn read_document(database: &dyn Sql, call: &ReadDocument) -> Result<Page> {
    page(database, "doc = ?", &call.doc, call.cursor)
}

pub fn digests(database: &dyn Sql) -> Result<Digests> {
    Ok(sql!(database, "SELECT id, digest FROM documents")?
        .iter()
        .map(|row| (row.text(0), hex::encode(row.blob(1))))
        .collect())
}

pub fn used_bytes(database: &dyn Sql) -> Result<u64> {
    Ok(sql!(database, "SELECT sum(size) FROM documents")?
        .first()
        .map_or(0, |row| row.number(0)))
}

/// A refusal undoes the whole transaction, so a push is stored entirely or not at all.
fn store(database: &dyn Sql, caller: &str, changes: &[Change], quota_bytes: u64) -> Result<()> {
    if changes.len() > PAGE_CHANGES {
        return Err(ApiError::RequestTooLarge);
    }
    let mut added: BTreeMap<&str, (Hash, u64)> = BTreeMap::new();
    for change in changes {
        let hash = change.check()?;
        let size = stored_size(change);
        let insert =
            "INSERT OR IGNORE INTO changes (doc, hash, device, size, bytes) VALUES (?, ?, ?, ?, ?) RETURNING seq";
        if !sql!(
            database,
            insert,
            &change.doc,
            &hash[..],
            caller,
            size,
            &change.bytes[..]
        )?
        .is_empty()
        {
            let (digest, total) = added.entry(&change.doc).or_default();
            fold_in(digest, &hash);
            *total += size;
        }
    }
    if added.is_empty() {
        return Ok(());
    }
    for (id, (mut digest, mut size)) in added {
        if let Some(row) = sql!(database, "SELECT digest, size FROM documents WHERE id = ?", id)?.first() {
            fold_in(&mut digest, row.blob(0).try_into().map_err(|_| ApiError::ServerFault)?);
            size += row.number(1);
        }
        sql!(
            database,
            "INSERT OR REPLACE INTO documents VALUES (?, ?, ?)",
            id,
            &digest[..],
            size
        )?;
    }
    let documents = sql!(database, "SELECT count(*) FROM documents")?
        .first()
        .map_or(0, |row| row.number(0));
    if used_bytes(database)? > quota_bytes || documents > MAX_DOCUMENTS as u64 {
        Err(ApiError::QuotaFull)
    } else {
        Ok(())
    }
}

/// Measures the page first, so that no more than one page of bytes is ever in memory.
fn page(database: &dyn Sql, condition: &str, value: &str, cursor: u64) -> Result<Page> {
    let newest = sql!(database, "SELECT max(seq) FROM changes")?
        .first()
        .map_or(0, |row| row.number(0));
    let sizes = format!("SELECT seq, size FROM changes WHERE {condition} AND seq > ? ORDER BY seq LIMIT ?");
    let sizes = sql!(database, &sizes, value, cursor, PAGE_CHANGES as u64 + 1)?;
    let mut total = 0;
    let fitting = sizes.iter().take(PAGE_CHANGES).take_while(|row| {
        total += row.number(1);
        total <= PAGE_BYTES as u64
    });
    // With nothing more to send, the cursor moves to the newest change: past the caller's own, or back after a rollback.
    let end = sizes
        .get(fitting.count())
        .map_or(newest, |first_left_out| first_left_out.number(0) - 1);
    let rows = format!("SELECT doc, bytes FROM changes WHERE {condition} AND seq > ? AND seq <= ? ORDER BY seq");
    let rows = sql!(database, &rows, value, cursor, end)?;
    let changes = rows
        .iter()
        .map(|row| Change {
            doc: row.text(0),
            bytes: row.blob(1).to_vec(),
        })
        .collect();
    Ok(Page {
        changes,
        cursor: end,
        left: newest - end,
    })
}

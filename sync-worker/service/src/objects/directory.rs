//! A shard of the index from names, link codes, friend codes and tags to accounts.
//!
//! No transaction spans two objects, so the account holds the truth and an entry here is only a pointer to it.

use crate::error::Result;
use crate::json::write;
use crate::object::Handled;
use crate::requests::directory::{DirectoryAction, DirectoryRequest, Holder};
use crate::sql::{Migrations, Sql, Value, migrate, sql, version};

const MIGRATIONS: Migrations = &[
    &[
        "CREATE TABLE entries (key TEXT PRIMARY KEY, account TEXT NOT NULL, claimed_at INTEGER NOT NULL, expires_at INTEGER)",
        "CREATE INDEX entries_by_expiry ON entries (expires_at) WHERE expires_at IS NOT NULL",
    ],
    &["ALTER TABLE entries ADD COLUMN is_indexed INTEGER NOT NULL DEFAULT 0"],
];
const UNINDEXED_AT_ONCE: u64 = 50;

pub(super) fn handle_request(
    database: &dyn Sql,
    DirectoryRequest(key, request): DirectoryRequest,
    now: u64,
) -> Result<Handled> {
    if version(database)? == 0 && !matches!(request, DirectoryAction::Claim { .. }) {
        return write(&None::<Holder>).map(Handled::from);
    }
    let needs_scrub = matches!(request, DirectoryAction::Forget { .. });
    migrate(database, MIGRATIONS)?;
    sql!(database, "DELETE FROM entries WHERE expires_at <= ?", now)?;
    let holder = || -> Result<Option<Holder>> {
        let rows = sql!(database, "SELECT account, claimed_at FROM entries WHERE key = ?", &key)?;
        Ok(rows.first().map(|row| Holder {
            account: row.id(0),
            claimed_at: row.number(1),
        }))
    };
    match request {
        DirectoryAction::Find => {}
        DirectoryAction::Unindexed => {
            let rows = sql!(
                database,
                "SELECT key, account FROM entries WHERE NOT is_indexed LIMIT ?",
                UNINDEXED_AT_ONCE
            )?;
            return write(&Vec::from_iter(rows.iter().map(|row| (row.text(0), row.text(1))))).map(Handled::from);
        }
        DirectoryAction::MarkIndexed => drop(sql!(database, "UPDATE entries SET is_indexed = 1 WHERE key = ?", &key)?),
        DirectoryAction::Claim {
            account,
            expires_at,
            abandoned,
        } => {
            if holder()?.is_none_or(|held| held.account == *account || Some(held) == abandoned) {
                let expires_at = expires_at.map_or(Value::Null, Value::from);
                sql!(
                    database,
                    "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, 1)",
                    &key,
                    &account,
                    now,
                    expires_at
                )?;
            }
        }
        DirectoryAction::Release { account } => drop(sql!(
            database,
            "DELETE FROM entries WHERE key = ? AND account = ?",
            &key,
            &account
        )?),
        DirectoryAction::Forget { account } => drop(sql!(database, "DELETE FROM entries WHERE account = ?", &account)?),
    }
    Ok(Handled::scrubbing(write(&holder()?)?, needs_scrub))
}

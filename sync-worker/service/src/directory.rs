//! A shard of the index from names, link codes and friend codes to accounts.
//!
//! No transaction spans two objects, so the account holds the truth and an entry here is only a pointer to it.

use serde::{Deserialize, Serialize};

use crate::object::write;
use crate::sql::{Migrations, Sql, Value, migrate, sql, version};
use crate::{Obeyed, Result};

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE entries (key TEXT PRIMARY KEY, account TEXT NOT NULL, claimed_at INTEGER NOT NULL, expires_at INTEGER)",
    "CREATE INDEX entries_by_expiry ON entries (expires_at) WHERE expires_at IS NOT NULL",
]];

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Holder {
    pub account: String,
    pub claimed_at: u64,
}

/// Each is answered with the key's holder afterwards, if it has one.
#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    Find,
    /// Takes the key if it is free, is this account's already, or is still held exactly as `abandoned` says.
    Claim {
        account: String,
        expires_at: Option<u64>,
        abandoned: Option<Holder>,
    },
    Release {
        account: String,
    },
    /// Every entry of a deleted account, whatever the key. The order outlasts the account, so it does not carry its name.
    Forget {
        account: String,
    },
}

pub(crate) fn obey(database: &dyn Sql, (key, order): (String, Order), now: u64) -> Result<Obeyed> {
    if version(database)? == 0 && !matches!(order, Order::Claim { .. }) {
        return write(&None::<Holder>).map(Obeyed::from);
    }
    let needs_scrub = matches!(order, Order::Forget { .. });
    migrate(database, MIGRATIONS)?;
    sql!(database, "DELETE FROM entries WHERE expires_at <= ?", now)?;
    let holder = || -> Result<Option<Holder>> {
        let rows = sql!(database, "SELECT account, claimed_at FROM entries WHERE key = ?", &key)?;
        Ok(rows.first().map(|row| Holder {
            account: row.text(0),
            claimed_at: row.number(1),
        }))
    };
    match order {
        Order::Find => {}
        Order::Claim {
            account,
            expires_at,
            abandoned,
        } => {
            if holder()?.is_none_or(|held| held.account == account || Some(held) == abandoned) {
                let expires_at = expires_at.map_or(Value::Null, Value::from);
                sql!(
                    database,
                    "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)",
                    &key,
                    &account,
                    now,
                    expires_at
                )?;
            }
        }
        Order::Release { account } => drop(sql!(
            database,
            "DELETE FROM entries WHERE key = ? AND account = ?",
            &key,
            &account
        )?),
        Order::Forget { account } => drop(sql!(database, "DELETE FROM entries WHERE account = ?", &account)?),
    }
    Ok(Obeyed::scrubbing(write(&holder()?)?, needs_scrub))
}

pub(crate) fn name_entry(name_key: &str) -> String {
    format!("name:{name_key}")
}

pub(crate) fn link_entry(link_hash: &str) -> String {
    format!("link:{link_hash}")
}

pub(crate) fn code_entry(code: &str) -> String {
    format!("friend:{code}")
}

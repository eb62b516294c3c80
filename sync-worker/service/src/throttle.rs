//! Counts attempts in fixed windows. An attempt is counted before it is tried, so a burst cannot outrun the count.

use serde::{Deserialize, Serialize};
use throughline_protocol::api::Refusal;

use crate::Result;
use crate::object::write;
use crate::sql::{Migrations, Sql, migrate, sql};

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE attempts (key TEXT PRIMARY KEY, count INTEGER NOT NULL, ends_at INTEGER NOT NULL)",
    "CREATE INDEX attempts_by_end ON attempts (ends_at)",
]];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Rate {
    pub attempts: u64,
    pub minutes: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    Count(String, Rate),
    /// Takes back an attempt that turned out to be honest.
    Forgive(String),
}

pub(crate) fn obey(database: &dyn Sql, order: Order, now: u64) -> Result<String> {
    migrate(database, MIGRATIONS)?;
    sql!(database, "DELETE FROM attempts WHERE ends_at <= ?", now)?;
    match order {
        Order::Count(key, rate) => {
            let full =
                sql!(database, "SELECT ends_at FROM attempts WHERE key = ? AND count >= ?", &key, rate.attempts)?;
            if let Some(row) = full.first() {
                return Err(Refusal::Throttled { retry_after_s: row.number(0).saturating_sub(now).div_ceil(1000) });
            }
            let count = "INSERT INTO attempts VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET count = count + 1";
            sql!(database, count, &key, now + rate.minutes * 60_000)?;
        }
        Order::Forgive(key) => {
            sql!(database, "UPDATE attempts SET count = count - 1 WHERE key = ?", &key)?;
            sql!(database, "DELETE FROM attempts WHERE key = ? AND count <= 0", &key)?;
        }
    }
    write(&())
}

//! Counts attempts in fixed windows, and bytes against allowances that refill. Each is counted before it is tried, so a burst
//! cannot outrun the count.

use throughline_protocol::api::ApiError;

use crate::durations::HOUR_MS;
use crate::error::Result;
use crate::json::write;
use crate::requests::throttle::ThrottleRequest;
use crate::sql::{Migrations, Sql, migrate, sql};

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE attempts (key TEXT PRIMARY KEY, count INTEGER NOT NULL, ends_at INTEGER NOT NULL)",
    "CREATE INDEX attempts_by_end ON attempts (ends_at)",
]];

/// How long an empty allowance takes to fill.
const REFILL_MS: u64 = 6 * HOUR_MS;

pub(super) fn handle_request(database: &dyn Sql, request: ThrottleRequest, now: u64) -> Result<String> {
    migrate(database, MIGRATIONS)?;
    sql!(database, "DELETE FROM attempts WHERE ends_at <= ?", now)?;
    match request {
        ThrottleRequest::Count(key, rate) => {
            let full = sql!(
                database,
                "SELECT ends_at FROM attempts WHERE key = ? AND count >= ?",
                &key,
                rate.attempts
            )?;
            if let Some(row) = full.first() {
                return Err(throttled_until(row.number(0), now));
            }
            let count = "INSERT INTO attempts VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET count = count + 1";
            sql!(database, count, &key, now + rate.minutes * 60_000)?;
        }
        ThrottleRequest::Forgive(key) => {
            sql!(database, "UPDATE attempts SET count = count - 1 WHERE key = ?", &key)?;
            sql!(database, "DELETE FROM attempts WHERE key = ? AND count <= 0", &key)?;
        }
        ThrottleRequest::Knows(key) => return write(&ends_at(database, &key)?.is_some()),
        // An allowance is stored as the time at which it will be full again.
        ThrottleRequest::Spend {
            key,
            allowance,
            needed,
            charged,
        } => {
            let refill_ms = |bytes: u64| (bytes * REFILL_MS / allowance).min(REFILL_MS);
            let full_at = ends_at(database, &key)?.unwrap_or(now);
            let has_room_at = full_at + refill_ms(needed) - REFILL_MS;
            if has_room_at > now {
                return Err(throttled_until(has_room_at, now));
            }
            if charged > 0 {
                sql!(
                    database,
                    "INSERT OR REPLACE INTO attempts VALUES (?, 0, ?)",
                    &key,
                    full_at + refill_ms(charged)
                )?;
            }
        }
    }
    write(&())
}

fn ends_at(database: &dyn Sql, key: &str) -> Result<Option<u64>> {
    Ok(sql!(database, "SELECT ends_at FROM attempts WHERE key = ?", key)?
        .first()
        .map(|row| row.number(0)))
}

fn throttled_until(time: u64, now: u64) -> ApiError {
    ApiError::Throttled {
        retry_after_s: time.saturating_sub(now).div_ceil(1000),
    }
}

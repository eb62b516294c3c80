//! Each player's rating over time.

use throughline_protocol::ids::AccountId;

use crate::durations::DAY_MS;
use crate::error::Result;
use crate::sql::{Sql, sql};

pub(super) const TABLE: &[&str] = &[
    "CREATE TABLE history (
        account TEXT NOT NULL, at INTEGER NOT NULL, rating INTEGER NOT NULL, is_friendly INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (account, at)) WITHOUT ROWID",
    "INSERT INTO history SELECT account, played_at, (rating + 500000) / 1000000, 0 FROM ratings",
];
/// Of earlier days, only the last game's rating is kept.
const DETAILED_MS: u64 = 3 * DAY_MS;
const MOST_POINTS: u64 = 500;

pub(super) fn add(database: &dyn Sql, account: &AccountId, rating: u32, is_friendly: bool, now: u64) -> Result<()> {
    let put = "INSERT OR REPLACE INTO history VALUES (?, ?, ?, ?)";
    sql!(database, put, account, now, u64::from(rating), u64::from(is_friendly))?;
    let thin = format!(
        "DELETE FROM history WHERE account = ? AND at < ? AND at NOT IN
            (SELECT max(at) FROM history WHERE account = ? GROUP BY at / {DAY_MS})"
    );
    sql!(database, &thin, account, now - DETAILED_MS, account).map(drop)
}

pub(super) fn points(database: &dyn Sql, account: &AccountId) -> Result<Vec<(u64, u32)>> {
    let latest = "SELECT at, rating FROM history WHERE account = ? ORDER BY at DESC LIMIT ?";
    let rows = sql!(database, latest, account, MOST_POINTS)?;
    Ok(rows
        .iter()
        .rev()
        .map(|row| (row.number(0), row.number(1) as u32))
        .collect())
}

pub(super) fn friendly_games(database: &dyn Sql, account: &AccountId, now: u64) -> Result<u32> {
    let recent = "SELECT 1 FROM history WHERE account = ? AND at > ? AND is_friendly";
    Ok(sql!(database, recent, account, now - DAY_MS)?.len() as u32)
}

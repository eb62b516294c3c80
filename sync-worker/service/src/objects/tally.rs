//! Counts: the server's own, and those that pages send. Nothing here says whose they are.

use std::collections::BTreeMap;

use throughline_protocol::api;

use crate::durations::{DAY_MS, HOUR_MS};
use crate::error::Result;
use crate::json::{read, write};
use crate::requests::tally::{Crash, SERVER, TallyRequest, Usage};
use crate::secret;
use crate::sql::{Migrations, Row, Sql, migrate, sql, values};

const MIGRATIONS: Migrations = &[
    &[
        "CREATE TABLE events (hour INTEGER NOT NULL, name TEXT NOT NULL, count INTEGER NOT NULL, once TEXT UNIQUE)",
        "CREATE INDEX events_by_hour ON events (hour)",
        "CREATE TABLE days (name TEXT NOT NULL, day INTEGER NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (name, day))",
        "CREATE TABLE crashes (
        fingerprint TEXT PRIMARY KEY, place TEXT NOT NULL, count INTEGER NOT NULL,
        first_day INTEGER NOT NULL, last_day INTEGER NOT NULL)",
    ],
    &["CREATE TABLE usage (day INTEGER PRIMARY KEY, counts TEXT NOT NULL)"],
];

/// How long the key of a count is kept, by which a second copy is known.
const REMEMBERED_HOURS: u64 = 7 * 24;
const SHOWN_DAYS: u64 = 30;
const MAX_CRASH_GROUPS: u64 = 1_000;

pub(super) fn handle_request(database: &dyn Sql, request: TallyRequest, now: u64) -> Result<String> {
    migrate(database, MIGRATIONS)?;
    let hour = now / HOUR_MS;
    let day = now / DAY_MS;
    sql!(database, "DELETE FROM events WHERE hour <= ?", hour - REMEMBERED_HOURS)?;
    match request {
        TallyRequest::Once { name, key } => {
            let remember = "INSERT OR IGNORE INTO events VALUES (?, ?, 1, ?) RETURNING 1";
            if !sql!(database, remember, hour, &name, &key)?.is_empty() {
                let count = "INSERT INTO days VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1";
                sql!(database, count, &name, day)?;
            }
            write(&())
        }
        TallyRequest::Add(batch) => write(&add_batch(database, batch, day)?),
        TallyRequest::Counters => {
            let sums = "SELECT name, sum(count * (day = ?)), sum(count) FROM days WHERE name GLOB ? GROUP BY name";
            let counter = |row: &Row| {
                (
                    row.text(0).replace(SERVER, ""),
                    BTreeMap::from([("today", row.number(1)), ("total", row.number(2))]),
                )
            };
            write(&BTreeMap::from_iter(
                sql!(database, sums, day, &format!("{SERVER}*"))?.iter().map(counter),
            ))
        }
        TallyRequest::Usage => write(&usage(database, day)?),
    }
}

/// A day's counts from pages are one value, so that a batch costs one row however many names it has.
fn add_batch(database: &dyn Sql, api::Tell { counts, crashes }: api::Tell, day: u64) -> Result<()> {
    let stored = values(sql!(database, "SELECT counts FROM usage WHERE day = ?", day))?.pop();
    let mut totals: BTreeMap<String, u64> = stored.unwrap_or_default();
    for (name, count) in counts {
        *totals.entry(name).or_default() += u64::from(count);
    }
    for place in crashes {
        *totals.entry("crash".to_owned()).or_default() += 1;
        group(database, &place, day)?;
    }
    sql!(
        database,
        "INSERT OR REPLACE INTO usage VALUES (?, ?)",
        day,
        &write(&totals)?
    )
    .map(drop)
}

fn group(database: &dyn Sql, place: &str, day: u64) -> Result<()> {
    let put = "INSERT INTO crashes VALUES (?, ?, 1, ?, ?) ON CONFLICT DO UPDATE SET count = count + 1, last_day = excluded.last_day";
    sql!(database, put, &secret::hash(place)[..8], place, day, day)?;
    let stale = "SELECT fingerprint FROM crashes ORDER BY last_day DESC, count DESC LIMIT -1 OFFSET ?";
    sql!(
        database,
        &format!("DELETE FROM crashes WHERE fingerprint IN ({stale})"),
        MAX_CRASH_GROUPS
    )
    .map(drop)
}

fn usage(database: &dyn Sql, today: u64) -> Result<Usage> {
    let mut days: BTreeMap<String, BTreeMap<u64, u64>> = BTreeMap::new();
    for row in sql!(
        database,
        "SELECT name, day, count FROM days WHERE day > ?",
        today - SHOWN_DAYS
    )? {
        days.entry(row.text(0))
            .or_default()
            .insert(row.number(1), row.number(2));
    }
    for row in sql!(
        database,
        "SELECT day, counts FROM usage WHERE day > ?",
        today - SHOWN_DAYS
    )? {
        for (name, count) in read::<BTreeMap<String, u64>>(&row.text(1))? {
            *days.entry(name).or_default().entry(row.number(0)).or_default() += count;
        }
    }
    let crash = |row: &Row| Crash {
        place: row.text(0),
        count: row.number(1),
        last_day: row.number(2),
    };
    let crashes = sql!(
        database,
        "SELECT place, count, last_day FROM crashes ORDER BY last_day DESC, count DESC"
    )?;
    Ok(Usage {
        today,
        days,
        crashes: crashes.iter().map(crash).collect(),
    })
}

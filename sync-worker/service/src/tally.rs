//! Counts: the server's own, and those that pages send. Nothing here says whose they are.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use throughline_protocol::api;

use crate::object::write;
use crate::sql::{Migrations, Row, Sql, Value, migrate, sql};
use crate::{DAY_MS, HOUR_MS, Result, secret};

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE events (hour INTEGER NOT NULL, name TEXT NOT NULL, count INTEGER NOT NULL, once TEXT UNIQUE)",
    "CREATE INDEX events_by_hour ON events (hour)",
    "CREATE TABLE days (name TEXT NOT NULL, day INTEGER NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (name, day))",
    "CREATE TABLE crashes (
        fingerprint TEXT PRIMARY KEY, place TEXT NOT NULL, count INTEGER NOT NULL,
        first_day INTEGER NOT NULL, last_day INTEGER NOT NULL)",
]];

const RAW_HOURS: u64 = 7 * 24;
const SHOWN_DAYS: u64 = 30;
const MAX_CRASH_GROUPS: u64 = 1_000;
const SERVER: &str = "server/";

#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    /// One of the server's own. A second copy with the same `key` is not counted.
    Once {
        name: String,
        key: String,
    },
    Add(api::Tell),
    Counters,
    Usage,
}

impl Order {
    pub fn once(name: &str, cause: &str) -> Order {
        Order::Once { name: format!("{SERVER}{name}"), key: secret::hash(&format!("{name} {cause}")) }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Crash {
    pub place: String,
    pub count: u64,
    /// Days count from 1970.
    pub last_day: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Usage {
    pub today: u64,
    /// By name and then by day, for the last thirty.
    pub days: BTreeMap<String, BTreeMap<u64, u64>>,
    pub crashes: Vec<Crash>,
}

pub(crate) fn obey(database: &dyn Sql, order: Order, now: u64) -> Result<String> {
    migrate(database, MIGRATIONS)?;
    let (hour, day) = (now / HOUR_MS, now / DAY_MS);
    sql!(database, "DELETE FROM events WHERE hour <= ?", hour - RAW_HOURS)?;
    let add = |name: &str, count: u64, once: Value| -> Result<()> {
        if !sql!(database, "INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?) RETURNING 1", hour, name, count, once)?
            .is_empty()
        {
            let total = "INSERT INTO days VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count";
            sql!(database, total, name, day, count)?;
        }
        Ok(())
    };
    match order {
        Order::Once { name, key } => write(&add(&name, 1, Value::Text(key))?),
        Order::Add(api::Tell { counts, crashes }) => {
            counts.iter().try_for_each(|(name, &count)| add(name, count.into(), Value::Null))?;
            write(
                &crashes
                    .iter()
                    .try_for_each(|place| add("crash", 1, Value::Null).and_then(|()| group(database, place, day)))?,
            )
        }
        Order::Counters => {
            let sums = "SELECT name, sum(count * (day = ?)), sum(count) FROM days WHERE name GLOB ? GROUP BY name";
            let counter = |row: &Row| {
                (row.text(0).replace(SERVER, ""), BTreeMap::from([("today", row.number(1)), ("total", row.number(2))]))
            };
            write(&BTreeMap::from_iter(sql!(database, sums, day, &format!("{SERVER}*"))?.iter().map(counter)))
        }
        Order::Usage => write(&usage(database, day)?),
    }
}

fn group(database: &dyn Sql, place: &str, day: u64) -> Result<()> {
    let put = "INSERT INTO crashes VALUES (?, ?, 1, ?, ?) ON CONFLICT DO UPDATE SET count = count + 1, last_day = excluded.last_day";
    sql!(database, put, &secret::tag(place), place, day, day)?;
    let stale = "SELECT fingerprint FROM crashes ORDER BY last_day DESC, count DESC LIMIT -1 OFFSET ?";
    sql!(database, &format!("DELETE FROM crashes WHERE fingerprint IN ({stale})"), MAX_CRASH_GROUPS).map(drop)
}

fn usage(database: &dyn Sql, today: u64) -> Result<Usage> {
    let mut days: BTreeMap<String, BTreeMap<u64, u64>> = BTreeMap::new();
    for row in sql!(database, "SELECT name, day, count FROM days WHERE day > ?", today - SHOWN_DAYS)? {
        days.entry(row.text(0)).or_default().insert(row.number(1), row.number(2));
    }
    let crash = |row: &Row| Crash { place: row.text(0), count: row.number(1), last_day: row.number(2) };
    let crashes = sql!(database, "SELECT place, count, last_day FROM crashes ORDER BY last_day DESC, count DESC")?;
    Ok(Usage { today, days, crashes: crashes.iter().map(crash).collect() })
}

//! A shard of the list of games that can be watched.

use serde::{Deserialize, Serialize};
use throughline_protocol::live::{Listed, Stakes};

use crate::object::{read, write};
use crate::sql::{Migrations, Sql, migrate, sql};
use crate::{Obeyed, Result};

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE games (
        code TEXT PRIMARY KEY, stage INTEGER NOT NULL, interest INTEGER, at INTEGER NOT NULL, listed TEXT NOT NULL)",
    "CREATE INDEX games_by_interest ON games (interest) WHERE interest IS NOT NULL",
    "CREATE INDEX games_by_time ON games (at)",
]];

pub(crate) const SHOWN: usize = 30;
/// Longer than any public game.
const KEPT_MS: u64 = 3 * 3_600_000;

#[derive(Serialize, Deserialize)]
pub(crate) enum Order {
    Put {
        listed: Box<Listed>,
        round: u32,
        is_over: bool,
    },
    Read,
    /// The player with this tag has deleted their account.
    Forget {
        tag: String,
    },
}

/// Ranked games come first, and then the higher ratings.
pub(crate) fn interest(listed: &Listed) -> u64 {
    let ratings: u32 = listed.players.iter().filter_map(|player| player.rating).sum();
    u64::from(ratings) + if listed.stakes == Stakes::Ranked { 100_000 } else { 0 }
}

pub(crate) fn obey(database: &dyn Sql, order: Order, now: u64) -> Result<Obeyed> {
    migrate(database, MIGRATIONS)?;
    sql!(database, "DELETE FROM games WHERE at < ?", now - KEPT_MS)?;
    match order {
        Order::Put { listed, round, is_over } => {
            // A game's end may arrive before a second copy of its start, so its row stays, emptied, and only moves forward.
            let put = "INSERT INTO games VALUES (?, ?, nullif(?, 0), ?, ?) ON CONFLICT DO UPDATE
                SET stage = excluded.stage, interest = excluded.interest, at = excluded.at, listed = excluded.listed
                WHERE excluded.stage > stage";
            let (interest, text) = if is_over {
                (0, String::new())
            } else {
                (interest(&listed) + 1, write(&listed)?)
            };
            sql!(
                database,
                put,
                &listed.code,
                2 * u64::from(round) + u64::from(is_over),
                interest,
                now,
                &text
            )?;
            write(&()).map(Obeyed::from)
        }
        Order::Forget { tag } => {
            sql!(
                database,
                "UPDATE games SET interest = NULL, listed = '' WHERE instr(listed, ?)",
                &tag
            )?;
            Ok(Obeyed::scrubbing(write(&())?, true))
        }
        Order::Read => {
            let rows = sql!(
                database,
                "SELECT listed FROM games WHERE interest IS NOT NULL ORDER BY interest DESC LIMIT ?",
                SHOWN as u64
            )?;
            write(
                &rows
                    .iter()
                    .map(|row| read(&row.text(0)))
                    .collect::<Result<Vec<Listed>>>()?,
            )
            .map(Obeyed::from)
        }
    }
}

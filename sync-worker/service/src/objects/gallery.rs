//! A shard of the list of games that can be watched.

use throughline_protocol::live::Listed;

use crate::error::Result;
use crate::json::{read, write};
use crate::object::Handled;
use crate::requests::gallery::{GalleryRequest, SHOWN, interest};
use crate::sql::{Migrations, Sql, migrate, sql};

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE games (
        code TEXT PRIMARY KEY, stage INTEGER NOT NULL, interest INTEGER, at INTEGER NOT NULL, listed TEXT NOT NULL)",
    "CREATE INDEX games_by_interest ON games (interest) WHERE interest IS NOT NULL",
    "CREATE INDEX games_by_time ON games (at)",
]];

/// Longer than any public game.
const KEPT_MS: u64 = 3 * 3_600_000;

pub(super) fn handle_request(database: &dyn Sql, request: GalleryRequest, now: u64) -> Result<Handled> {
    migrate(database, MIGRATIONS)?;
    sql!(database, "DELETE FROM games WHERE at < ?", now - KEPT_MS)?;
    match request {
        GalleryRequest::Put { listed, round, is_over } => {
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
            write(&()).map(Handled::from)
        }
        GalleryRequest::Forget { tag } => {
            sql!(
                database,
                "UPDATE games SET interest = NULL, listed = '' WHERE instr(listed, ?)",
                &tag
            )?;
            Ok(Handled::scrubbing(write(&())?, true))
        }
        GalleryRequest::Read => {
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
            .map(Handled::from)
        }
    }
}

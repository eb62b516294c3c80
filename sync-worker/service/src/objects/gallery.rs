//! A shard of the list of games that can be watched, and of the count of those who are playing.

use throughline_protocol::live::Listed;
use throughline_protocol::lobby::SHOWN_BOARDS;

use crate::error::Result;
use crate::json::write;
use crate::object::Handled;
use crate::requests::gallery::{Activity, GalleryRequest, SHOWN, interest};
use crate::sql::{Migrations, Sql, migrate, sql, values};

const MIGRATIONS: Migrations = &[
    &[
        "CREATE TABLE games (
        code TEXT PRIMARY KEY, stage INTEGER NOT NULL, interest INTEGER, at INTEGER NOT NULL, listed TEXT NOT NULL)",
        "CREATE INDEX games_by_interest ON games (interest) WHERE interest IS NOT NULL",
        "CREATE INDEX games_by_time ON games (at)",
    ],
    &[
        "ALTER TABLE games ADD COLUMN people INTEGER NOT NULL DEFAULT 0",
        "UPDATE games SET people = 2 WHERE interest IS NOT NULL",
        "CREATE INDEX games_in_play ON games (people) WHERE people > 0",
    ],
];
/// A game's end may arrive before a second copy of its start, so its row stays, emptied, and never moves back.
const PUT: &str = "INSERT INTO games VALUES (?, ?, nullif(?, 0), ?, ?, ?) ON CONFLICT DO UPDATE
    SET stage = excluded.stage, interest = excluded.interest, at = excluded.at, listed = excluded.listed, people = excluded.people
    WHERE excluded.stage >= stage";

/// Longer than any public game.
const KEPT_MS: u64 = 3 * 3_600_000;

pub(super) fn handle_request(database: &dyn Sql, request: GalleryRequest, now: u64) -> Result<Handled> {
    migrate(database, MIGRATIONS)?;
    sql!(database, "DELETE FROM games WHERE at < ?", now - KEPT_MS)?;
    match request {
        GalleryRequest::Put { listed, round, is_over } => {
            let people = listed
                .players
                .iter()
                .filter(|player| player.bot.is_none() && !is_over)
                .count() as u64;
            let (interest, text) = if is_over {
                (0, String::new())
            } else {
                (interest(&listed) + 1, write(&listed)?)
            };
            sql!(
                database,
                PUT,
                &listed.code,
                2 * u64::from(round) + u64::from(is_over),
                interest,
                now,
                &text,
                people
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
        GalleryRequest::Count {
            key,
            revision,
            is_playing,
        } => {
            sql!(database, PUT, &key, revision, 0, now, "", 2 * u64::from(is_playing))?;
            write(&()).map(Handled::from)
        }
        GalleryRequest::Read => write(&best(database, SHOWN)?).map(Handled::from),
        GalleryRequest::Survey => {
            let people = sql!(database, "SELECT sum(people) FROM games WHERE people > 0")?;
            let playing = people.first().map_or(0, |row| row.number(0) as u32);
            write(&Activity {
                playing,
                best: best(database, SHOWN_BOARDS)?,
            })
            .map(Handled::from)
        }
    }
}

fn best(database: &dyn Sql, most: usize) -> Result<Vec<Listed>> {
    let best = "SELECT listed FROM games WHERE interest IS NOT NULL ORDER BY interest DESC LIMIT ?";
    values(sql!(database, best, most as u64))
}

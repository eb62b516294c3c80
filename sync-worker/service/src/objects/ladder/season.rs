//! Seasons. One ends when its ladder is next used after its time, so none depends on a timer.

use throughline_protocol::ladder::{PLACEMENT_GAMES, START_RATING, Season, tier};

use super::rating::UNIT;
use crate::error::Result;
use crate::sql::{Sql, sql};

/// Monday 21 December 2026, in UTC. Every ladder counts from it, so their seasons agree.
const FIRST_BEGAN_AT: u64 = 1_797_811_200_000;

fn ending_after(time: u64, length_ms: u64) -> Season {
    let number = time.saturating_sub(FIRST_BEGAN_AT) / length_ms + 1;
    Season {
        number: number as u32,
        ends_at: FIRST_BEGAN_AT + number * length_ms,
    }
}

pub(super) fn current(database: &dyn Sql, length_ms: u64, now: u64) -> Result<Season> {
    let stored = sql!(
        database,
        "SELECT number, ends_at FROM seasons ORDER BY number DESC LIMIT 1"
    )?;
    let stored = stored.first().map(|row| Season {
        number: row.number(0) as u32,
        ends_at: row.number(1),
    });
    let mut season = stored.unwrap_or(ending_after(now, length_ms));
    while season.ends_at <= now {
        close(database, season)?;
        season = Season {
            number: season.number + 1,
            ..ending_after(season.ends_at, length_ms)
        };
    }
    if stored != Some(season) {
        sql!(
            database,
            "INSERT INTO seasons VALUES (?, ?)",
            u64::from(season.number),
            season.ends_at
        )?;
    }
    Ok(season)
}

/// Everyone who was placed and is not held is archived, and those who were listed get a rank.
fn close(database: &dyn Sql, Season { number, ends_at }: Season) -> Result<()> {
    let archive = format!(
        "INSERT INTO archive SELECT {number}, account, player, rating,
            CASE WHEN listed_until > {ends_at}
                THEN row_number() OVER (PARTITION BY listed_until > {ends_at} ORDER BY rating DESC, account DESC) END
        FROM ratings WHERE games >= {PLACEMENT_GAMES} AND account NOT IN (SELECT account FROM held)"
    );
    sql!(database, &archive)?;
    let start = u64::from(START_RATING) * UNIT;
    let reset = format!("UPDATE ratings SET rating = (3 * rating + {start}) / 4, games = 0, listed_until = 0");
    sql!(database, &reset).map(drop)
}

/// `rank` is 0 for somebody who was not listed.
pub(super) fn title(rating: u32, rank: u64) -> &'static str {
    match rank {
        1 => "champion",
        2..=10 => "top-ten",
        _ => tier(rating).0,
    }
}

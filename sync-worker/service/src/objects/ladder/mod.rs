//! One ranked mode's ratings. Both players' are in this one object, so a game changes them together, and once.

mod history;
mod rating;
mod season;

use skillratings::Outcomes;
use throughline_protocol::ids::{AccountId, ModeKey};
use throughline_protocol::ladder::{
    LadderPage, PAGE_ROWS, PLACEMENT_GAMES, SETTLED_DEVIATION, Season, Standing, Title,
};
use throughline_protocol::live::Player;
use throughline_protocol::player_page::RatingHistory;
use throughline_rules::Seat;

use crate::durations::DAY_MS;
use crate::error::Result;
use crate::json::{read, write};
use crate::object::Handled;
use crate::requests::ladder::{LadderAction, LadderRequest};
use crate::requests::players::Entrant;
use crate::sql::{Migrations, Row, Sql, Value, migrate, sql};
use rating::Rating;

const MIGRATIONS: Migrations = &[&[
    "CREATE TABLE ratings (
        account TEXT PRIMARY KEY, player TEXT NOT NULL, rating INTEGER NOT NULL, deviation INTEGER NOT NULL,
        volatility INTEGER NOT NULL, played_at INTEGER NOT NULL, games INTEGER NOT NULL, listed_until INTEGER NOT NULL)",
    "CREATE INDEX ratings_listed ON ratings (rating, account, listed_until) WHERE listed_until > 0",
    "CREATE TABLE rated (game TEXT PRIMARY KEY, at INTEGER NOT NULL, answer TEXT NOT NULL)",
    "CREATE INDEX rated_by_time ON rated (at)",
    "CREATE TABLE seasons (number INTEGER PRIMARY KEY, ends_at INTEGER NOT NULL)",
    "CREATE TABLE archive (
        season INTEGER NOT NULL, account TEXT NOT NULL, player TEXT NOT NULL, rating INTEGER NOT NULL, rank INTEGER,
        PRIMARY KEY (account, season))",
    "CREATE INDEX archive_by_rank ON archive (season, rank)",
], &["CREATE TABLE held (account TEXT PRIMARY KEY)"], history::TABLE];

/// A match sends its result every few seconds until it is answered, so no copy comes this late.
const REMEMBERED_MS: u64 = 90 * DAY_MS;
const LISTED: &str = "listed_until > 0 AND listed_until > ? AND account NOT IN (SELECT account FROM held)";

pub(super) fn handle_request(
    database: &dyn Sql,
    LadderRequest {
        mode,
        season_ms,
        action,
    }: LadderRequest,
    now: u64,
) -> Result<Handled> {
    migrate(database, MIGRATIONS)?;
    let season = season::current(database, season_ms, now)?;
    let needs_scrub = matches!(action, LadderAction::Forget { .. });
    let answer = match action {
        LadderAction::Rate {
            game,
            entrants,
            winner,
            is_friendly,
        } => rate(database, &game, &entrants, winner, is_friendly, now),
        LadderAction::Standing { account, is_whole } => write(&standing(database, mode, &account, is_whole, now)?),
        LadderAction::Page { season: wanted, page } => write(&rungs(database, season, wanted, page, now)?),
        LadderAction::Forget { account } => {
            let forget = |table| sql!(database, &format!("DELETE FROM {table} WHERE account = ?"), &account).map(drop);
            write(
                &["ratings", "archive", "held", "history"]
                    .into_iter()
                    .try_for_each(forget)?,
            )
        }
        LadderAction::Amend {
            account,
            name,
            nickname,
            is_held,
        } => write(&amend(database, &account, [name, nickname], is_held)?),
        LadderAction::History { account } => {
            let points = history::points(database, &account)?;
            write(&standing(database, mode, &account, true, now)?.map(|standing| RatingHistory { standing, points }))
        }
    };
    Ok(Handled::scrubbing(answer?, needs_scrub))
}

fn amend(database: &dyn Sql, account: &AccountId, names: [Option<String>; 2], is_held: bool) -> Result<()> {
    let [name, nickname] = names.map(|name| name.map_or(Value::Null, Value::Text));
    for table in ["ratings", "archive"] {
        let rename =
            format!("UPDATE {table} SET player = json_set(player, '$.name', ?, '$.nickname', ?) WHERE account = ?");
        sql!(database, &rename, name.clone(), nickname.clone(), account)?;
    }
    let hold = if is_held {
        "INSERT OR IGNORE INTO held VALUES (?)"
    } else {
        "DELETE FROM held WHERE account = ?"
    };
    sql!(database, hold, account).map(drop)
}

const RATING: &str = "rating, deviation, volatility, played_at";

/// From a row that begins with [`RATING`].
fn present_rating(row: &Row, now: u64) -> Rating {
    Rating::from_stored([0, 1, 2].map(|column| row.number(column))).after_absence(now.saturating_sub(row.number(3)))
}

fn shown(stored: u64) -> u32 {
    Rating::from_stored([stored, 0, 0]).shown()[0]
}

fn own_row(database: &dyn Sql, account: &AccountId) -> Result<Option<Row>> {
    Ok(sql!(
        database,
        &format!("SELECT {RATING}, games FROM ratings WHERE account = ?"),
        account
    )?
    .pop())
}

fn rate(
    database: &dyn Sql,
    game: &str,
    entrants: &[Entrant; 2],
    winner: Option<Seat>,
    is_friendly: bool,
    now: u64,
) -> Result<String> {
    if let Some(row) = sql!(database, "SELECT answer FROM rated WHERE game = ?", game)?.first() {
        return Ok(row.text(0));
    }
    let rows = [
        own_row(database, &entrants[0].account)?,
        own_row(database, &entrants[1].account)?,
    ];
    let before = rows.map(|row| row.map_or((Rating::START, 0), |row| (present_rating(&row, now), row.number(4))));
    let before = before.map(|(rating, games)| (if games == 0 { rating.in_new_season() } else { rating }, games));
    let mut ratings = [0; 2];
    for (seat, entrant) in Seat::BOTH.into_iter().zip(entrants) {
        let outcome = winner.map_or(Outcomes::DRAW, |winner| {
            if winner == seat { Outcomes::WIN } else { Outcomes::LOSS }
        });
        let own = before[seat.index()].0;
        let games = before[seat.index()].1 + 1;
        let after = own.after(&[(before[seat.other().index()].0, outcome)]);
        let listed_ms = if games >= PLACEMENT_GAMES.into() {
            after.listed_for_ms()
        } else {
            0
        };
        let [rating, deviation, volatility] = after.stored();
        let until = if listed_ms > 0 { now + listed_ms } else { 0 };
        let put = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        let player = write(&entrant.player)?;
        if !entrant.player.is_former {
            sql!(
                database,
                put,
                &entrant.account,
                &player,
                rating,
                deviation,
                volatility,
                now,
                games,
                until
            )?;
            history::add(database, &entrant.account, after.shown()[0], is_friendly, now)?;
        }
        ratings[seat.index()] = after.shown()[0];
    }
    sql!(database, "DELETE FROM rated WHERE at < ?", now - REMEMBERED_MS)?;
    sql!(
        database,
        "INSERT INTO rated VALUES (?, ?, ?)",
        game,
        now,
        &write(&ratings)?
    )?;
    write(&ratings)
}

fn standing(
    database: &dyn Sql,
    mode: ModeKey,
    account: &AccountId,
    is_whole: bool,
    now: u64,
) -> Result<Option<Standing>> {
    let Some(row) = own_row(database, account)? else {
        return Ok(None);
    };
    let [rating, deviation] = present_rating(&row, now).shown();
    let mut standing = Standing {
        mode,
        rating,
        deviation,
        games: row.number(4) as u32,
        friendly_games: history::friendly_games(database, account, now)?,
        rank: None,
        titles: Vec::new(),
    };
    let is_listed = format!("SELECT 1 FROM ratings WHERE {LISTED} AND account = ?");
    if is_whole && !sql!(database, &is_listed, now, account)?.is_empty() {
        let above = format!("SELECT count(*) FROM ratings WHERE {LISTED} AND (rating, account) > (?, ?)");
        standing.rank = sql!(database, &above, now, row.number(0), account)?
            .first()
            .map(|above| above.number(0) as u32 + 1);
    }
    if is_whole {
        let title = |row: &Row| Title {
            season: row.number(0) as u32,
            name: season::title(shown(row.number(1)), row.number(2)).to_owned(),
        };
        let past = sql!(
            database,
            "SELECT season, rating, rank FROM archive WHERE account = ? ORDER BY season DESC",
            account
        )?;
        standing.titles = past.iter().map(title).collect();
    }
    Ok(Some(standing))
}

fn rungs(database: &dyn Sql, season: Season, wanted: Option<u32>, page: u32, now: u64) -> Result<LadderPage> {
    let skipped = u64::from(page) * u64::from(PAGE_ROWS);
    let limit = u64::from(PAGE_ROWS) + 1;
    let rows = match wanted.filter(|&number| number != season.number) {
        Some(number) => {
            let past =
                "SELECT rating, 0, 0, 0, player FROM archive WHERE season = ? AND rank > ? ORDER BY rank LIMIT ?";
            sql!(database, past, u64::from(number), skipped, limit)?
        }
        None => {
            let top = format!(
                "SELECT {RATING}, player FROM ratings WHERE {LISTED} ORDER BY rating DESC, account DESC LIMIT ? OFFSET ?"
            );
            sql!(database, &top, now, limit, skipped)?
        }
    };
    let player = |row: &Row| {
        let [rating, deviation] = present_rating(row, now).shown();
        Ok(Player {
            rating: Some(rating),
            is_provisional: deviation > SETTLED_DEVIATION,
            ..read(&row.text(4))?
        })
    };
    let first = sql!(database, "SELECT min(season) FROM archive")?
        .first()
        .map_or(0, |row| row.number(0) as u32);
    Ok(LadderPage {
        season,
        first_season: if first == 0 { season.number } else { first },
        players: rows
            .iter()
            .take(PAGE_ROWS as usize)
            .map(player)
            .collect::<Result<_>>()?,
        has_more: rows.len() > PAGE_ROWS as usize,
    })
}

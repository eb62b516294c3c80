//! An account's scores against other people, for its page.

use throughline_protocol::ids::PlayerTag;
use throughline_protocol::live::Finished;
use throughline_protocol::player_page::{RECENT_GAMES, Score};

use crate::error::Result;
use crate::requests::account::Career;
use crate::sql::{Row, Sql, sql, values};

pub(super) const TABLE: &str = "CREATE TABLE scores (
    opponent TEXT NOT NULL, mode TEXT NOT NULL, won INTEGER NOT NULL, drawn INTEGER NOT NULL, lost INTEGER NOT NULL,
    PRIMARY KEY (opponent, mode)) WITHOUT ROWID";
const SUMS: &str = "sum(won), sum(drawn), sum(lost)";

pub(super) fn count(
    database: &dyn Sql,
    Finished {
        game, seat, opponent, ..
    }: &Finished,
) -> Result<()> {
    let Some(outcome) = game.outcome().filter(|_| opponent.bot.is_none()) else {
        return Ok(());
    };
    let [won, drawn, lost] = [Some(*seat), None, Some(seat.other())].map(|winner| u64::from(outcome.winner == winner));
    let add = "INSERT INTO scores VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET won = won + excluded.won, drawn = drawn + excluded.drawn, lost = lost + excluded.lost";
    sql!(database, add, &opponent.tag, game.setup().mode.key, won, drawn, lost).map(drop)
}

/// From a row that begins with [`SUMS`].
fn score(row: &Row) -> Score {
    let [won, drawn, lost] = [0, 1, 2].map(|column| row.number(column) as u32);
    Score { won, drawn, lost }
}

pub(super) fn read(database: &dyn Sql, viewer: Option<&PlayerTag>) -> Result<Career> {
    let by_mode = format!("SELECT {SUMS}, mode FROM scores GROUP BY mode ORDER BY sum(won + drawn + lost) DESC, mode");
    let against = format!("SELECT {SUMS} FROM scores WHERE opponent = ?");
    let public = "SELECT finished FROM results WHERE json_extract(finished, '$.is_public')
        AND json_extract(finished, '$.opponent.bot') IS NULL ORDER BY seq DESC LIMIT ?";
    Ok(Career {
        records: sql!(database, &by_mode)?
            .iter()
            .map(|row| (row.id(3), score(row)))
            .collect(),
        games: values(sql!(database, public, RECENT_GAMES as u64))?,
        against_viewer: sql!(database, &against, &viewer.cloned().unwrap_or_default())?
            .first()
            .map(score)
            .unwrap_or_default(),
        may_be_rated: !sql!(database, "SELECT 1 FROM account WHERE may_be_rated")?.is_empty(),
    })
}

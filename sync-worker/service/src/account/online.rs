//! An account's part in online play: where its one socket is, and the games that it has finished.

use serde::{Deserialize, Serialize};
use throughline_protocol::live::Finished;

use super::access;
use crate::object::{read, write};
use crate::sql::{Sql, sql};
use crate::{Object, Result};

/// A device normally records a game as it ends. These are for the ones whose end it missed.
const RESULTS_KEPT: u64 = 200;

#[derive(Serialize, Deserialize)]
pub(crate) struct Whereabouts {
    pub name: Option<String>,
    /// The queue or match that it last greeted.
    pub engagement: Option<Object>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Results {
    pub finished: Vec<Finished>,
    pub cursor: u64,
    /// Whether it has ever searched for a ranked game. If not, no ladder needs asking.
    pub may_be_rated: bool,
}

pub(super) fn whereabouts(database: &dyn Sql) -> Result<Whereabouts> {
    let stored = sql!(database, "SELECT engagement FROM account")?.first().and_then(|row| row.optional_text(0));
    Ok(Whereabouts { name: access::name(database)?, engagement: stored.map(|text| read(&text)).transpose()? })
}

/// False if another socket has moved the account elsewhere since `from` was read.
pub(super) fn engage(database: &dyn Sql, from: Option<Object>, to: Object, is_ranked: bool) -> Result<bool> {
    let present = whereabouts(database)?.engagement;
    let is_free = present == from || present.as_ref() == Some(&to);
    if is_free && (is_ranked || present.as_ref() != Some(&to)) {
        sql!(
            database,
            "UPDATE account SET engagement = ?, may_be_rated = max(may_be_rated, ?)",
            &write(&to)?,
            u64::from(is_ranked)
        )?;
    }
    Ok(is_free)
}

pub(super) fn report(database: &dyn Sql, finished: &Finished) -> Result<()> {
    let game = format!("{}/{}", finished.code, finished.round);
    sql!(database, "INSERT OR IGNORE INTO results (game, finished) VALUES (?, ?)", &game, &write(finished)?)?;
    sql!(database, "DELETE FROM results WHERE seq <= (SELECT max(seq) FROM results) - ?", RESULTS_KEPT).map(drop)
}

pub(super) fn results(database: &dyn Sql, cursor: u64) -> Result<Results> {
    let rows = sql!(database, "SELECT finished FROM results WHERE seq > ? ORDER BY seq", cursor)?;
    let head = sql!(database, "SELECT may_be_rated, (SELECT max(seq) FROM results) FROM account")?;
    Ok(Results {
        finished: rows.iter().map(|row| read(&row.text(0))).collect::<Result<_>>()?,
        cursor: head.first().map_or(0, |row| row.number(1)),
        may_be_rated: head.first().is_some_and(|row| row.number(0) > 0),
    })
}

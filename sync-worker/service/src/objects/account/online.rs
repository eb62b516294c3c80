//! An account's part in online play: where its one socket is, and the games that it has finished.

use throughline_protocol::ids::PlayerTag;
use throughline_protocol::live::Finished;

use super::{access, career};
use crate::error::Result;
use crate::json::{read, write};
use crate::object::Object;
use crate::requests::account::{AccountInfo, CallerInfo, Results};
use crate::sql::{Sql, sql};

/// A device normally records a game as it ends. These are for the ones whose end it missed.
const RESULTS_KEPT: u64 = 200;

fn engagement(database: &dyn Sql) -> Result<Option<Object>> {
    let stored = sql!(database, "SELECT engagement FROM account")?
        .first()
        .and_then(|row| row.optional_text(0));
    stored.map(|text| read(&text)).transpose()
}

pub(super) fn caller_info(database: &dyn Sql, caller: &str) -> Result<CallerInfo> {
    Ok(CallerInfo {
        name: access::name(database)?,
        engagement: engagement(database)?,
        device: caller.to_owned(),
    })
}

pub(super) fn info(database: &dyn Sql) -> Result<AccountInfo> {
    let devices = sql!(database, "SELECT id FROM devices")?
        .iter()
        .map(|row| row.id(0))
        .collect();
    Ok(AccountInfo {
        name: access::name(database)?,
        devices,
    })
}

/// False if another socket has moved the account elsewhere since `from` was read.
pub(super) fn engage(database: &dyn Sql, from: Option<Object>, to: Object, is_ranked: bool) -> Result<bool> {
    let present = engagement(database)?;
    let is_free = present == from || present.as_ref() == Some(&to);
    let is_first_rated = is_ranked && sql!(database, "SELECT 1 FROM account WHERE may_be_rated")?.is_empty();
    if is_free && (is_first_rated || present.as_ref() != Some(&to)) {
        sql!(
            database,
            "UPDATE account SET engagement = ?, may_be_rated = max(may_be_rated, ?)",
            &write(&to)?,
            u64::from(is_ranked)
        )?;
    }
    Ok(is_free)
}

pub(super) fn report(database: &dyn Sql, mut finished: Finished) -> Result<()> {
    if !sql!(database, "SELECT 1 FROM former WHERE tag = ?", &finished.opponent.tag)?.is_empty() {
        finished.opponent = finished.opponent.as_former();
    }
    let game = format!("{}/{}", finished.code, finished.round);
    let put = "INSERT OR IGNORE INTO results (game, finished) VALUES (?, ?) RETURNING 1";
    if !sql!(database, put, &game, &write(&finished)?)?.is_empty() {
        career::count(database, &finished)?;
    }
    sql!(
        database,
        "DELETE FROM results WHERE seq <= (SELECT max(seq) FROM results) - ?",
        RESULTS_KEPT
    )
    .map(drop)
}

pub(super) fn mark_former(database: &dyn Sql, tag: &PlayerTag) -> Result<()> {
    sql!(database, "INSERT OR IGNORE INTO former VALUES (?)", tag)?;
    for row in sql!(
        database,
        "SELECT finished, seq FROM results WHERE instr(finished, ?)",
        tag
    )? {
        let finished: Finished = read(&row.text(0))?;
        if finished.opponent.tag == *tag {
            let finished = Finished {
                opponent: finished.opponent.as_former(),
                ..finished
            };
            sql!(
                database,
                "UPDATE results SET finished = ? WHERE seq = ?",
                &write(&finished)?,
                row.number(1)
            )?;
        }
    }
    Ok(())
}

pub(super) fn results(database: &dyn Sql, cursor: u64) -> Result<Results> {
    let rows = sql!(
        database,
        "SELECT finished FROM results WHERE seq > ? ORDER BY seq",
        cursor
    )?;
    let head = sql!(
        database,
        "SELECT may_be_rated, (SELECT max(seq) FROM results) FROM account"
    )?;
    Ok(Results {
        finished: rows.iter().map(|row| read(&row.text(0))).collect::<Result<_>>()?,
        former: sql!(database, "SELECT tag FROM former")?
            .iter()
            .map(|row| row.id(0))
            .collect(),
        cursor: head.first().map_or(0, |row| row.number(1)),
        may_be_rated: head.first().is_some_and(|row| row.number(0) > 0),
    })
}

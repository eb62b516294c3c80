//! Whom each entrant has blocked, by tag. It is kept apart from the contest, whose one stored value must stay small.

use super::state::{MIGRATIONS, Tournament};
use crate::error::Result;
use crate::event::context::EventContext;
use crate::json::write;
use crate::secret;
use crate::sql::{migrate, sql, version};
use throughline_protocol::ids::{AccountId, PlayerTag};

pub(super) fn replace(cx: &EventContext, account: &AccountId, tags: &[PlayerTag]) -> Result<()> {
    migrate(cx.database, MIGRATIONS)?;
    sql!(cx.database, "DELETE FROM blocks WHERE account = ?", account)?;
    sql!(
        cx.database,
        "INSERT OR IGNORE INTO blocks SELECT ?, value FROM json_each(?)",
        account,
        &write(&tags)?
    )
    .map(drop)
}

pub(super) fn change(cx: &EventContext, account: &AccountId, tag: &PlayerTag, is_blocked: bool) -> Result<()> {
    let statement = if is_blocked {
        "INSERT OR IGNORE INTO blocks VALUES (?, ?)"
    } else {
        "DELETE FROM blocks WHERE account = ? AND tag = ?"
    };
    sql!(cx.database, statement, account, tag).map(drop)
}

impl Tournament {
    /// The entries that have blocked this account.
    pub(super) fn blockers_of(&self, cx: &EventContext, account: &AccountId) -> Result<Vec<usize>> {
        if version(cx.database)? == 0 {
            return Ok(Vec::new());
        }
        let rows = sql!(
            cx.database,
            "SELECT account FROM blocks WHERE tag = ?",
            &secret::tag(account)
        )?;
        Ok(rows.iter().filter_map(|row| self.index_of(&row.id(0))).collect())
    }

    /// The entries that must not meet this one, whichever of the two made the block.
    pub(super) fn kept_from(&self, cx: &EventContext, index: usize) -> Result<Vec<usize>> {
        let account = &self.entries[index].entrant.account;
        let rows = sql!(cx.database, "SELECT tag FROM blocks WHERE account = ?", account)?;
        let index_by_tag = |tag: PlayerTag| self.entries.iter().position(|entry| entry.entrant.player.tag == tag);
        let blocked = rows.iter().map(|row| row.id(0)).filter_map(index_by_tag);
        Ok(blocked.chain(self.blockers_of(cx, account)?).collect())
    }

    /// Of two who are to meet, those who do not come. Whoever has blocked the other stays away, so that a block wins nothing.
    pub(super) fn absentees(&self, cx: &EventContext, players: &[usize]) -> Result<Vec<usize>> {
        let mut blockers = Vec::new();
        for &index in players {
            blockers.extend(self.blockers_of(cx, &self.entries[index].entrant.account)?);
        }
        Ok(Vec::from_iter(players.iter().copied().filter(|index| {
            self.entries[*index].is_out || blockers.contains(index)
        })))
    }

    /// A private tournament does not exist for somebody whom its host has blocked, unless they are in it already.
    pub(super) fn is_hidden_from(&self, cx: &EventContext, account: &AccountId) -> Result<bool> {
        Ok(
            self.summary.is_private()
                && self.index_of(account).is_none()
                && self.blockers_of(cx, account)?.contains(&0),
        )
    }
}

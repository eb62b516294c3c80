//! Whom each entrant has blocked, by tag. It is kept apart from the contest, whose one stored value must stay small.

use super::Contest;
use crate::live::scene::Scene;
use crate::object::write;
use crate::sql::{migrate, sql, version};
use crate::{Result, secret};

pub(super) const STATEMENTS: &[&str] = &[
    "CREATE TABLE blocks (account TEXT NOT NULL, tag TEXT NOT NULL, PRIMARY KEY (account, tag))",
    "CREATE INDEX blocks_by_tag ON blocks (tag)",
];

pub(super) fn replace(scene: &Scene, account: &str, tags: &[String]) -> Result<()> {
    migrate(scene.database, super::MIGRATIONS)?;
    sql!(scene.database, "DELETE FROM blocks WHERE account = ?", account)?;
    sql!(
        scene.database,
        "INSERT OR IGNORE INTO blocks SELECT ?, value FROM json_each(?)",
        account,
        &write(&tags)?
    )
    .map(drop)
}

pub(super) fn change(scene: &Scene, account: &str, tag: &str, is_blocked: bool) -> Result<()> {
    let statement = if is_blocked {
        "INSERT OR IGNORE INTO blocks VALUES (?, ?)"
    } else {
        "DELETE FROM blocks WHERE account = ? AND tag = ?"
    };
    sql!(scene.database, statement, account, tag).map(drop)
}

impl Contest {
    /// The entries that have blocked this account.
    pub(super) fn blockers_of(&self, scene: &Scene, account: &str) -> Result<Vec<usize>> {
        if version(scene.database)? == 0 {
            return Ok(Vec::new());
        }
        let rows = sql!(
            scene.database,
            "SELECT account FROM blocks WHERE tag = ?",
            &secret::tag(account)
        )?;
        Ok(rows.iter().filter_map(|row| self.index_of(&row.text(0))).collect())
    }

    /// The entries that must not meet this one, whichever of the two made the block.
    pub(super) fn kept_from(&self, scene: &Scene, index: usize) -> Result<Vec<usize>> {
        let account = &self.entries[index].entrant.account;
        let rows = sql!(scene.database, "SELECT tag FROM blocks WHERE account = ?", account)?;
        let index_by_tag = |tag: String| self.entries.iter().position(|entry| entry.entrant.player.tag == tag);
        let blocked = rows.iter().map(|row| row.text(0)).filter_map(index_by_tag);
        Ok(blocked.chain(self.blockers_of(scene, account)?).collect())
    }

    /// A knockout does not exist for somebody whom its host has blocked, unless they are in it already.
    pub(super) fn is_hidden_from(&self, scene: &Scene, account: &str) -> Result<bool> {
        Ok(!self.is_arena() && self.index_of(account).is_none() && self.blockers_of(scene, account)?.contains(&0))
    }
}

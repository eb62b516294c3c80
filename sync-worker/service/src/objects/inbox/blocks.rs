//! What a block does beyond ending a friendship. Who has blocked the owner is never shown to them.

use throughline_protocol::ids::{AccountId, PlayerTag};
use throughline_protocol::social::Relationship;

use super::state::Inbox;
use crate::durations::DAY_MS;
use crate::error::Result;
use crate::object::{Kind, Object};
use crate::requests::players::AccountNews;
use crate::secret;
use crate::sql::sql;

pub(super) const TABLE: &str =
    "CREATE TABLE blockers (account TEXT PRIMARY KEY, stamp INTEGER NOT NULL, is_blocking INTEGER NOT NULL)";

impl Inbox<'_, '_> {
    /// By tag.
    pub(super) fn blocked(&self) -> Result<Vec<PlayerTag>> {
        let blocked = self
            .contacts()?
            .into_iter()
            .filter(|(_, contact)| contact.tie == Relationship::Blocked);
        Ok(blocked.map(|(_, contact)| contact.player.tag).collect())
    }

    /// By tag.
    pub(super) fn blockers(&self) -> Result<Vec<PlayerTag>> {
        let rows = sql!(self.cx.database, "SELECT account FROM blockers WHERE is_blocking")?;
        Ok(rows.iter().map(|row| secret::tag(&row.id(0))).collect())
    }

    /// A row outlasts its block, so that a late copy of the block is known for one.
    pub(super) fn store_blocker(&mut self, account: &AccountId, stamp: u64, is_blocking: bool) -> Result<()> {
        let put = "INSERT INTO blockers VALUES (?, ?, ?) ON CONFLICT DO UPDATE
            SET stamp = excluded.stamp, is_blocking = excluded.is_blocking WHERE excluded.stamp > stamp";
        sql!(self.cx.database, put, account, stamp, u64::from(is_blocking)).map(drop)
    }

    /// Tells each object in which the two may be meeting now.
    pub(super) fn spread_block(&mut self, tag: &PlayerTag, is_blocked: bool) -> Result<()> {
        let mut holders = self.traces_since(self.cx.now - DAY_MS)?;
        holders.retain(|object| matches!(object.kind, Kind::Match | Kind::Queue));
        holders.extend(self.tournaments(0)?.iter().filter_map(|id| Object::tournament(id)));
        for game in self.games()?.iter().filter_map(|state| Object::game(&state.code)) {
            if !holders.contains(&game) {
                holders.push(game);
            }
        }
        let request = AccountNews::Block {
            account: self.owner.account.clone(),
            tag: tag.to_owned(),
            is_blocked,
        };
        holders
            .into_iter()
            .try_for_each(|object| self.cx.post_news(object, &request, 0))
    }
}

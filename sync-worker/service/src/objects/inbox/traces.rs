//! The objects that know of the account, which all have to be told when it is renamed, restrained or deleted.

use throughline_protocol::ids::TournamentId;
use throughline_protocol::tournament::arena_start;

use super::state::Inbox;
use crate::durations::DAY_MS;
use crate::error::Result;
use crate::json::write;
use crate::object::{Kind, Object};
use crate::sql::{Value, sql, values};

/// Longer than a match or a tournament is kept after the account last had to do with it.
const TRACE_MS: u64 = 15 * DAY_MS;

impl Inbox<'_, '_> {
    /// Queues, lobbies and other inboxes last for ever, and so do their traces.
    pub(super) fn trace(&mut self, object: &Object) -> Result<()> {
        let is_passing = matches!(object.kind, Kind::Match | Kind::Tournament);
        let until = if is_passing {
            Value::from(self.cx.now + TRACE_MS)
        } else {
            Value::Null
        };
        let put = "INSERT INTO traces VALUES (?, ?)
            ON CONFLICT DO UPDATE SET kept_until = excluded.kept_until WHERE kept_until IS NOT NULL";
        sql!(self.cx.database, put, &write(object)?, until)?;
        if object.kind == Kind::Tournament {
            self.announce();
        }
        Ok(())
    }

    pub(super) fn prune_traces(&mut self) -> Result<()> {
        sql!(
            self.cx.database,
            "DELETE FROM traces WHERE kept_until <= ?",
            self.cx.now
        )
        .map(drop)
    }

    pub(super) fn traces(&self) -> Result<Vec<Object>> {
        values(sql!(self.cx.database, "SELECT object FROM traces"))
    }

    /// With those that last for ever.
    pub(super) fn traces_since(&self, since: u64) -> Result<Vec<Object>> {
        let recent = "SELECT object FROM traces WHERE kept_until IS NULL OR kept_until > ?";
        values(sql!(self.cx.database, recent, since + TRACE_MS))
    }

    /// Those entered in the last day.
    pub(super) fn brackets(&self) -> Result<Vec<TournamentId>> {
        Ok(self
            .tournaments(self.cx.now - DAY_MS)?
            .into_iter()
            .filter(|id| arena_start(id).is_none())
            .collect())
    }

    /// The latest first.
    pub(super) fn tournaments(&self, since: u64) -> Result<Vec<TournamentId>> {
        let recent =
            "SELECT object FROM traces WHERE kept_until > ? AND instr(object, 'Tournament') ORDER BY kept_until DESC";
        let objects: Vec<Object> = values(sql!(self.cx.database, recent, since + TRACE_MS))?;
        Ok(objects.into_iter().map(|object| object.name.into()).collect())
    }
}

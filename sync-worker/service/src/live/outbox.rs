//! Orders for other objects. No transaction spans two, so an order is saved with its cause and sent until it is answered.
//! Every order that goes this way can be obeyed twice.

use serde::{Deserialize, Serialize};

use super::scene::Scene;
use crate::object::{read, write};
use crate::sql::{Sql, sql, version};
use crate::{Object, Result};

pub(super) const TABLE: &str =
    "CREATE TABLE outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, due_at INTEGER NOT NULL, letter TEXT NOT NULL)";
const RETRY_MS: u64 = 5_000;

/// What to do with an answer.
#[derive(Serialize, Deserialize)]
pub(super) enum Sequel {
    /// The match exists, so these sockets can be sent to it.
    Opened {
        code: String,
        sockets: Vec<String>,
    },
    Rated {
        round: u32,
    },
    Thought {
        round: u32,
        ply: usize,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Letter {
    #[serde(skip)]
    pub id: u64,
    pub to: Object,
    pub order: String,
    pub sequel: Option<Sequel>,
}

impl Scene<'_> {
    pub(super) fn post(
        &mut self,
        to: Object,
        order: &impl Serialize,
        sequel: Option<Sequel>,
        after_ms: u64,
    ) -> Result<()> {
        let letter = write(&Letter { id: 0, to, order: write(order)?, sequel })?;
        sql!(self.database, "INSERT INTO outbox (due_at, letter) VALUES (?, ?)", self.now + after_ms, &letter).map(drop)
    }

    pub(super) fn has_letters(&self) -> Result<bool> {
        Ok(!sql!(self.database, "SELECT 1 FROM outbox LIMIT 1")?.is_empty())
    }
}

/// Those that are taken fall due again later, in case they never arrive.
pub(super) fn take_due(scene: &mut Scene) -> Result<Vec<Letter>> {
    let mut letters = Vec::new();
    for row in sql!(scene.database, "SELECT id, due_at, letter FROM outbox ORDER BY id")? {
        let is_due = row.number(1) <= scene.now;
        let due_at = if is_due { scene.now + RETRY_MS } else { row.number(1) };
        scene.wake_by(due_at);
        if is_due {
            sql!(scene.database, "UPDATE outbox SET due_at = ? WHERE id = ?", due_at, row.number(0))?;
            letters.push(Letter { id: row.number(0), ..read(&row.text(2))? });
        }
    }
    Ok(letters)
}

pub(super) fn forget(database: &dyn Sql, id: u64) -> Result<()> {
    if version(database)? > 0 {
        sql!(database, "DELETE FROM outbox WHERE id = ?", id)?;
    }
    Ok(())
}

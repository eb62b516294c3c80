//! Orders for other objects. No transaction spans two, so an order is saved with its cause and sent until it is answered.
//! Every order that goes this way can be obeyed twice.

use serde::{Deserialize, Serialize};

use super::scene::Scene;
use super::{Amendment, Event, Order, inbox};
use crate::object::{read, write};
use crate::push::Parcel;
use crate::sql::{Sql, sql, version};
use crate::{Object, Result};

pub(super) const TABLE: &str =
    "CREATE TABLE outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, due_at INTEGER NOT NULL, letter TEXT NOT NULL)";
const RETRY_MS: u64 = 5_000;
const PUSH_DELAY_MS: u64 = 200;
/// An event's answer waits for its letters, so any more are left to the alarm.
const MOST_AT_ONCE: u64 = 24;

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
    /// The account's inbox has said whether it still exists.
    Reached {
        account: String,
    },
    Vouched,
    Claimed,
    Pushed {
        endpoint: String,
    },
}

impl Sequel {
    /// An inbox's word that its account is gone comes to the same as the order that it would have sent, had it known in time.
    pub fn event(self, answer: String) -> Option<Event> {
        match self {
            Sequel::Reached { account } => {
                (answer == inbox::GONE).then_some(Event::Order(Order::Amend { account, amendment: Amendment::Gone }))
            }
            sequel => Some(Event::Delivered(sequel, answer)),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Letter {
    #[serde(skip)]
    pub id: u64,
    /// `None` is a push service.
    pub to: Option<Object>,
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
        self.save(&Letter { id: 0, to: Some(to), order: write(order)?, sequel }, after_ms)
    }

    /// If the account turns out to be gone, this object is told so.
    pub(super) fn write_to(&mut self, account: &str, order: inbox::Order) -> Result<()> {
        if account.is_empty() {
            return Ok(());
        }
        self.post(
            Object::inbox(account),
            &Order::Inbox(order),
            Some(Sequel::Reached { account: account.to_owned() }),
            0,
        )
    }

    /// It goes with the next alarm, so that no player waits for a push service.
    pub(super) fn push(&mut self, parcel: &Parcel) -> Result<()> {
        let sequel = Some(Sequel::Pushed { endpoint: parcel.subscription.endpoint.clone() });
        self.save(&Letter { id: 0, to: None, order: write(parcel)?, sequel }, PUSH_DELAY_MS)
    }

    fn save(&mut self, letter: &Letter, after_ms: u64) -> Result<()> {
        sql!(self.database, "INSERT INTO outbox (due_at, letter) VALUES (?, ?)", self.now + after_ms, &write(letter)?)
            .map(drop)
    }

    pub(super) fn has_letters(&self) -> Result<bool> {
        Ok(!sql!(self.database, "SELECT 1 FROM outbox LIMIT 1")?.is_empty())
    }
}

/// Those that are taken fall due again later, in case they never arrive.
pub(super) fn take_due(scene: &mut Scene) -> Result<Vec<Letter>> {
    let (mut letters, due) = (Vec::new(), "SELECT id, letter FROM outbox WHERE due_at <= ? ORDER BY id LIMIT ?");
    for row in sql!(scene.database, due, scene.now, MOST_AT_ONCE)? {
        sql!(scene.database, "UPDATE outbox SET due_at = ? WHERE id = ?", scene.now + RETRY_MS, row.number(0))?;
        letters.push(Letter { id: row.number(0), ..read(&row.text(1))? });
    }
    if let Some(next) = sql!(scene.database, "SELECT due_at FROM outbox ORDER BY due_at LIMIT 1")?.first() {
        scene.wake_by(next.number(0).max(scene.now + 1));
    }
    Ok(letters)
}

pub(super) fn forget(database: &dyn Sql, id: u64) -> Result<()> {
    if version(database)? > 0 {
        sql!(database, "DELETE FROM outbox WHERE id = ?", id)?;
    }
    Ok(())
}

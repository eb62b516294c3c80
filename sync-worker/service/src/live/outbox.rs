//! Orders for other objects. No transaction spans two, so an order is saved with its cause and sent until it is answered.
//! Every order that goes this way can be obeyed twice.

use serde::{Deserialize, Serialize};
use throughline_protocol::api::Refusal;

use super::scene::Scene;
use super::{Amendment, Event, Order, inbox};
use crate::object::{read, write};
use crate::push::Parcel;
use crate::sql::{Sql, sql, version};
use crate::{Object, Result};

pub(super) const TABLE: &str =
    "CREATE TABLE outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, due_at INTEGER NOT NULL, letter TEXT NOT NULL)";
pub(super) const RETRY_MS: u64 = 5_000;
const PUSH_DELAY_MS: u64 = 200;
/// An event's answer waits for its letters, so any more are left to the alarm.
const MOST_AT_ONCE: u64 = 64;

/// What to do with an answer.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Sequel {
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
    /// A thinker has examined this side of a game from this ply on.
    Examined {
        account: String,
        game: String,
        from: usize,
    },
    /// Answered with whether the subscription is dead. `subject` is its notice's.
    Pushed {
        endpoint: String,
        #[serde(default)]
        subject: String,
    },
}

impl Sequel {
    /// An inbox's word that its account is gone comes to the same as the order that it would have sent, had it known in time.
    pub(super) fn event(self, answer: String) -> Option<Event> {
        match self {
            Sequel::Reached { account } => (answer == inbox::GONE).then_some(Event::Order(Order::Amend {
                account,
                amendment: Amendment::Gone,
            })),
            sequel => Some(Event::Delivered(sequel, answer)),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Letter {
    /// `None` if it is not in the outbox.
    #[serde(skip)]
    pub id: Option<u64>,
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
        self.save(
            Letter {
                id: None,
                to: Some(to),
                order: write(order)?,
                sequel,
            },
            after_ms,
        )
    }

    /// For what is soon out of date or is asked again anyway. It costs no write unless it fails, and a crash loses it.
    pub(super) fn post_unsaved(&mut self, to: Object, order: &impl Serialize, sequel: Option<Sequel>) -> Result<()> {
        self.letters.push(Letter {
            id: None,
            to: Some(to),
            order: write(order)?,
            sequel,
        });
        Ok(())
    }

    /// If the account turns out to be gone, this object is told so.
    pub(super) fn write_to(&mut self, account: &str, order: inbox::Order) -> Result<()> {
        if account.is_empty() {
            return Ok(());
        }
        self.post(
            Object::inbox(account),
            &Order::Inbox(order),
            Some(Sequel::Reached {
                account: account.to_owned(),
            }),
            0,
        )
    }

    /// It goes with the next alarm, so that no player waits for a push service.
    pub(super) fn push(&mut self, parcel: &Parcel, subject: &str) -> Result<()> {
        let sequel = Sequel::Pushed {
            endpoint: parcel.subscription.endpoint.clone(),
            subject: subject.to_owned(),
        };
        self.save(
            Letter {
                id: None,
                to: None,
                order: write(parcel)?,
                sequel: Some(sequel),
            },
            PUSH_DELAY_MS,
        )
    }

    /// Those that wait to be tried, or tried again, whose `endpoint` or `subject` is this.
    pub(super) fn cancel_pushes(&mut self, field: &str, value: &str) -> Result<()> {
        let path = format!("$.sequel.Pushed.{field}");
        sql!(
            self.database,
            "DELETE FROM outbox WHERE json_extract(letter, ?) = ?",
            &path,
            value
        )
        .map(drop)
    }

    /// One that goes with this event is saved as already taken, which spares a write.
    fn save(&mut self, letter: Letter, after_ms: u64) -> Result<()> {
        let goes_now = after_ms == 0 && (self.letters.len() as u64) < MOST_AT_ONCE;
        let id = insert(
            self.database,
            &letter,
            self.now + if goes_now { RETRY_MS } else { after_ms },
        )?;
        if goes_now {
            self.letters.push(Letter { id: Some(id), ..letter });
        }
        Ok(())
    }

    pub(super) fn has_letters(&self) -> Result<bool> {
        Ok(!sql!(self.database, "SELECT 1 FROM outbox LIMIT 1")?.is_empty())
    }
}

fn insert(database: &dyn Sql, letter: &Letter, due_at: u64) -> Result<u64> {
    let insert = "INSERT INTO outbox (due_at, letter) VALUES (?, ?) RETURNING id";
    Ok(sql!(database, insert, due_at, &write(letter)?)?
        .first()
        .ok_or(Refusal::ServerFault)?
        .number(0))
}

/// The event's own letters, after any earlier ones that are due. All fall due again later, in case they never arrive.
pub(super) fn take_due(scene: &mut Scene) -> Result<Vec<Letter>> {
    let own = std::mem::take(&mut scene.letters);
    // As it is at nearly every move.
    if sql!(scene.database, "SELECT 1 FROM outbox LIMIT 1")?.is_empty() {
        return Ok(own);
    }
    let (mut letters, due) = (
        Vec::new(),
        "SELECT id, letter FROM outbox WHERE due_at <= ? ORDER BY id LIMIT ?",
    );
    for row in sql!(
        scene.database,
        due,
        scene.now,
        MOST_AT_ONCE.saturating_sub(own.len() as u64)
    )? {
        sql!(
            scene.database,
            "UPDATE outbox SET due_at = ? WHERE id = ?",
            scene.now + RETRY_MS,
            row.number(0)
        )?;
        letters.push(Letter {
            id: Some(row.number(0)),
            ..read(&row.text(1))?
        });
    }
    letters.extend(own);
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

/// One that was cancelled while it was being tried stays cancelled.
pub(super) fn postpone(database: &dyn Sql, letter: &Letter, due_at: u64) -> Result<()> {
    match letter.id {
        _ if version(database)? == 0 => Ok(()),
        Some(id) => sql!(
            database,
            "UPDATE outbox SET due_at = ?, letter = ? WHERE id = ?",
            due_at,
            &write(letter)?,
            id
        )
        .map(drop),
        None => insert(database, letter, due_at).map(drop),
    }
}

//! Requests for other objects. No transaction spans two, so a request is saved with its cause and sent until it is answered.
//! Every request that goes this way can be handled twice.

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::AccountId;

use super::context::EventContext;
use super::message::{FollowUp, OutboxMessage};
use crate::error::Result;
use crate::json::{read, write};
use crate::object::Object;
use crate::push::types::PushMessage;
use crate::requests::inbox::InboxRequest;
use crate::requests::players::AccountNews;
use crate::sql::{Sql, sql, version};
use crate::stub::{Request, Stub};

pub(crate) const TABLE: &str =
    "CREATE TABLE outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, due_at INTEGER NOT NULL, letter TEXT NOT NULL)";
pub(crate) const RETRY_MS: u64 = 5_000;
const PUSH_DELAY_MS: u64 = 200;
/// An event's answer waits for its messages, so any more are left to the alarm.
const MOST_AT_ONCE: u64 = 64;

impl EventContext<'_> {
    pub(crate) fn post<R: Request>(
        &mut self,
        to: Stub<R>,
        request: &R,
        follow_up: Option<FollowUp>,
        after_ms: u64,
    ) -> Result<()> {
        self.save(
            OutboxMessage {
                id: None,
                is_fleeting: false,
                to: Some(to.object),
                request: request.encode()?,
                follow_up,
            },
            after_ms,
        )
    }

    /// `to` is any live object.
    pub(crate) fn post_news(&mut self, to: Object, news: &AccountNews, after_ms: u64) -> Result<()> {
        self.save(
            OutboxMessage {
                id: None,
                is_fleeting: false,
                to: Some(to),
                request: write(news)?,
                follow_up: None,
            },
            after_ms,
        )
    }

    /// For what is soon out of date or is asked again anyway. It costs no write unless it fails, and a crash loses it.
    pub(crate) fn post_unsaved<R: Request>(
        &mut self,
        to: Stub<R>,
        request: &R,
        follow_up: Option<FollowUp>,
    ) -> Result<()> {
        self.messages.push(OutboxMessage {
            id: None,
            is_fleeting: false,
            to: Some(to.object),
            request: request.encode()?,
            follow_up,
        });
        Ok(())
    }

    /// For what is said again and again. It is never on the disk, and is dropped if it fails.
    pub(crate) fn post_fleeting<R: Request>(
        &mut self,
        to: Stub<R>,
        request: &R,
        follow_up: Option<FollowUp>,
    ) -> Result<()> {
        self.messages.push(OutboxMessage {
            id: None,
            is_fleeting: true,
            to: Some(to.object),
            request: request.encode()?,
            follow_up,
        });
        Ok(())
    }

    /// If the account turns out to be gone, this object is told so.
    pub(crate) fn post_to_inbox(&mut self, account: &AccountId, request: InboxRequest) -> Result<()> {
        if account.is_empty() {
            return Ok(());
        }
        self.post(
            Stub::named(account),
            &request,
            Some(FollowUp::Reached {
                account: account.to_owned(),
            }),
            0,
        )
    }

    /// It goes with the next alarm, so that no player waits for a push service.
    pub(crate) fn push(&mut self, parcel: &PushMessage, subject: &str) -> Result<()> {
        let follow_up = FollowUp::Pushed {
            endpoint: parcel.subscription.endpoint.clone(),
            subject: subject.to_owned(),
        };
        self.save(
            OutboxMessage {
                id: None,
                is_fleeting: false,
                to: None,
                request: write(parcel)?,
                follow_up: Some(follow_up),
            },
            PUSH_DELAY_MS,
        )
    }

    /// Those that wait to be tried, or tried again, whose `endpoint` or `subject` is this.
    pub(crate) fn cancel_pushes(&mut self, field: &str, value: &str) -> Result<()> {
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
    fn save(&mut self, message: OutboxMessage, after_ms: u64) -> Result<()> {
        let goes_now = after_ms == 0 && (self.messages.len() as u64) < MOST_AT_ONCE;
        let id = insert(
            self.database,
            &message,
            self.now + if goes_now { RETRY_MS } else { after_ms },
        )?;
        if goes_now {
            self.messages.push(OutboxMessage {
                id: Some(id),
                ..message
            });
        }
        Ok(())
    }

    pub(crate) fn has_unsent_messages(&self) -> Result<bool> {
        Ok(!sql!(self.database, "SELECT 1 FROM outbox LIMIT 1")?.is_empty())
    }
}

fn insert(database: &dyn Sql, message: &OutboxMessage, due_at: u64) -> Result<u64> {
    let insert = "INSERT INTO outbox (due_at, letter) VALUES (?, ?) RETURNING id";
    Ok(sql!(database, insert, due_at, &write(message)?)?
        .first()
        .ok_or(ApiError::ServerFault)?
        .number(0))
}

/// The event's own messages, after any earlier ones that are due. All fall due again later, in case they never arrive.
pub(crate) fn take_due(cx: &mut EventContext) -> Result<Vec<OutboxMessage>> {
    let own = std::mem::take(&mut cx.messages);
    // As it is at nearly every move.
    if sql!(cx.database, "SELECT 1 FROM outbox LIMIT 1")?.is_empty() {
        return Ok(own);
    }
    let mut messages = Vec::new();
    let due = "SELECT id, letter FROM outbox WHERE due_at <= ? ORDER BY id LIMIT ?";
    for row in sql!(cx.database, due, cx.now, MOST_AT_ONCE.saturating_sub(own.len() as u64))? {
        sql!(
            cx.database,
            "UPDATE outbox SET due_at = ? WHERE id = ?",
            cx.now + RETRY_MS,
            row.number(0)
        )?;
        messages.push(OutboxMessage {
            id: Some(row.number(0)),
            ..read(&row.text(1))?
        });
    }
    messages.extend(own);
    if let Some(next) = sql!(cx.database, "SELECT due_at FROM outbox ORDER BY due_at LIMIT 1")?.first() {
        cx.wake_by(next.number(0).max(cx.now + 1));
    }
    Ok(messages)
}

pub(crate) fn forget(database: &dyn Sql, id: u64) -> Result<()> {
    if version(database)? > 0 {
        sql!(database, "DELETE FROM outbox WHERE id = ?", id)?;
    }
    Ok(())
}

/// One that was cancelled while it was being tried stays cancelled.
pub(crate) fn postpone(database: &dyn Sql, message: &OutboxMessage, due_at: u64) -> Result<()> {
    match message.id {
        _ if version(database)? == 0 => Ok(()),
        Some(id) => sql!(
            database,
            "UPDATE outbox SET due_at = ?, letter = ? WHERE id = ?",
            due_at,
            &write(message)?,
            id
        )
        .map(drop),
        None => insert(database, message, due_at).map(drop),
    }
}

//! Reaching the owner while they are away from the app.

use serde_json::json;
use throughline_protocol::live::Player;
use throughline_protocol::social::{NAME_SLOT, PushKind, Subscription};

use super::state::Inbox;
use crate::error::Result;
use crate::json::write;
use crate::push::types::PushMessage;
use crate::sql::{sql, values};

pub(super) const DAY_SECONDS: u64 = 24 * 3_600;

pub(super) struct Push<'a> {
    pub kind: PushKind,
    /// The key of its sentence among a subscription's words.
    pub word: &'a str,
    pub who: Option<&'a Player>,
    /// A later push takes the place of any other on its subject.
    pub subject: &'a str,
    pub path: String,
    pub life_seconds: u64,
    pub is_urgent: bool,
}

fn sentence(subscription: &Subscription, push: &Push) -> String {
    let words = |key: &str| subscription.words.get(key).map_or(NAME_SLOT, String::as_str);
    let name = push.who.map(|who| match (&who.name, &who.nickname) {
        (Some(name), _) => name.clone(),
        (None, Some(nickname)) => words("nickname").replace(NAME_SLOT, nickname),
        (None, None) => words(if who.is_former { "former" } else { "guest" }).replace(NAME_SLOT, &who.short_tag()),
    });
    words(push.word).replace(NAME_SLOT, &name.unwrap_or_default())
}

impl Inbox<'_, '_> {
    /// Gives whether it goes to any device. It does not while the app is in view on one.
    pub(super) fn push(&mut self, push: &Push) -> Result<bool> {
        if self.listeners().iter().any(|peer| peer.is_awake(self.cx.now)) {
            return Ok(false);
        }
        self.cx.cancel_pushes("subject", push.subject)?;
        let unread = self.notices()?.iter().filter(|notice| !notice.is_read).count()
            + self
                .conversations()?
                .iter()
                .filter(|conversation| conversation.unread > 0)
                .count();
        let mut subscriptions = self.subscriptions()?;
        subscriptions.retain(|subscription| subscription.takes(push.kind));
        for subscription in &subscriptions {
            let message = json!({ "text": sentence(subscription, push), "path": push.path, "tag": push.subject, "unread": unread });
            let parcel = PushMessage {
                subscription: subscription.clone(),
                message: message.to_string(),
                life_seconds: push.life_seconds,
                is_urgent: push.is_urgent,
                failures: 0,
            };
            self.cx.push(&parcel, push.subject)?;
        }
        Ok(!subscriptions.is_empty())
    }

    pub(super) fn subscriptions(&self) -> Result<Vec<Subscription>> {
        values(sql!(self.cx.database, "SELECT subscription FROM subscriptions"))
    }

    pub(super) fn subscribe(&mut self, device: &str, subscription: Option<Subscription>) -> Result<()> {
        let Some(subscription) = subscription else {
            let remove = "DELETE FROM subscriptions WHERE device = ? RETURNING subscription";
            let removed: Vec<Subscription> = values(sql!(self.cx.database, remove, device))?;
            return removed
                .iter()
                .try_for_each(|removed| self.cx.cancel_pushes("endpoint", &removed.endpoint));
        };
        self.unsubscribe(&subscription.endpoint)?;
        sql!(
            self.cx.database,
            "INSERT OR REPLACE INTO subscriptions VALUES (?, ?)",
            device,
            &write(&subscription)?
        )
        .map(drop)
    }

    pub(super) fn unsubscribe(&mut self, endpoint: &str) -> Result<()> {
        sql!(
            self.cx.database,
            "DELETE FROM subscriptions WHERE json_extract(subscription, '$.endpoint') = ?",
            endpoint
        )
        .map(drop)
    }
}

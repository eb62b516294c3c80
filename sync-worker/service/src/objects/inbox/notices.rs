//! Notices, and their pushes.

use serde_json::json;
use throughline_protocol::ids::PlayerTag;
use throughline_protocol::live::Player;
use throughline_protocol::social::{NAME_SLOT, Notice, Subscription, Topic};

use super::state::Inbox;
use crate::error::Result;
use crate::json::write;
use crate::push::types::PushMessage;
use crate::sql::{sql, values};

const NOTICES_KEPT: u64 = 100;

fn sentence(subscription: &Subscription, notice: &Notice) -> String {
    let words = |key: &str| subscription.words.get(key).map_or(NAME_SLOT, String::as_str);
    let name = notice.who.as_ref().map(|who| match (&who.name, &who.nickname) {
        (Some(name), _) => name.clone(),
        (None, Some(nickname)) => words("nickname").replace(NAME_SLOT, nickname),
        (None, None) => words(if who.is_former { "former" } else { "guest" }).replace(NAME_SLOT, &who.short_tag()),
    });
    words(notice.topic.word()).replace(NAME_SLOT, &name.unwrap_or_default())
}

impl Inbox<'_, '_> {
    pub(super) fn notices(&self) -> Result<Vec<Notice>> {
        values(sql!(self.cx.database, "SELECT notice FROM notices ORDER BY id DESC"))
    }

    /// A push that still waits told of the notice as it was.
    fn keep(&mut self, notice: &Notice) -> Result<()> {
        self.cx.cancel_pushes("subject", &notice.subject)?;
        self.announce();
        sql!(
            self.cx.database,
            "INSERT OR REPLACE INTO notices VALUES (?, ?, ?)",
            &notice.subject,
            notice.id,
            &write(notice)?
        )
        .map(drop)
    }

    pub(super) fn notify(&mut self, topic: Topic, subject: &str, who: Option<Player>) -> Result<()> {
        let id = self.next_revision();
        let at = self.cx.now;
        let notice = Notice {
            id,
            at,
            topic,
            who,
            subject: subject.to_owned(),
            is_read: false,
        };
        self.keep(&notice)?;
        let trim = "DELETE FROM notices WHERE id IN (SELECT id FROM notices ORDER BY id DESC LIMIT -1 OFFSET ?)";
        sql!(self.cx.database, trim, NOTICES_KEPT)?;
        if self.listeners().iter().any(|peer| peer.is_awake(at)) {
            return Ok(());
        }
        let unread = self.notices()?.iter().filter(|notice| !notice.is_read).count();
        let life_seconds = if matches!(topic, Topic::Ready | Topic::ArenaBegun) {
            600
        } else {
            24 * 3_600
        };
        let is_urgent = matches!(
            topic,
            Topic::Challenge | Topic::Ready | Topic::ArenaBegun | Topic::Reminder
        );
        for subscription in self.subscriptions()? {
            let message = json!({ "text": sentence(&subscription, &notice), "path": notice.path(), "tag": subject, "unread": unread });
            let parcel = PushMessage {
                subscription,
                message: message.to_string(),
                life_seconds,
                is_urgent,
                failures: 0,
            };
            self.cx.push(&parcel, subject)?;
        }
        Ok(())
    }

    pub(super) fn drop_notice(&mut self, subject: &str) -> Result<()> {
        self.cx.cancel_pushes("subject", subject)?;
        sql!(self.cx.database, "DELETE FROM notices WHERE subject = ?", subject).map(drop)
    }

    pub(super) fn mark_read(&mut self, ids: &[u64]) -> Result<()> {
        let unread = self
            .notices()?
            .into_iter()
            .filter(|notice| !notice.is_read && ids.contains(&notice.id));
        Vec::from_iter(unread).into_iter().try_for_each(|notice| {
            self.keep(&Notice {
                is_read: true,
                ..notice
            })
        })
    }

    /// A notice of a game stays, without the name. One of a friendship goes.
    pub(super) fn anonymise_notices(&mut self, tag: &PlayerTag) -> Result<()> {
        for notice in self
            .notices()?
            .into_iter()
            .filter(|notice| notice.who.iter().any(|who| who.tag == *tag))
        {
            match notice.topic {
                Topic::Request | Topic::Accepted => self.drop_notice(&notice.subject)?,
                _ => self.keep(&Notice {
                    who: notice.who.as_ref().map(Player::as_former),
                    ..notice
                })?,
            }
        }
        Ok(())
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

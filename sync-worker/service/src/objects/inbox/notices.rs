//! Notices.

use throughline_protocol::ids::PlayerTag;
use throughline_protocol::live::Player;
use throughline_protocol::social::{Notice, PushKind, Topic};

use super::pushes::{DAY_SECONDS, Push};
use super::state::Inbox;
use crate::error::Result;
use crate::json::write;
use crate::sql::{sql, values};

const NOTICES_KEPT: u64 = 100;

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
        let push = Push {
            kind: self.push_kind(&notice)?,
            word: topic.word(),
            who: notice.who.as_ref(),
            subject,
            path: notice.path(),
            life_seconds: if matches!(topic, Topic::Ready | Topic::ArenaBegun) {
                600
            } else {
                DAY_SECONDS
            },
            is_urgent: matches!(
                topic,
                Topic::Challenge | Topic::Ready | Topic::ArenaBegun | Topic::Reminder
            ),
        };
        self.push(&push).map(drop)
    }

    fn push_kind(&self, notice: &Notice) -> Result<PushKind> {
        let is_of_tournament = self
            .games()?
            .iter()
            .any(|game| game.code == *notice.subject && game.tournament.is_some());
        Ok(match notice.topic {
            Topic::Request | Topic::Accepted => PushKind::Friends,
            Topic::Ready if is_of_tournament => PushKind::Tournaments,
            Topic::ArenaBegun => PushKind::Tournaments,
            Topic::Challenge | Topic::Declined | Topic::Ready => PushKind::Challenges,
            Topic::YourMove | Topic::Reminder | Topic::DrawOffer | Topic::GameOver => PushKind::Mail,
            Topic::Sanction => PushKind::Moderation,
        })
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
}

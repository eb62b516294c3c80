//! Conversations. Each of the two players has a copy in their own inbox.

use serde_json::{Value, json};
use throughline_protocol::api::ApiError;
use throughline_protocol::chat::{Chat, ChatMessage, Conversation, MESSAGES_KEPT};
use throughline_protocol::ids::PlayerTag;
use throughline_protocol::social::{Measure, PushKind, Relationship};

use super::pushes::{DAY_SECONDS, Push};
use super::state::Inbox;
use crate::error::Result;
use crate::json::{read, write};
use crate::object::Object;
use crate::requests::inbox::{ChatRequest, InboxRequest, Words};
use crate::requests::players::Entrant;
use crate::sql::{Row, sql};

pub(super) const TABLES: &[&str] = &[
    "CREATE TABLE conversations (
        tag TEXT PRIMARY KEY, player TEXT NOT NULL, last INTEGER NOT NULL, unread INTEGER NOT NULL, is_muted INTEGER NOT NULL)",
    "CREATE TABLE messages (
        tag TEXT NOT NULL, is_own INTEGER NOT NULL, key INTEGER NOT NULL, id INTEGER NOT NULL, at INTEGER NOT NULL,
        text TEXT NOT NULL, PRIMARY KEY (tag, is_own, key))",
];
const CONVERSATIONS_KEPT: u64 = 1_000;
const CONVERSATIONS_SHOWN: u64 = 100;

fn push_subject(tag: &PlayerTag) -> String {
    format!("chat-{tag}")
}

impl Inbox<'_, '_> {
    pub(super) fn handle_chat(&mut self, request: ChatRequest) -> Result<String> {
        match request {
            ChatRequest::Say { to, shares_room, words } => write(&self.say(&to, shares_room, words)?),
            ChatRequest::Read { tag } => {
                let mark = "UPDATE conversations SET unread = 0 WHERE tag = ? AND unread > 0 RETURNING 1";
                if !sql!(self.cx.database, mark, &tag)?.is_empty() {
                    self.cx.cancel_pushes("subject", &push_subject(&tag))?;
                    self.announce();
                }
                write(&self.chat(&tag)?)
            }
            ChatRequest::Quote { tag } => write(&self.chat(&tag)?),
            ChatRequest::Mute { tag, is_muted } => {
                let mute = "UPDATE conversations SET is_muted = ?, unread = 0 WHERE tag = ?";
                sql!(self.cx.database, mute, u64::from(is_muted), &tag)?;
                self.announce();
                write(&self.overview()?)
            }
            ChatRequest::Delete { tag } => {
                self.delete_messages(&tag)?;
                // A mute outlasts the messages.
                sql!(
                    self.cx.database,
                    "DELETE FROM conversations WHERE tag = ? AND NOT is_muted",
                    &tag
                )?;
                write(&self.overview()?)
            }
        }
    }

    fn say(&mut self, to: &Entrant, shares_room: bool, words: Words) -> Result<Chat> {
        match self.tie_to(&to.account)? {
            _ if self.is_under(&Measure::Mute) => return Err(ApiError::Muted),
            Relationship::Friend => {}
            tie if shares_room && tie != Relationship::Blocked => {}
            _ => return Err(ApiError::NotFound),
        }
        if self.store_message(to, true, &words)? {
            let from = self.party().entrant;
            self.cx.post_to_inbox(&to.account, InboxRequest::Hear { from, words })?;
        }
        self.chat(&to.player.tag)
    }

    /// Somebody who is blocked is not told that their words go nowhere.
    pub(super) fn hear(&mut self, from: &Entrant, words: &Words) -> Result<()> {
        let tag = &from.player.tag;
        if self.has_blocked(&from.account)? || !self.store_message(from, false, words)? {
            return Ok(());
        }
        let count = "UPDATE conversations SET unread = unread + 1 WHERE tag = ? AND NOT is_muted RETURNING unread";
        // One push stands for all that follows it, until that is read.
        if sql!(self.cx.database, count, tag)?
            .first()
            .is_some_and(|row| row.number(0) == 1)
        {
            self.push(&Push {
                kind: PushKind::Messages,
                word: "message",
                who: Some(&from.player),
                subject: &push_subject(tag),
                path: format!("online/chat?id={tag}"),
                life_seconds: DAY_SECONDS,
                is_urgent: false,
            })?;
        }
        Ok(())
    }

    /// False for a second copy.
    fn store_message(&mut self, other: &Entrant, is_own: bool, Words { key, text }: &Words) -> Result<bool> {
        let (database, tag, id) = (self.cx.database, &other.player.tag, self.next_revision());
        let put = "INSERT OR IGNORE INTO messages VALUES (?, ?, ?, ?, ?, ?) RETURNING 1";
        if sql!(
            database,
            put,
            tag,
            u64::from(is_own),
            u64::from(*key),
            id,
            self.cx.now,
            text
        )?
        .is_empty()
        {
            return Ok(false);
        }
        let put = "INSERT INTO conversations VALUES (?, ?, ?, 0, 0) ON CONFLICT DO UPDATE
            SET player = excluded.player, last = excluded.last";
        sql!(database, put, tag, &write(&other.player)?, id)?;
        let earlier = "SELECT id FROM messages WHERE tag = ? ORDER BY id DESC LIMIT 1 OFFSET ?";
        sql!(
            database,
            &format!("DELETE FROM messages WHERE tag = ? AND id <= ({earlier})"),
            tag,
            tag,
            MESSAGES_KEPT
        )?;
        for row in sql!(
            database,
            "SELECT tag FROM conversations ORDER BY last DESC LIMIT -1 OFFSET ?",
            CONVERSATIONS_KEPT
        )? {
            self.forget_conversation(&row.id(0))?;
        }
        self.trace(&Object::inbox(&other.account))?;
        self.announce();
        Ok(true)
    }

    fn chat(&self, tag: &PlayerTag) -> Result<Chat> {
        let rows = sql!(
            self.cx.database,
            "SELECT id, at, is_own, text FROM messages WHERE tag = ? ORDER BY id",
            tag
        )?;
        let message = |row: &Row| ChatMessage {
            id: row.number(0),
            at: row.number(1),
            is_own: row.number(2) > 0,
            text: row.text(3),
        };
        Ok(Chat {
            messages: rows.iter().map(message).collect(),
        })
    }

    pub(super) fn conversations(&self) -> Result<Vec<Conversation>> {
        let latest = "SELECT player, last, unread, is_muted FROM conversations ORDER BY last DESC LIMIT ?";
        let conversation = |row: &Row| {
            Ok(Conversation {
                player: read(&row.text(0))?,
                last: row.number(1),
                unread: row.number(2) as u32,
                is_muted: row.number(3) > 0,
            })
        };
        sql!(self.cx.database, latest, CONVERSATIONS_SHOWN)?
            .iter()
            .map(conversation)
            .collect()
    }

    pub(super) fn export_chats(&self) -> Result<Vec<Value>> {
        let export = |row: &Row| {
            Ok(json!({ "with": read::<Value>(&row.text(1))?, "messages": self.chat(&row.id(0))?.messages }))
        };
        sql!(
            self.cx.database,
            "SELECT tag, player FROM conversations ORDER BY last DESC"
        )?
        .iter()
        .map(export)
        .collect()
    }

    fn delete_messages(&mut self, tag: &PlayerTag) -> Result<()> {
        self.cx.cancel_pushes("subject", &push_subject(tag))?;
        if !sql!(self.cx.database, "DELETE FROM messages WHERE tag = ? RETURNING 1", tag)?.is_empty() {
            self.cx.scrub();
        }
        self.announce();
        Ok(())
    }

    pub(super) fn forget_conversation(&mut self, tag: &PlayerTag) -> Result<()> {
        self.delete_messages(tag)?;
        sql!(self.cx.database, "DELETE FROM conversations WHERE tag = ?", tag).map(drop)
    }
}

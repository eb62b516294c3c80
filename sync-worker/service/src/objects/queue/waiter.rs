//! The rows of those who are waiting.

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{ModeKey, PlayerTag};
use throughline_protocol::live::searchable;
use throughline_rules::Mode;

use crate::error::Result;
use crate::event::context::EventContext;
use crate::json::read;
use crate::requests::players::Entrant;
use crate::requests::queue::Waiter;
use crate::sql::{Row, sql};

pub(super) const SELECT: &str = "SELECT account, socket, path, rating, since, is_offered_bot, player, blocked, is_owed,
    also, is_away, held_until FROM waiting";

impl Waiter {
    pub(super) fn read(row: &Row) -> Result<Waiter> {
        Ok(Waiter {
            entrant: Entrant {
                account: row.id(0),
                player: read(&row.text(6))?,
            },
            socket: row.text(1),
            path: row.text(2),
            rating: row.number(3),
            since: row.number(4),
            is_offered_bot: row.number(5) > 0,
            blocked: row.text(7),
            is_owed: row.number(8) > 0,
            also: row.text(9).split_whitespace().map(ModeKey::from).collect(),
            is_away: row.number(10) > 0,
            held_until: row.number(11),
        })
    }

    pub(super) fn find(cx: &EventContext, column: &str, value: &str) -> Result<Option<Waiter>> {
        sql!(cx.database, &format!("{SELECT} WHERE {column} = ?"), value)?
            .first()
            .map(Waiter::read)
            .transpose()
    }

    /// The one with this tag, if they could be given a game now.
    pub(super) fn find_free(cx: &EventContext, tag: &PlayerTag) -> Result<Option<Waiter>> {
        Ok(Waiter::find(cx, "json_extract(player, '$.tag')", tag)?.filter(|waiter| waiter.is_free(cx)))
    }

    pub(super) fn is_free(&self, cx: &EventContext) -> bool {
        self.held_until <= cx.now && cx.is_awake(&self.socket)
    }

    pub(super) fn can_meet(&self, other: &Waiter) -> bool {
        let has_blocked = |one: &Waiter, other: &Waiter| one.blocked.contains(other.entrant.player.tag.as_str());
        self.entrant.account != other.entrant.account
            && self.is_ranked() == other.is_ranked()
            && !has_blocked(self, other)
            && !has_blocked(other, self)
    }

    pub(super) fn is_ranked(&self) -> bool {
        self.path.starts_with("ranked/")
    }

    /// That of their queue.
    pub(super) fn mode(&self) -> Result<&'static Mode> {
        self.path
            .split_once('/')
            .and_then(|(_, key)| searchable(key, self.is_ranked()))
            .ok_or(ApiError::ServerFault)
    }

    pub(super) fn would_play(&self, mode: &ModeKey) -> bool {
        !self.is_ranked() && (self.also.contains(mode) || self.mode().is_ok_and(|own| own.key == mode.as_str()))
    }
}

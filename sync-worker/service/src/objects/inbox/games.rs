//! Games that the player may be away from: those by mail, rooms, and a bracket's. Each is a copy of its match's state.

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::{FriendCode, PlayerTag};
use throughline_protocol::live::{Phase, State, has_begun, tidy_code};
use throughline_protocol::social::{MAX_MAIL_GAMES, Measure, Presence, Relationship, Topic};

use super::state::Inbox;
use crate::durations::HOUR_MS;
use crate::error::Result;
use crate::json::{read, write};
use crate::object::Object;
use crate::requests::game_match::{MatchRequest, kept_ms};
use crate::requests::players::{AccountChange, AccountNews, Entrant};
use crate::sql::{Value, sql, values};
use crate::stub::Stub;

const REMINDER_MS: u64 = 12 * HOUR_MS;

/// What the player needs to be told of it, with the ply at which that is so.
fn news(state: &State) -> Option<(Topic, usize)> {
    let [own, other] = state.sides()?;
    let is_mail = state.mail.is_some();
    let is_awaited = !is_mail && !own.is_present && (other.is_present || state.tournament.is_some());
    let topic = match state.phase {
        Phase::Waiting if own.is_invited => Topic::Challenge,
        Phase::Waiting | Phase::Playing if is_awaited && !has_begun(&state.game) => return Some((Topic::Ready, 0)),
        Phase::Void if other.is_invited => Topic::Declined,
        Phase::Playing if is_mail && other.offers_draw => Topic::DrawOffer,
        // Once for a turn, however many steps it has.
        Phase::Playing if is_mail && state.is_own_turn() => {
            return Some((Topic::YourMove, state.game.turns().last()?.plies.start));
        }
        _ if is_mail && state.has_ended() && !own.has_called_off => Topic::GameOver,
        _ => return None,
    };
    Some((topic, state.game.moves().len()))
}

/// The friend's tag, if this is a live challenge that the player has sent (at 1) or been sent (at 0).
fn challenged(state: &State, invited_side: usize) -> Option<&str> {
    let sides = state
        .sides()
        .filter(|_| state.phase == Phase::Waiting && state.mail.is_none())?;
    sides[1]
        .player
        .as_ref()
        .filter(|_| sides[invited_side].is_invited)
        .map(|player| player.tag.as_str())
}

impl Inbox<'_, '_> {
    pub(super) fn games(&self) -> Result<Vec<State>> {
        values(sql!(
            self.cx.database,
            "SELECT state FROM games WHERE is_shown ORDER BY code"
        ))
    }

    pub(super) fn host(
        &mut self,
        game: &Object,
        is_mail: bool,
        friend: Option<&FriendCode>,
    ) -> Result<Option<Entrant>> {
        let is_open = |state: &&State| state.mail.is_some() && !state.has_ended();
        if is_mail && self.games()?.iter().filter(is_open).count() >= MAX_MAIL_GAMES {
            return Err(ApiError::Full);
        }
        self.trace(game)?;
        let Some(code) = friend.map(|code| tidy_code::<FriendCode>(code)) else {
            return Ok(None);
        };
        let friend = self
            .contacts()?
            .into_iter()
            .find(|(_, own)| own.tie == Relationship::Friend && Some(&own.code) == code.as_ref());
        friend
            .map(|(account, contact)| {
                Some(Entrant {
                    account,
                    player: contact.player,
                })
            })
            .ok_or(ApiError::NotFound)
    }

    /// A row outlasts its game, so that a late copy of an earlier state is known for one.
    pub(super) fn store_game(&mut self, state: &State) -> Result<()> {
        let earlier = values::<State>(sql!(
            self.cx.database,
            "SELECT state FROM games WHERE code = ?",
            &state.code
        ))?
        .pop();
        if earlier
            .as_ref()
            .is_some_and(|earlier| earlier.revision >= state.revision)
        {
            return Ok(());
        }
        let now = self.cx.now;
        let number = |time: Option<u64>| time.map_or(Value::Null, Value::from);
        let is_shown =
            state.phase == Phase::Waiting || state.mail.is_some() && (state.phase != Phase::Void || state.has_ended());
        let remind_at = state
            .mail
            .filter(|_| state.is_own_turn())
            .map(|mail| mail.due_at - REMINDER_MS)
            .filter(|&time| time > now);
        let kept_until = (state.mail.is_none() || state.phase != Phase::Playing).then(|| now + kept_ms(state.stakes));
        let put = "INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?)";
        sql!(
            self.cx.database,
            put,
            &state.code,
            &write(state)?,
            u64::from(is_shown),
            number(remind_at),
            number(kept_until)
        )?;
        self.announce();
        if state.phase == Phase::Waiting && self.is_under(&Measure::Suspend) {
            let amendment = AccountChange::Changed {
                name: self.shown_name(),
                nickname: self.nickname(),
                is_muted: false,
                is_suspended: true,
            };
            let news = AccountNews::Amend {
                account: self.owner.account.clone(),
                amendment,
            };
            return self
                .cx
                .post_news(Object::game(&state.code).ok_or(ApiError::ServerFault)?, &news, 0);
        }
        if state.phase == Phase::Waiting {
            self.merge_crossed_challenges()?;
            self.excuse_from_knockouts()?;
        }
        match news(state) {
            same if same == earlier.as_ref().and_then(news) => Ok(()),
            Some((topic, _)) => self.notify_of(topic, state),
            None => self.drop_notice(&state.code),
        }
    }

    fn tell_match(&mut self, state: &State, request: &MatchRequest) -> Result<()> {
        self.cx.post(Stub::named(&state.code), request, None, 0)
    }

    /// Both friends' inboxes see both rooms, in either order, so the lower code is the one that stands.
    fn merge_crossed_challenges(&mut self) -> Result<()> {
        let games = self.games()?;
        for (sent, friend) in games.iter().filter_map(|state| Some((state, challenged(state, 1)?))) {
            if let Some(theirs) = games
                .iter()
                .find(|state| challenged(state, 0) == Some(friend) && state.code < sent.code)
            {
                self.tell_match(
                    sent,
                    &MatchRequest::Merge {
                        into: theirs.code.clone(),
                    },
                )?;
            }
        }
        Ok(())
    }

    /// Leaving a game is resigning it, so a knockout's match is asked to wait while the player is in one.
    pub(super) fn excuse_from_knockouts(&mut self) -> Result<()> {
        let is_busy = self.owner.presence == Presence::Playing;
        for state in self.games()?.iter().filter(|state| state.tournament.is_some()) {
            if state
                .sides()
                .is_some_and(|[own, _]| !own.is_present && own.is_busy != is_busy)
            {
                self.tell_match(
                    state,
                    &MatchRequest::Excuse {
                        account: self.owner.account.clone(),
                        is_busy,
                    },
                )?;
            }
        }
        Ok(())
    }

    fn notify_of(&mut self, topic: Topic, state: &State) -> Result<()> {
        self.notify(
            topic,
            &state.code,
            state.sides().and_then(|[_, other]| other.player.clone()),
        )
    }

    /// Takes a deleted player's name out of the copies that their matches no longer send.
    pub(super) fn anonymise_games(&mut self, tag: &PlayerTag) -> Result<()> {
        for mut state in values::<State>(sql!(
            self.cx.database,
            "SELECT state FROM games WHERE instr(state, ?)",
            tag
        ))? {
            let theirs = state
                .seats
                .iter_mut()
                .flat_map(|seat| &mut seat.player)
                .filter(|player| player.tag == *tag);
            for player in theirs {
                *player = player.as_former();
            }
            sql!(
                self.cx.database,
                "UPDATE games SET state = ? WHERE code = ?",
                &write(&state)?,
                &state.code
            )?;
        }
        Ok(())
    }

    pub(super) fn handle_due_games(&mut self) -> Result<()> {
        let database = self.cx.database;
        let now = self.cx.now;
        for row in sql!(
            database,
            "UPDATE games SET remind_at = NULL WHERE remind_at <= ? RETURNING state",
            now
        )? {
            self.notify_of(Topic::Reminder, &read(&row.text(0))?)?;
        }
        for row in sql!(database, "DELETE FROM games WHERE kept_until <= ? RETURNING code", now)? {
            self.drop_notice(&row.text(0))?;
            self.cx.scrub();
            self.announce();
        }
        Ok(())
    }

    pub(super) fn set_game_alarm(&mut self) -> Result<()> {
        let row = sql!(self.cx.database, "SELECT min(remind_at), min(kept_until) FROM games")?;
        let times = row
            .iter()
            .flat_map(|row| [row.number(0), row.number(1)])
            .filter(|&time| time > 0);
        for time in times {
            self.cx.wake_by(time.max(self.cx.now + 1));
        }
        Ok(())
    }
}

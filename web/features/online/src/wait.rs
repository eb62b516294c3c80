//! Waiting for an opponent. It goes on behind other screens, where the player is asked before a game takes their place.

use throughline_core::sound::Cue;
use throughline_core::{Context, ServiceEvent, Step};
use throughline_protocol::api;
use throughline_protocol::ids::{GameCode, ModeKey, PlayerTag};
use throughline_protocol::live::{ClientFrame, Player, ServerFrame};

use crate::Address;
use crate::connection::Connection;
use crate::inbox::Toast;
use crate::online::Online;

/// A player who has been doing something else for this long has forgotten about it.
const LONGEST_AWAY_MS: u64 = 30 * 60_000;
/// A server waits this long by default for a player who is being asked.
const ASKING_MS: u64 = 45_000;

pub(crate) struct Wait {
    pub search: Address,
    /// `None` while the app is out of view, since nobody is paired with a phone that has been put down.
    pub connection: Option<Connection>,
    /// The level of the bot that a long wait has been offered.
    pub bot_offer: Option<u8>,
    /// When the player left the lobby, by the wall clock, which runs on while a phone sleeps.
    away_since: Option<u64>,
    /// Whether the present socket has been told that.
    is_told_away: bool,
    pub opponent: Option<(Player, ModeKey)>,
    /// The game, and when it was found.
    pub found: Option<(GameCode, u64)>,
}

/// The game that the last wait led to.
pub(crate) struct Found {
    pub code: GameCode,
    pub search: Address,
    /// Whether the player left something else for it.
    pub has_interrupted: bool,
}

impl Wait {
    fn disconnect(&mut self, step: &mut Step) {
        if let Some(connection) = self.connection.take() {
            connection.close(step);
        }
    }

    pub fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        match self
            .connection
            .as_mut()
            .and_then(|connection| connection.on_event(event, cx))
        {
            Some(ServerFrame::Searching) => (self.bot_offer, self.is_told_away) = (None, false),
            Some(ServerFrame::BotOffer { level }) => self.bot_offer = Some(level),
            Some(ServerFrame::Found { opponent, mode }) => self.opponent = Some((opponent, mode)),
            Some(ServerFrame::Go { code }) => {
                self.found = Some((code, cx.step.now.wall));
                self.disconnect(&mut cx.step);
                cx.step.cues.extend(self.away_since.map(|_| Cue::Sample));
            }
            _ => {}
        }
    }

    fn stay_connected(&mut self, step: &mut Step) {
        if self.connection.is_none() {
            self.connection = Connection::to_queue(&self.search);
        }
        let (Some(connection), is_away) = (&mut self.connection, self.away_since.is_some()) else {
            return;
        };
        connection.tick(step);
        if connection.is_greeted && std::mem::replace(&mut self.is_told_away, is_away) != is_away {
            connection.send(&ClientFrame::Away { is_away }, step);
        }
    }
}

impl Online {
    /// A wait for the same search keeps its place.
    pub fn wait_for(&mut self, search: &Address, step: &mut Step) {
        if self.wait.as_ref().is_some_and(|wait| wait.search == *search) {
            return;
        }
        self.stop_waiting(step);
        self.wait = Some(Wait {
            search: search.clone(),
            connection: None,
            bot_offer: None,
            away_since: None,
            is_told_away: false,
            opponent: None,
            found: None,
        });
    }

    /// A game that has been found meanwhile is called off, so that its other player need not wait.
    pub fn stop_waiting(&mut self, step: &mut Step) {
        let Some(mut wait) = self.wait.take() else { return };
        wait.disconnect(step);
        if let Some((code, _)) = wait.found {
            self.answers.ask(
                &api::Act {
                    code,
                    frame: ClientFrame::Resign,
                },
                false,
                step,
            );
        }
    }

    /// The player is sitting down to this game, and an account plays one at a time.
    pub fn end_wait_for(&mut self, code: &str, step: &mut Step) {
        if let Some(wait) = &mut self.wait
            && let Some((code, _)) = wait.found.take_if(|(found, _)| *found == code)
        {
            let search = Address {
                player: PlayerTag::default(),
                ..wait.search.clone()
            };
            self.found = Some(Found {
                code,
                search,
                has_interrupted: wait.away_since.is_some(),
            });
        }
        self.stop_waiting(step);
    }

    pub fn is_in_lobby(&self) -> bool {
        self.shown.as_ref().is_some_and(Address::shows_lobby)
    }

    pub fn keep_waiting(&mut self, cx: &mut Context) {
        let (is_in_lobby, now) = (self.is_in_lobby(), cx.step.now.wall);
        let Some(wait) = &mut self.wait else { return };
        if !is_in_lobby && wait.away_since.is_none() {
            self.inbox.show(Toast::Done("wait-goes-on"), &cx.step);
        }
        wait.away_since = (!is_in_lobby).then(|| wait.away_since.unwrap_or(now));
        let ends_at = match wait.found {
            Some((_, found_at)) => Some(found_at + ASKING_MS),
            None => wait.away_since.map(|since| since + LONGEST_AWAY_MS),
        };
        // The search's own page says why it was ended.
        let is_refused =
            wait.connection.as_ref().is_some_and(Connection::has_ended) && self.shown.as_ref() != Some(&wait.search);
        if is_refused || ends_at.is_some_and(|time| time <= now) {
            wait.found = None;
            self.inbox.show(Toast::Done("wait-ended"), &cx.step);
            return self.stop_waiting(&mut cx.step);
        }
        if let Some(time) = ends_at {
            cx.step.wake_at(cx.step.now.steady + time - now);
        }
        if cx.device.is_visible && wait.found.is_none() {
            wait.stay_connected(&mut cx.step);
        } else {
            wait.disconnect(&mut cx.step);
        }
    }
}

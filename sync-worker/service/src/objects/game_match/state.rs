//! What is stored of a match. The whole of it is one value.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::{AccountId, GameCode, ModeKey, TournamentId};
use throughline_protocol::live::{FRIENDLY_GAMES_A_DAY, MatchKind, Phase, Timing, has_begun};
use throughline_protocol::tournament::arena_start;
use throughline_rules::starts::{add_handicap, scatter_rocks};
use throughline_rules::{Game, Rng, Seat, Setup};

use crate::requests::game_match::kept_ms;
use crate::requests::players::Entrant;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Slot {
    pub entrant: Option<Entrant>,
    pub socket: Option<String>,
    /// When an absent player's grace runs out.
    #[serde(rename = "forfeits_at")]
    pub grace_ends_at: Option<u64>,
    /// Whether an outage cut them off, and they have not yet come back.
    pub is_stranded: bool,
    /// As of when the running clock was started.
    pub banked_ms: u64,
    pub wins: u32,
    /// The ply at which a draw was last offered, and whether that offer stands.
    pub offer: Option<(usize, bool)>,
    pub wants_rematch: bool,
    pub rated: Option<u32>,
    #[serde(default)]
    pub is_invited: bool,
    #[serde(default)]
    pub is_berserk: bool,
    #[serde(default)]
    pub is_muted: bool,
    /// By the opponent, who then hears no emotes from this chair, and no wish for a rematch.
    #[serde(default)]
    pub is_blocked: bool,
    /// In another game, for which a knockout waits.
    #[serde(default)]
    pub is_busy: bool,
    /// The starting marks that this player has in each game.
    #[serde(default)]
    pub handicap: u8,
    /// The ply at which a takeback was last asked for, and whether that wish stands.
    #[serde(default)]
    pub takeback: Option<(usize, bool)>,
    /// Conditional moves: lines of words from the present position.
    #[serde(default)]
    pub plans: Vec<Vec<String>>,
    /// Their rated games by choice in the last day.
    #[serde(default)]
    pub friendly_games: u32,
    /// Where they waited, if that is not the queue of the game's mode.
    #[serde(default)]
    pub queue: Option<ModeKey>,
}

impl Slot {
    /// The ply is kept, since it limits how soon the next offer may come.
    pub fn drop_draw_offer(&mut self) {
        if let Some((_, stands)) = &mut self.offer {
            *stands = false;
        }
    }

    pub fn bot(&self) -> Option<u8> {
        self.entrant.as_ref()?.player.bot
    }

    pub fn is_present(&self) -> bool {
        self.socket.is_some() || self.bot().is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Match {
    pub code: GameCode,
    pub stakes: MatchKind,
    /// Before any rocks are scattered, and any handicap is given.
    pub setup: String,
    #[serde(default)]
    pub scatters_rocks: Option<bool>,
    /// Of a room or a tournament. A ranked search's game is rated anyway.
    #[serde(default)]
    pub is_meant_rated: bool,
    #[serde(default)]
    pub has_onlookers: bool,
    /// Whether its players have the whole grace to arrive.
    #[serde(default)]
    pub is_patient: bool,
    #[serde(default)]
    pub draws: u32,
    pub timing: Option<Timing>,
    /// For each move of a game by mail.
    pub days: Option<u8>,
    pub tournament: Option<TournamentId>,
    pub round: u32,
    pub phase: Phase,
    pub game: Game,
    /// How long each move took, in milliseconds.
    #[serde(default)]
    pub thoughts: Vec<u64>,
    /// By seat.
    #[serde(rename = "chairs")]
    pub slots: [Slot; 2],
    /// When the clock of the seat on turn was started. `None` until the game has begun, and after an outage until that
    /// player is back.
    pub running_since: Option<u64>,
    /// Strangers do not wait for ever for each other's first moves.
    #[serde(default)]
    pub first_move_due_at: Option<u64>,
    /// The seat because of which the game is void, if it is only one.
    #[serde(default)]
    pub called_off_by: Option<Seat>,
    /// Whether it ended after its board had been shown.
    #[serde(default)]
    pub has_ended_in_play: bool,
    #[serde(default)]
    pub arena_ends_at: Option<u64>,
    /// The room that its players were sent on to.
    #[serde(default)]
    pub merged_into: Option<GameCode>,
    /// The heartbeat: the last time at which the object is known to have been running.
    pub alive_at: u64,
    /// When it was opened, or its last game ended.
    pub idle_since: u64,
    #[serde(default)]
    pub revision: u64,
}

/// `None` if the rules refuse the setup, or have no room for its handicap.
pub(super) fn new_game(setup: &str, scatters_rocks: Option<bool>, slots: &[Slot; 2], rng: &mut Rng) -> Option<Game> {
    let mut setup: Setup = setup.parse().ok()?;
    for (seat, slot) in Seat::BOTH.into_iter().zip(slots) {
        if add_handicap(&mut setup, seat, slot.handicap) < slot.handicap {
            return None;
        }
    }
    let plain = Game::new(setup.clone()).ok().filter(|game| game.outcome().is_none())?;
    if scatters_rocks.unwrap_or(setup.mode.scatters_rocks) && setup.mode.takes.rocks && setup.rocks.is_empty() {
        scatter_rocks(&mut setup, rng);
    }
    Some(Game::new(setup).unwrap_or(plain))
}

impl Match {
    pub fn is_mail(&self) -> bool {
        self.days.is_some()
    }

    pub fn is_in_arena(&self) -> bool {
        self.arena_ends_at.is_some() || self.tournament.as_deref().and_then(arena_start).is_some()
    }

    /// A knockout's or a round robin's, whose players are called to it.
    pub fn is_in_bracket(&self) -> bool {
        self.tournament.is_some() && !self.is_in_arena()
    }

    /// Whether it is listed for watching, and on its players' pages.
    pub fn is_public(&self) -> bool {
        !self.stakes.is_private() && self.tournament.as_deref().is_none_or(|id| arena_start(id).is_some())
    }

    /// Players who choose each other could trade points, so only so many of their games count.
    pub fn is_past_rated_limit(&self) -> bool {
        self.is_meant_rated
            && !self.is_public()
            && self
                .slots
                .iter()
                .any(|slot| slot.friendly_games >= FRIENDLY_GAMES_A_DAY)
    }

    pub fn is_rated(&self) -> bool {
        self.stakes == MatchKind::Ranked || self.is_meant_rated && !self.is_past_rated_limit()
    }

    pub fn has_begun(&self) -> bool {
        has_begun(&self.game)
    }

    /// Friends wait for each other's first moves for as long as their room is kept.
    pub fn is_idle_room(&self) -> bool {
        self.stakes == MatchKind::Room && matches!(self.phase, Phase::Waiting | Phase::Playing) && !self.has_begun()
    }

    /// `None` while it is being played.
    pub fn erased_at(&self) -> Option<u64> {
        (self.phase != Phase::Playing || self.is_idle_room()).then_some(self.idle_since + kept_ms(self.stakes))
    }

    pub fn seat_of(&self, account: &AccountId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| {
            self.slots[seat.index()]
                .entrant
                .as_ref()
                .is_some_and(|entrant| entrant.account == *account)
        })
    }

    pub fn seat_at(&self, socket: &str) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| self.slots[seat.index()].socket.as_deref() == Some(socket))
    }

    /// The account's own seat, or else a room's empty one.
    pub fn seat_for(&self, account: &AccountId) -> Option<Seat> {
        let empty = Seat::BOTH
            .into_iter()
            .find(|seat| self.phase == Phase::Waiting && self.slots[seat.index()].entrant.is_none());
        self.seat_of(account).or(empty)
    }
}

//! What a tournament is asked, and when the arenas are.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::{AccountId, GameCode, PlayerTag, TournamentId};
use throughline_protocol::live::{RANKED_MODES, Timing, searchable};
use throughline_protocol::tournament::{EntryAction, Stage, Summary, arena_id, arena_start};
use throughline_rules::Seat;
use throughline_rules::clock::Pace;

use super::players::Entrant;
use crate::object::Kind;
use crate::settings::Settings;
use crate::stub::Request;

/// Each is answered with null if there is no such tournament.
#[derive(Serialize, Deserialize)]
pub(crate) enum TournamentAction {
    Summarise,
    Read {
        account: AccountId,
    },
    Open {
        summary: Summary,
        host: Entrant,
        blocked: Vec<PlayerTag>,
    },
    Attend {
        entrant: Entrant,
        blocked: Vec<PlayerTag>,
        intent: EntryAction,
    },
    Result(GameResult),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub code: GameCode,
    pub at: u64,
    /// If not, the winner is the one who came.
    pub was_played: bool,
    pub winner: Option<Seat>,
    pub berserks: [bool; 2],
}

/// How many can be entered beyond the latest to have begun.
pub(crate) const ARENAS_AHEAD: u64 = 3;

/// Arenas begin at each multiple of the interval, and take the ranked modes in turn.
pub(crate) fn scheduled_arena(settings: &Settings, now: u64, id: &str) -> Option<Summary> {
    let starts_at = arena_start(id)?;
    let every = settings.arena_every_ms;
    let number = starts_at / every;
    let latest = now / every;
    let mode = searchable(RANKED_MODES[(number % RANKED_MODES.len() as u64) as usize], true)?;

    let ends_at = starts_at + settings.arena_ms;
    (starts_at % every == 0 && (latest..=latest + ARENAS_AHEAD).contains(&number)).then(|| Summary {
        id: id.into(),
        mode: mode.key.into(),
        timing: Timing::of(mode, Pace::Blitz),
        size: None,
        is_round_robin: false,
        is_rated: true,
        stage: Stage::Waiting,
        starts_at,
        ends_at,
        players: 0,
    })
}

/// The one that is running, or else the next to begin.
pub(crate) fn next_arena(settings: &Settings, now: u64) -> Option<Summary> {
    let every = settings.arena_every_ms;
    let is_running = now % every < settings.arena_ms;
    let arena = scheduled_arena(settings, now, &arena_id((now / every + u64::from(!is_running)) * every))?;
    Some(Summary {
        stage: if is_running { Stage::Running } else { Stage::Waiting },
        ..arena
    })
}

/// A tournament's id, and what to do there.
#[derive(Serialize, Deserialize)]
pub(crate) struct TournamentRequest(pub TournamentId, pub TournamentAction);

impl Request for TournamentRequest {
    const KIND: Kind = Kind::Tournament;
    const TAG: Option<&str> = Some("Tournament");
}

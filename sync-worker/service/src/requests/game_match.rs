//! What a match is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::{AccountId, GameCode, ModeKey, PlayerTag, TournamentId};
use throughline_protocol::live::{ClientFrame, MatchKind, RoomTerms, Timing};

use super::players::Entrant;
use crate::durations::DAY_MS;
use crate::object::Kind;
use crate::stub::Request;

/// A match that is to be made. A room has only its host so far, and a challenge has its guest second.
#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    pub code: GameCode,
    pub stakes: MatchKind,
    pub setup: String,
    pub timing: Option<Timing>,
    pub entrants: Vec<Entrant>,
    pub days: Option<u8>,
    /// Its id. The entrants are then in the order of their seats.
    pub tournament: Option<TournamentId>,
    /// A tournament gives only whether it is rated.
    #[serde(default)]
    pub terms: RoomTerms,
    /// Where each entrant waited, if that is not the queue of the game's mode.
    #[serde(default)]
    pub queues: Vec<ModeKey>,
    /// A player is doing something else, and is being asked to come.
    #[serde(default)]
    pub is_patient: bool,
    #[serde(default)]
    pub arena_ends_at: Option<u64>,
}

impl Opening {
    pub fn new(
        code: GameCode,
        stakes: MatchKind,
        setup: String,
        timing: Option<Timing>,
        entrants: Vec<Entrant>,
    ) -> Opening {
        Opening {
            code,
            stakes,
            setup,
            timing,
            entrants,
            days: None,
            tournament: None,
            terms: RoomTerms::default(),
            queues: Vec::new(),
            is_patient: false,
            arena_ends_at: None,
        }
    }
}

/// What a match is to somebody who greets it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Welcome {
    pub mode: ModeKey,
    pub has_seat: bool,
    pub is_mail: bool,
    pub is_rated: bool,
    /// It is a rated room that has yet to begin.
    pub needs_warning: bool,
    /// Its players' tags, unless the greeter is one of them.
    pub strangers: Vec<PlayerTag>,
}

/// A match that has not been playing for this long is erased.
pub(crate) fn kept_ms(stakes: MatchKind) -> u64 {
    if stakes == MatchKind::Mail { 7 * DAY_MS } else { DAY_MS }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum MatchRequest {
    /// Makes the match, unless it exists.
    Open(Box<Opening>),
    /// Answered with a [`Welcome`] for this account, which has greeted the match.
    Welcome { account: AccountId },
    /// The account is going elsewhere. Answered with the game's code if it has to finish that first.
    Release { account: AccountId },
    /// A frame that came by a call, and not by a socket.
    Act { account: AccountId, frame: ClientFrame },
    /// Answered with the other player's account, and the game as evidence.
    Opponent { account: AccountId },
    /// Answered with the other player, if the two have sat down to a private game.
    Companion { account: AccountId },
    /// Answered with the game as a watcher would see it, if it is public and being played.
    Glimpse,
    /// To a knockout's match, from a player's inbox: they are in another game, or no longer are.
    Excuse { account: AccountId, is_busy: bool },
    /// To a challenge, from its host's inbox: the friend has sent one too, and both are to meet in that room.
    Merge { into: GameCode },
}

impl Request for MatchRequest {
    const KIND: Kind = Kind::Match;
}

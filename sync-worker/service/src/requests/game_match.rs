//! What a match is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::live::{ClientFrame, MatchKind, Timing};

use super::players::Entrant;
use crate::durations::DAY_MS;
use crate::object::Kind;
use crate::stub::Request;

/// A match that is to be made. A room has only its host so far, and a challenge has its guest second.
#[derive(Serialize, Deserialize)]
pub(crate) struct Opening {
    pub code: String,
    pub stakes: MatchKind,
    pub setup: String,
    pub timing: Option<Timing>,
    pub entrants: Vec<Entrant>,
    pub days: Option<u8>,
    /// Its id. The entrants are then in the order of their seats.
    pub tournament: Option<String>,
}

/// What a match is to somebody who greets it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Welcome {
    pub mode: String,
    pub has_seat: bool,
    pub is_mail: bool,
    /// Its players' tags, unless the greeter is one of them.
    pub strangers: Vec<String>,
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
    Welcome { account: String },
    /// The account is going elsewhere. Answered with the game's code if it has to finish that first.
    Release { account: String },
    /// A frame that came by a call, and not by a socket.
    Act { account: String, frame: ClientFrame },
    /// Answered with the other player's account, and the game as evidence.
    Opponent { account: String },
    /// To a knockout's match, from a player's inbox: they are in another game, or no longer are.
    Excuse { account: String, is_busy: bool },
    /// To a challenge, from its host's inbox: the friend has sent one too, and both are to meet in that room.
    Merge { into: String },
}

impl Request for MatchRequest {
    const KIND: Kind = Kind::Match;
}

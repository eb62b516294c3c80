//! The lobby: who is waiting for a game, and what is going on.

use serde::{Deserialize, Serialize};
use throughline_rules::Game;

use crate::ids::ModeKey;
use crate::live::{Listed, Player, Timing};
use crate::tournament::Summary;

/// Beyond this, the lobby shows the latest.
pub const SHOWN_SEEKS: usize = 48;
pub const SHOWN_BOARDS: usize = 4;
/// How many pushes a player is sent in any 24 hours to say that somebody wants a game.
pub const LOBBY_PUSHES_A_DAY: usize = 3;

/// A player who is waiting for a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seek {
    pub player: Player,
    /// That of the queue in which they wait.
    pub mode: ModeKey,
    /// The other modes that they would play.
    pub also: Vec<ModeKey>,
    pub is_ranked: bool,
    pub timing: Timing,
    pub since: u64,
}

impl Seek {
    pub fn modes(&self) -> impl Iterator<Item = &ModeKey> {
        [&self.mode].into_iter().chain(&self.also)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveBoard {
    pub listed: Listed,
    /// As a watcher would see it.
    pub game: Game,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyNews {
    /// Those who are in the lobby, waiting or playing.
    pub online: u32,
    pub playing: u32,
    /// The one that is running, or else the next.
    pub arena: Option<Summary>,
    pub boards: Vec<LiveBoard>,
}

/// The lobby's figures alone, for a screen that has no socket to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Headcount {
    /// Those who are in the lobby, waiting or playing.
    pub online: u32,
    pub waiting: u32,
}

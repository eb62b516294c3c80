//! What anybody may see of a player.

use serde::{Deserialize, Serialize};

use crate::ids::ModeKey;
use crate::ladder::Standing;
use crate::live::{Finished, Player};

pub const RECENT_GAMES: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Score {
    pub fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingHistory {
    pub standing: Standing,
    /// A time and the rating then, the earliest first.
    pub points: Vec<(u64, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerPage {
    pub player: Player,
    pub ratings: Vec<RatingHistory>,
    /// Of all their online games against people, the most played mode first.
    pub records: Vec<(ModeKey, Score)>,
    /// Their latest public games against people, the latest first.
    pub games: Vec<Finished>,
    /// The viewer's own score against them.
    pub against: Score,
    pub is_own: bool,
}

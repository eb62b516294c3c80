//! What a host can choose for a room, beyond its setup and its clock.

use serde::{Deserialize, Serialize};

/// How many games against opponents of their own choosing count towards a player's rating in one mode, in any 24 hours.
pub const FRIENDLY_GAMES_A_DAY: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomTerms {
    /// In the first game. Without it, chance decides.
    pub host_opens: Option<bool>,
    /// Starting marks for the host, or if it is negative for the guest.
    pub handicap: i8,
    /// Whether each game draws its own rocks. Without it, the mode decides.
    pub scatters_rocks: Option<bool>,
    pub is_rated: bool,
}

impl RoomTerms {
    /// Whether they favour neither player, and leave the board as its mode has it.
    pub fn are_even(self) -> bool {
        self.host_opens.is_none() && self.handicap == 0 && self.scatters_rocks != Some(true)
    }
}

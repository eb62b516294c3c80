//! Ratings as players see them. The server and the page share this one table of tiers.

use serde::{Deserialize, Serialize};

use crate::ids::{ModeKey, PlayerTag};
use crate::live::{Finished, Player};

pub const START_RATING: u32 = 1_200;
pub const PLACEMENT_GAMES: u32 = 5;
/// A rating whose deviation is above this is provisional.
pub const SETTLED_DEVIATION: u32 = 110;
/// The ladder lists placed players whose deviation is at most this.
pub const LISTED_DEVIATION: u32 = 150;
pub const PAGE_ROWS: u32 = 25;

/// Each tier's name and the rating at which it begins. Bronze reaches down to nothing; its divisions count from here.
pub const TIERS: [(&str, u32); 6] = [
    ("bronze", 900),
    ("silver", 1_100),
    ("gold", 1_300),
    ("platinum", 1_500),
    ("diamond", 1_700),
    ("master", 1_900),
];

/// A rating's tier, and its division from 3 up to 1. Master has none.
pub fn tier(rating: u32) -> (&'static str, Option<u32>) {
    let index = TIERS.iter().rposition(|&(_, from)| from <= rating).unwrap_or(0);
    let (name, from) = TIERS[index];
    (
        name,
        TIERS
            .get(index + 1)
            .map(|&(_, to)| 3 - 3 * rating.saturating_sub(from) / (to - from)),
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Season {
    pub number: u32,
    pub ends_at: u64,
}

/// A player's place in one mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub mode: ModeKey,
    pub rating: u32,
    pub deviation: u32,
    /// In this season.
    pub games: u32,
    /// Those of the last 24 hours that were against opponents of their own choosing.
    #[serde(default)]
    pub friendly_games: u32,
    /// `None` while unlisted.
    pub rank: Option<u32>,
    /// From past seasons, the latest first.
    pub titles: Vec<Title>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Title {
    pub season: u32,
    /// `champion`, `top-ten`, or a tier.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LadderPage {
    /// The present one, whichever was asked for.
    pub season: Season,
    /// The earliest that has an archive, or else the present one.
    pub first_season: u32,
    /// In order of rank.
    pub players: Vec<Player>,
    pub has_more: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub tag: PlayerTag,
    /// For each mode in which the account has a rating.
    pub standings: Vec<Standing>,
    pub finished: Vec<Finished>,
    /// The tags of opponents who have deleted their accounts.
    #[serde(default)]
    pub former: Vec<PlayerTag>,
    /// To send next time.
    pub cursor: u64,
}

#[cfg(test)]
mod tests {
    #[test]
    fn tiers_begin_where_the_table_says_and_have_three_divisions() {
        let seen = [0, 966, 967, 1_099, 1_100, 1_200, 1_299, 1_300, 1_500, 1_899, 1_900].map(super::tier);
        let bronze = [3, 3, 2, 1].map(|division| ("bronze", Some(division)));
        let silver = [3, 2, 1].map(|division| ("silver", Some(division)));
        let rest = [
            ("gold", Some(3)),
            ("platinum", Some(3)),
            ("diamond", Some(1)),
            ("master", None),
        ];
        assert_eq!(seen[..], [&bronze[..], &silver, &rest].concat());
    }
}

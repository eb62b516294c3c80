//! The fact that a game was finished.

use serde::{Deserialize, Serialize};
use throughline_rules::Seat;
use throughline_rules::clock::Pace;

use crate::{Entry, ModeKey, PlayerTag};

const KIND: &str = "game/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Friend,
    /// Two against two on one device.
    Table,
    /// By level, from 1.
    Bot(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
}

/// The part of the app that a game was played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameSource {
    Journey,
    Arcade,
    Online,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameFact {
    /// The version of this value's format.
    pub v: u32,
    /// When the game ended, in milliseconds since 1970.
    pub at: u64,
    /// The player's own date at that time, as `YYYY-MM-DD`.
    pub date: String,
    pub xp: u32,
    pub line: String,
    pub opponent: Opponent,
    /// The seat of the device's owner.
    pub seat: Seat,
    pub winner: Option<Seat>,
    pub pace: Option<Pace>,
    /// Starting marks given to the owner; negative if they were given to the opponent.
    pub handicap: i8,
    pub undos: u32,
    /// The turns on which a hint was asked for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: u32,
    /// Whether it was played on from the analysis board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_practice: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub venue: Option<GameSource>,
    /// What was notable about a win over a bot, in words that achievements count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub feats: Vec<String>,
    /// The name of the person who was played online, which is empty for a guest. The `opponent` is then a friend.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rival: Option<String>,
    /// Their tag, by which the name is hidden if they delete their account.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rival_tag: Option<PlayerTag>,
    /// The names of the friends who were played on this device, where they had any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub friends: Vec<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Which games to list. `None` lets all through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub mode: Option<ModeKey>,
    pub is_against_bot: Option<bool>,
    pub verdict: Option<Verdict>,
    #[serde(default)]
    pub venue: Option<GameSource>,
}

impl Filter {
    pub fn admits(&self, game: &GameFact) -> bool {
        self.mode.as_ref().is_none_or(|mode| mode == game.mode_key())
            && self
                .is_against_bot
                .is_none_or(|wanted| wanted == matches!(game.opponent, Opponent::Bot(_)) && game.rival.is_none())
            && self.venue.is_none_or(|venue| Some(venue) == game.venue)
            && self.verdict.is_none_or(|verdict| verdict == game.verdict())
    }
}

impl GameFact {
    pub const VERSION: u32 = 1;

    pub(crate) fn is_kind_of(key: &str) -> bool {
        key.starts_with(KIND)
    }

    /// `None` for a fact of another kind, or one that this build cannot read.
    pub fn read(key: &str, value: &str) -> Option<GameFact> {
        key.strip_prefix(KIND)?;
        serde_json::from_str(value)
            .ok()
            .filter(|fact: &GameFact| fact.v == GameFact::VERSION)
    }

    pub fn entry(&self, id: &str) -> Entry {
        let value = serde_json::to_string(self).expect("a fact is plain data");
        Entry::Fact {
            key: format!("{KIND}{id}"),
            value,
        }
    }

    pub fn mode_key(&self) -> &str {
        self.line.split([' ', ',']).next().unwrap_or_default()
    }

    /// Whether the player was alone at the device, against a bot or somebody online.
    pub fn is_own(&self) -> bool {
        matches!(self.opponent, Opponent::Bot(_)) || self.rival.is_some()
    }

    pub fn verdict(&self) -> Verdict {
        match self.winner {
            Some(winner) if winner == self.seat => Verdict::Won,
            Some(_) => Verdict::Lost,
            None => Verdict::Drawn,
        }
    }
}

/// What a finished game earns. The amount is stored in its fact, so changing this leaves past games as they were.
pub fn game_xp(game: &GameFact) -> u32 {
    if game.is_practice {
        return 0;
    }
    if game.rival.is_some() {
        // A game that is given up at once earns neither player anything.
        return if game.line.split(' ').count() < 6 {
            0
        } else {
            [25, 5, 10][game.verdict() as usize]
        };
    }
    let Opponent::Bot(level) = game.opponent else { return 5 };
    let base = match game.verdict() {
        Verdict::Won => 10 * u32::from(level),
        Verdict::Drawn => 4 * u32::from(level),
        Verdict::Lost => return 2,
    };
    let clock_bonus = game.pace.map_or(0, |pace| if pace == Pace::Blitz { 25 } else { 10 });
    let percent = (100 + clock_bonus - 20 * i32::from(game.handicap)).max(0) as u32;
    base * percent / 100
}

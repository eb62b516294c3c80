//! Arenas, knockout brackets and round robins, as players see them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::ids::{GameCode, ModeKey, TournamentId};
use crate::live::{Listed, Player, Timing, tidy_code};

pub const BRACKET_SIZES: [u8; 3] = [4, 8, 16];
pub const MAX_ARENA_PLAYERS: usize = 1_000;
pub const MAX_ROUND_ROBIN_PLAYERS: usize = 16;
/// How long a private arena can last.
pub const ARENA_MINUTES: RangeInclusive<u32> = 5..=360;
/// How far ahead a private arena or a round robin can start.
pub const MOST_NOTICE_MS: u64 = 7 * 24 * 3_600_000;
/// The standings show this many, and the player's own row.
pub const SHOWN_ROWS: usize = 50;
const ARENA: &str = "arena-";

pub fn arena_id(starts_at: u64) -> TournamentId {
    format!("{ARENA}{}", starts_at / 60_000).into()
}

pub fn arena_start(id: &str) -> Option<u64> {
    id.strip_prefix(ARENA)?
        .parse::<u32>()
        .ok()
        .map(|minute| u64::from(minute) * 60_000)
}

/// An arena's id or a bracket's code, as the server writes it.
pub fn tidy_id(typed: &str) -> Option<TournamentId> {
    arena_start(typed).map(arena_id).or_else(|| tidy_code(typed))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Waiting,
    Running,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryAction {
    /// Also ends a pause.
    Enter,
    /// Pauses in an arena, and withdraws from a bracket.
    Leave,
    /// A host need not wait until a bracket is full, or until the time of the start.
    Begin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: TournamentId,
    pub mode: ModeKey,
    pub timing: Timing,
    /// A bracket's places. The others have none.
    pub size: Option<u8>,
    #[serde(default)]
    pub is_round_robin: bool,
    #[serde(default)]
    pub is_rated: bool,
    pub stage: Stage,
    /// A bracket's start is when it was opened. Only an arena's end is known beforehand, and until then the others' is 0.
    pub starts_at: u64,
    pub ends_at: u64,
    pub players: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Arena,
    Knockout,
    RoundRobin,
}

impl Summary {
    pub fn format(&self) -> Format {
        match self.size {
            Some(_) => Format::Knockout,
            None if self.is_round_robin => Format::RoundRobin,
            None => Format::Arena,
        }
    }

    /// Whether a player opened it, and it is found only by its code.
    pub fn is_private(&self) -> bool {
        arena_start(&self.id).is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// Those who leave a bracket in the same round share one.
    pub rank: usize,
    pub player: Player,
    /// The points of each game, in an arena or a round robin.
    pub sheet: Vec<u8>,
    /// Whether their next game scores double.
    pub is_on_streak: bool,
    pub is_own: bool,
}

impl Row {
    pub fn score(&self) -> u32 {
        self.sheet.iter().map(|&points| u32::from(points)).sum()
    }
}

/// One meeting in a bracket or a round robin. In a round robin, a draw or a walkover can settle it with no winner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting {
    /// `None` is a bye in the first round, and not yet known in a later one.
    pub players: [Option<Player>; 2],
    /// An index into `players`.
    pub winner: Option<usize>,
    pub draws: u8,
    /// Whether it was settled with no game won.
    pub is_walkover: bool,
    /// The code of its game, while that is going on.
    pub game: Option<GameCode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnEntry {
    /// Paused in an arena; withdrawn or beaten in a bracket.
    pub is_out: bool,
    pub is_host: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    pub summary: Summary,
    /// By the server's clock.
    pub now: u64,
    pub rows: Vec<Row>,
    /// `None` for somebody who has not entered.
    pub own: Option<OwnEntry>,
    pub rounds: Vec<Vec<Meeting>>,
    /// An arena's games that are going on, the leaders' first.
    pub games: Vec<Listed>,
}

//! Arenas and knockout brackets, as players see them.

use serde::{Deserialize, Serialize};

use crate::ids::{GameCode, ModeKey, TournamentId};
use crate::live::{Listed, Player, Timing, tidy_code};

pub const BRACKET_SIZES: [u8; 3] = [4, 8, 16];
pub const MAX_ARENA_PLAYERS: usize = 1_000;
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
    /// A bracket's host need not wait until it is full.
    Begin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: TournamentId,
    pub mode: ModeKey,
    pub timing: Timing,
    /// A bracket's places. An arena has none.
    pub size: Option<u8>,
    pub stage: Stage,
    /// For a bracket, these are when it was opened, and when it ended or 0.
    pub starts_at: u64,
    pub ends_at: u64,
    pub players: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// Those who leave a bracket in the same round share one.
    pub rank: usize,
    pub player: Player,
    /// The points of each game, in an arena.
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

/// One meeting in a bracket.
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

//! The small values that every rule speaks in.

use serde::{Deserialize, Serialize};

/// A place at the table. A seat is not a mark: openings can trade the marks, and some modes share them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Seat {
    #[serde(rename = "1")]
    One,
    #[serde(rename = "2")]
    Two,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::One, Seat::Two];

    pub fn other(self) -> Seat {
        match self {
            Seat::One => Seat::Two,
            Seat::Two => Seat::One,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn from_word(word: &str) -> Option<Seat> {
        match word {
            "1" => Some(Seat::One),
            "2" => Some(Seat::Two),
            _ => None,
        }
    }

    /// The mark that this seat holds until an opening trades them.
    pub fn first_mark(self) -> Mark {
        Mark::BOTH[self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub const BOTH: [Mark; 2] = [Mark::X, Mark::O];

    pub fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn word(self) -> &'static str {
        ["x", "o"][self.index()]
    }

    pub fn from_word(word: &str) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|mark| mark.word() == word)
    }
}

/// What an occupied cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Mark(Mark),
    Rock,
}

impl Piece {
    pub fn word(self) -> &'static str {
        match self {
            Piece::Mark(mark) => mark.word(),
            Piece::Rock => "rock",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Seat>,
    pub reason: Reason,
}

impl Outcome {
    /// `1`, `2` or `draw`.
    pub fn word(self) -> &'static str {
        self.winner.map_or("draw", |seat| ["1", "2"][seat.index()])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Line,
    Captures,
    BoardFull,
    MoveLimit,
    Resignation,
    Timeout,
    Agreement,
}

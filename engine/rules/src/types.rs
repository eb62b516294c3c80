//! The small values that every rule speaks in.

use serde::{Deserialize, Serialize};

/// A place at the table. A seat is not a mark: openings can trade the marks, and some modes share them.
///
/// ```
/// use throughline_rules::{Game, Seat};
///
/// let game: Game = "gomoku-15,opening=swap2 h8 h9 i8".parse().unwrap();
/// // Seats need not alternate.
/// assert_eq!(game.movers(), [Seat::One; 3]);
/// ```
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

/// A colour of stone.
///
/// ```
/// use throughline_rules::{Game, Mark};
///
/// let game: Game = "classic b2".parse().unwrap();
/// assert_eq!(game.position().side(), Mark::O);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
///
/// ```
/// use throughline_rules::{Game, Piece};
///
/// let game: Game = "obstacles,rocks=a1".parse().unwrap();
/// let board = game.position().board();
/// assert_eq!(board.piece(board.shape().cell([0, 0, 0]).unwrap()), Some(Piece::Rock));
/// ```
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

/// How a game ended.
///
/// ```
/// use throughline_rules::{Game, Outcome, Reason};
///
/// let game: Game = "classic a1 b2 c3 a2 c2 c1 a3 b3 b1".parse().unwrap();
/// assert_eq!(game.outcome(), Some(Outcome { winner: None, reason: Reason::BoardFull }));
/// ```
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

/// Why a game ended.
///
/// ```
/// use throughline_rules::{Game, Reason};
///
/// let game: Game = "classic b2 timeout:2".parse().unwrap();
/// assert_eq!(game.outcome().unwrap().reason, Reason::Timeout);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Line,
    Captures,
    /// Renju: X made an overline, two fours or two threes.
    Foul,
    BoardFull,
    Repetition,
    MoveLimit,
    Resignation,
    Timeout,
    Agreement,
}

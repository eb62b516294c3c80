//! Why a record cannot be read.

use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use throughline_rules::{Game, LineError, MAX_LINE_BYTES, MoveError};

use crate::{MAX_BYTES, MAX_GAMES, MAX_MOVES, MAX_NESTING};

const MOST_QUOTED_CHARS: usize = 32;

/// Why a file cannot be read, and in which game.
///
/// ```
/// use throughline_records::read;
///
/// let reading = read("classic b2\nclassic b2 b2").unwrap();
/// assert_eq!(reading.faults[0].game, Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub struct ImportError {
    /// Which game of the file, from 1.
    pub game: Option<usize>,
    pub kind: ImportErrorKind,
}

impl From<ImportErrorKind> for ImportError {
    fn from(kind: ImportErrorKind) -> ImportError {
        ImportError { game: None, kind }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.iter().try_for_each(|game| write!(out, "game {game}: "))?;
        write!(out, "{}", self.kind)
    }
}

/// What is wrong with a file.
///
/// ```
/// use throughline_records::{ImportErrorKind, read};
///
/// assert_eq!(read("(;GM[4]SZ[15];B[hh];W[i").unwrap_err().kind, ImportErrorKind::CutOff);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum ImportErrorKind {
    #[error("it is larger than {MAX_BYTES} bytes")]
    TooLarge,
    #[error("it holds more than {MAX_GAMES} games")]
    TooManyGames,
    #[error("it holds more than {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("its variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("it holds no game record of a kind that is read here")]
    Unrecognised,
    #[error("it could not be opened")]
    Unopened,
    #[error("it is cut off before its end")]
    CutOff,
    #[error("`{0}` cannot be read")]
    Unreadable(String),
    #[error("`{0}` is a game or a board that is not played here")]
    Unsupported(String),
    #[error("move {0} is a pass, or is out of turn")]
    OutOfTurn(usize),
    #[error("stones are added or removed after move {0}")]
    LateSetup(usize),
    #[error("the record gives two different results")]
    TwoResults,
    #[error("the link holds only a game's number, so the record's text is needed")]
    OnlyNumber,
    #[error("the line is longer than {MAX_LINE_BYTES} bytes")]
    LongLine,
    /// The setup word that was refused. The rules say why again when they are given it.
    #[error("{}", .0.parse::<Game>().err().unwrap_or(LineError::Empty))]
    Setup(String),
    #[error("move {number} `{word}`: {reason}")]
    Move {
        number: usize,
        word: String,
        reason: MoveError,
    },
}

impl ImportErrorKind {
    pub(crate) fn in_move(number: usize, word: &str, reason: MoveError) -> ImportErrorKind {
        let word = quoted(word);
        ImportErrorKind::Move { number, word, reason }
    }

    /// Why this game line was refused.
    pub(crate) fn in_line(line: &str, error: LineError) -> ImportErrorKind {
        match error {
            LineError::Move { number, word, reason } => ImportErrorKind::in_move(number, &word, reason),
            LineError::TooLong => ImportErrorKind::LongLine,
            LineError::Empty | LineError::Setup(_) => {
                let word = line.split_whitespace().next().unwrap_or_default();
                ImportErrorKind::Setup(word.replace(char::is_control, "?"))
            }
        }
    }
}

pub(crate) fn quoted(text: &str) -> String {
    text.trim()
        .chars()
        .filter(|&character| !character.is_control() && character != char::REPLACEMENT_CHARACTER)
        .take(MOST_QUOTED_CHARS)
        .collect()
}

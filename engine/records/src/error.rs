//! Why a record cannot be read.

use std::fmt;

use thiserror::Error;
use throughline_rules::{LineError, MoveError};

use crate::{MAX_BYTES, MAX_GAMES, MAX_NESTING};

const MOST_QUOTED_CHARS: usize = 32;

/// Why a file cannot be read, and in which game.
///
/// ```
/// use throughline_records::read;
///
/// let error = read("classic b2\nclassic b2 b2").unwrap_err();
/// assert_eq!(error.game, Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct ImportError {
    /// Which game of the file, from 1.
    pub game: Option<usize>,
    pub kind: ImportErrorKind,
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
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ImportErrorKind {
    #[error("it is larger than {MAX_BYTES} bytes")]
    TooLarge,
    #[error("it holds more than {MAX_GAMES} games")]
    TooManyGames,
    #[error("its variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("it holds no game line, position string, .psq, SGF or pente.org record")]
    Unrecognised,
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
    #[error(transparent)]
    Line(#[from] LineError),
}

impl ImportErrorKind {
    pub(crate) fn in_move(number: usize, word: &str, reason: MoveError) -> ImportErrorKind {
        ImportErrorKind::Line(LineError::Move {
            number,
            word: quoted(word),
            reason,
        })
    }
}

pub(crate) fn quoted(text: &str) -> String {
    text.trim()
        .chars()
        .filter(|character| !character.is_control())
        .take(MOST_QUOTED_CHARS)
        .collect()
}

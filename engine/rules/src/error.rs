//! Why a setup, a move or a game line was refused.

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// Why a game cannot begin as it is set up.
///
/// ```
/// use throughline_rules::{Game, Mode, Setup, SetupError, Shape};
///
/// let mut setup = Setup::new(Mode::by_key("gomoku-15").unwrap());
/// setup.shape = Shape::square(4);
/// setup.run = 5;
/// assert!(matches!(Game::new(setup), Err(SetupError::RunTooLong { .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SetupError {
    #[error("there is no mode called `{0}`")]
    UnknownMode(String),
    #[error("there is no option called `{0}`")]
    UnknownOption(String),
    #[error("`{0}` is given twice")]
    Repeated(&'static str),
    #[error("`{value}` is not a value for `{option}`")]
    BadValue { option: &'static str, value: String },
    #[error("{mode} does not take `{option}`")]
    NotTaken { mode: &'static str, option: String },
    #[error("`{option}` must be from {min} to {max}")]
    OutOfRange { option: &'static str, min: u8, max: u8 },
    #[error("a run of {run} is longer than the side of {side}")]
    RunTooLong { run: u8, side: u8 },
    #[error("`{0}` goes with the free opening only")]
    NeedsFreeOpening(&'static str),
    #[error("bombs and walls do not go with the exact rule")]
    ExactWithCharges,
    #[error("the pro opening needs an odd side of 7 or more, a free centre and room away from it")]
    NoRoomForPro,
    #[error("{0} is named twice")]
    CellUsedTwice(String),
    #[error("the starting mark on {0} rests on nothing")]
    Floating(String),
    #[error("the starting marks already hold a line")]
    AlreadyWon,
    #[error("the starting marks hold an overline of X")]
    AlreadyFouled,
    #[error("the board has no empty cell")]
    BoardFull,
}

/// Why a move cannot be played.
///
/// ```
/// use throughline_rules::{Game, MoveError};
///
/// let mut game: Game = "classic b2".parse().unwrap();
/// assert_eq!(game.play_word("b2"), Err(MoveError::Occupied));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum MoveError {
    #[error("that is not a move")]
    Unreadable,
    #[error("that is off the board")]
    OffBoard,
    #[error("the game is over")]
    GameOver,
    #[error("that kind of move cannot be played now")]
    WrongKind,
    #[error("the cell is taken")]
    Occupied,
    #[error("the column is full")]
    ColumnFull,
    #[error("the move must go in the small board that the last move named")]
    WrongBoard,
    #[error("that small board is closed")]
    BoardClosed,
    #[error("no such charge is left")]
    NoCharge,
    #[error("a bomb needs an enemy mark")]
    NoTarget,
    #[error("a spooky mark needs two different cells")]
    SameCell,
    #[error("the newest mark must be measured into one of its two cells")]
    MustMeasure,
    #[error("a side must be chosen first")]
    MustChoose,
    #[error("the first move must take the centre")]
    MustTakeCentre,
    #[error("this move must be at least 3 steps from the centre")]
    TooNearCentre,
    #[error("this stone must lie in the central {0}×{0} square")]
    OutsideSquare(u8),
    #[error("the number of offers must be named, from 1 to {}", crate::MOST_COUNTED)]
    MustCount,
    #[error("a cell must be offered for the fifth stone")]
    MustOffer,
    #[error("that cell, or its mirror image, is offered already")]
    OfferedAlready,
    #[error("one of the offers must be picked")]
    MustPick,
    #[error("only one's own disc can be popped from the bottom")]
    NotOwnDisc,
    #[error("a draw can be claimed only on a full board")]
    BoardNotFull,
}

/// Why a game line cannot be read.
///
/// ```
/// use throughline_rules::{Game, LineError};
///
/// let error = "classic b2 b2".parse::<Game>().unwrap_err();
/// assert!(matches!(error, LineError::Move { number: 2, .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LineError {
    #[error("the game line is empty")]
    Empty,
    #[error("the game line is longer than {} bytes", crate::MAX_LINE_BYTES)]
    TooLong,
    #[error("setup: {0}")]
    Setup(#[from] SetupError),
    #[error("move {number} `{word}`: {reason}")]
    Move {
        number: usize,
        word: String,
        reason: MoveError,
    },
}

/// The start of a piece of input, short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

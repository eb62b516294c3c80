//! What had to be assumed or left out, in reading a game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Note {
    #[error("the record names no board, so Gomoku 15 is assumed")]
    AssumedBoard,
    #[error("the record names no board and goes beyond 15×15, so 20×20 is assumed")]
    AssumedLargeBoard,
    #[error("the record calls itself Go, but is read as Gomoku")]
    AssumedGomoku,
    #[error("play goes on past a line of six, so the rule of exactly five is assumed")]
    AssumedExact,
    #[error("the record names no rule, so freestyle is assumed")]
    AssumedFreestyle,
    #[error("the record names no rule, so Renju is assumed")]
    AssumedRenju,
    #[error("this source's Gomoku is read under the rule of exactly five")]
    ReadAsExact,
    #[error("the number after the columns is read as a solver's score, and not as a move")]
    ScoreLeftOut,
    #[error("a line stops before a pass, or before a move that cannot be played")]
    LineCut,
    #[error("the record's result differs from the one on the board, which is kept")]
    ResultOverruled,
}

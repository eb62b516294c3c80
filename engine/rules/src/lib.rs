//! The rules of every in-a-row mode. Nothing here reads a clock or draws an ambient random number.
//!
//! A [`Game`] is a [`Setup`] and its moves; its [`Position`] is derived from them. Games parse from and print to the
//! game line:
//!
//! ```
//! use throughline_rules::{Game, Seat};
//!
//! let game: Game = "classic a1 a2 b1 b2 c1".parse().unwrap();
//! assert_eq!(game.outcome().unwrap().winner, Some(Seat::One));
//! ```

mod board;
pub mod clock;
mod error;
mod event;
mod family;
pub mod foul;
mod game;
mod geometry;
mod mode;
mod moves;
pub mod notation;
mod opening;
mod position;
mod random;
mod setup;
pub mod starts;
mod style;
mod symmetry;
pub mod threats;
mod turn;
mod types;

pub use board::{Board, RowRule};
pub use error::{LineError, MoveError, SetupError};
pub use event::Event;
pub use family::{PAIRS_TO_WIN, Pente, PopOut, Powers, Quantum, SmallBoard, SpookyMark, Ultimate, Vanish};
pub use game::{Game, MAX_LINE_BYTES};
pub use geometry::{Cell, Geometry, Shape};
pub use mode::{Family, Goal, MODES, Mode, Takes};
pub use moves::{Ending, Move};
pub use opening::{MOST_COUNTED, Opening, Stage, TARAGUCHI_OFFERS, twins};
pub use position::Position;
pub use random::Rng;
pub use setup::{MAX_CHARGES, RECTANGLE_SIDES, RUNS, SIDES, Setup};
pub use style::Style;
pub use symmetry::Symmetry;
pub use turn::Turn;
pub use types::{Mark, Outcome, Piece, Reason, Seat};

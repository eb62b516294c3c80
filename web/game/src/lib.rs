//! Playing on a board.
//!
//! Every screen that takes moves has a [`Controller`]. A [`Match`] adds players to it: clocks, a bot, hints and undo. A
//! [`LocalGame`] is a match that is saved on this device, and a [`PuzzleAttempt`] is a board with a right move to find.

mod bot;
mod callout;
mod controller;
mod debrief;
mod game_match;
mod hints;
#[cfg(target_family = "wasm")]
pub mod html;
pub mod library;
mod local_game;
pub mod names;
pub mod narration;
mod opening;
pub mod puzzle;
mod record;
mod typed;
pub mod view;

pub use controller::Controller;
pub use game_match::{GameAction, Match};
pub use local_game::{LocalGame, prepare_bot, start_game};
pub use puzzle::{PuzzleAttempt, PuzzleView};
pub use record::discard_game;
pub use view::{GameSheet, GameView, PlayerView};

//! The markup of the screens around a board.

mod clock;
mod game;
mod move_entry;
mod moves;
mod parts;
mod preview;
mod puzzle;
mod result;
mod text_box;

pub use move_entry::entry;
pub use moves::Moves;
pub use parts::{pressing_by_key, stage, status, tools, top_bar};
pub use preview::WithPreview;

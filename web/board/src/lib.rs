//! A board on screen. It is told what is playable, and decides nothing.

mod bursts;
mod cell;
mod draft;
#[cfg(target_family = "wasm")]
pub mod html;
mod input;
mod layout;
pub mod markers;
pub mod markup;
mod names;
mod orientation;
pub mod samples;
mod strokes;
pub mod svg;
mod view;

pub use bursts::Burst;
pub use cell::{CellView, Motion, Spooky};
pub use draft::{Draft, Tool};
pub use input::{BoardInput, Pointer};
pub use layout::{Layout, Look, Point, SMALL_BOARD_GAP};
pub use markers::{Marker, Markers};
pub use names::{mark_art, mark_name, place_name, small_board_name};
pub use orientation::Orientation;
pub use strokes::{Stroke, StrokeKind};
pub use view::{BoardOptions, BoardView, Picture, SmallBoardView};

//! A board on which there is a right move to find: a puzzle, or a lesson's exercise.

mod attempt;
mod view;

use std::rc::Rc;

use throughline_core::Asset;
use throughline_solo::puzzle::Pack;

pub use attempt::{AttemptEvent, Phase, PuzzleAttempt, Task};
pub use view::{PuzzleView, hint_button, steps};

pub const PUZZLE_PACK: Asset = Asset::File("puzzles", |text| Some(Rc::new(Pack::read(text)?)));

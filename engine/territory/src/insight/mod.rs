//! What the deck works out for the player. None of it uses anything that the player cannot see.

mod debrief;
mod survey;

pub use debrief::{Analysis, Lesson, Posture, Setback, setbacks};
pub use survey::{Advice, Assault, cheapest_path, influence, price, region};

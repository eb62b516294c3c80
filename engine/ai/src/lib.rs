//! The bots. A [`Search`] advances a few nodes at a time, so its caller owns the clock and can stop it at any moment
//! with an answer in hand.

mod level;
mod root;
mod search;
mod survey;

pub use level::Level;
pub use search::Search;

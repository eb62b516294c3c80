//! The screens as a player meets them, in the pretend browser of `web/harness`.

mod arcade;
mod dailies;
mod rewards;
mod solo;

//! The screens as a player meets them, in the pretend browser of `web/harness`.

mod arenas;
mod live;
mod social;

//! The screens as a player meets them, in the pretend browser of `web/harness`.

mod board;
mod doctrines;
mod mapping;
mod saves;
mod voices;

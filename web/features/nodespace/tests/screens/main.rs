//! The screens as a player meets them, in the pretend browser of `web/harness`.

mod board;
mod doctrines;
mod goal;
mod mapping;
mod saves;
mod study;
mod trial;
mod voices;

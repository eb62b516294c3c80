//! What the `throughline` command shares with `pbrain-throughline`.

pub mod bot;
pub mod gomocup;
pub mod input;
pub mod threads;

//! The screens as a player meets them, in the pretend browser of `web/harness`.

mod facing;
mod games;
mod picker;
mod pop_out;
mod presentation;
mod renju;
mod result;

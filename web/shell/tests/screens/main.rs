//! The screens as a player meets them, in the pretend browser of `web/harness`.

mod faults;
mod languages;
mod routes;
mod saving;
mod sound;
mod sync;
mod usage;

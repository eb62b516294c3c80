//! What each object can be asked. Objects know each other only by these types.
//!
//! A request may wait in an outbox across an upgrade, so its JSON is a stored format.

pub(crate) mod account;
pub(crate) mod bulletin;
pub(crate) mod directory;
pub(crate) mod gallery;
pub(crate) mod game_match;
pub(crate) mod hasher;
pub(crate) mod inbox;
pub(crate) mod ladder;
pub(crate) mod lobby;
pub(crate) mod office;
pub(crate) mod players;
pub(crate) mod queue;
pub(crate) mod referee;
pub(crate) mod roster;
pub(crate) mod tally;
pub(crate) mod thinker;
pub(crate) mod throttle;
pub(crate) mod tournament;

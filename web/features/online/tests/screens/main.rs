//! The screens as a player meets them, in the pretend browser of `web/harness`.

mod arenas;
mod friends_games;
mod identity;
mod live;
mod lobby;
mod social;
mod support;

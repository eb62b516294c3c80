//! Nodespace, the territory game. A [`Game`] is a [`Contract`] and its [`Action`]s; all else is worked out from those.

mod action;
pub mod board;
pub mod career;
pub mod chain;
mod contract;
mod game;
mod goal;
pub mod insight;
pub mod mapping;
mod nodes;
pub mod play;
mod position;
mod save;
pub mod simulation;
pub mod training;

pub use action::{Action, ActionError, Side, Verb};
pub use board::{Board, Topology};
pub use contract::{Contract, Kind, Offer, Personality};
pub use game::{Game, Moment};
pub use goal::{HOLDING_CHECKS, Outcome, Reason, SCORED_ROUNDS, SIEGE_NODES, SPLIT_GROUPS};
pub use nodes::{Node, Nodes};
pub use position::{MAX_LEVEL, Position};
pub use save::{MAX_SAVE_BYTES, SaveError};

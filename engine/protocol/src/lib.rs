//! What travels: the edge worker's API, and the messages between the page and its workers. All of it is JSON. Only the
//! API must stay compatible, since a page and its workers always come from one build.

pub mod account;
pub mod api;
pub mod bot;
pub mod change;
pub mod ids;
pub mod ladder;
pub mod limits;
pub mod live;
pub mod qr;
pub mod social;
pub mod store;
pub mod study;
pub mod telemetry;
pub mod tournament;

use serde::{Deserialize, Serialize};

/// Everything that a worker sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FromWorker<T> {
    /// The worker is listening. Messages sent before this would be lost.
    Ready,
    Reply(T),
    Panicked(String),
}

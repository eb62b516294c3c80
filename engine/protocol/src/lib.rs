//! Messages between the page and its workers. They travel as JSON text, and both ends always come from one build.

pub mod bot;
pub mod store;

use serde::{Deserialize, Serialize};

/// Everything that a worker sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FromWorker<T> {
    /// The worker is listening. Messages sent before this would be lost.
    Ready,
    Reply(T),
    Panicked(String),
}

//! The whole edge in one process, over SQLite in memory, for tests and simulations.

#![expect(clippy::unwrap_used, reason = "a failure here is a broken test")]

mod edge;
mod platform;

pub use edge::Edge;

//! The bots. A [`Search`] or a [`Solver`] advances a few nodes at a time, so its caller owns the clock and can stop it at
//! any moment with an answer in hand.

pub mod bench;
mod bits;
mod columns;
mod falling;
pub mod fitting;
mod habit;
mod horizon;
mod level;
mod lines;
mod memory;
mod model;
mod net;
mod network;
mod opening;
mod plain;
mod root_position;
pub mod score;
mod search;
mod shared;
mod small;
mod solve;
mod study;
mod tally;
mod task;
mod think;
mod tree;
mod ultimate;

pub use horizon::Horizon;
pub use level::Level;
pub use model::Model;
pub use network::{Network, choose_vectors};
pub use root_position::nodes_between_clock_reads;
pub use search::{Aids, Search};
pub use shared::SharedTable;
pub use solve::{Solver, Value, Verdict};
pub use study::{Analysis, Line, Lines, Study};
pub use throughline_network::Vectors;
pub use tree::Margins;

//! The arithmetic of Master's large networks. It knows features only by their numbers.
//!
//! All of it is on integers that wrap, so each kind of [`Vectors`] gives the same results, on every device.

mod bags;
mod grid;
mod head;
mod lanes;
mod numbers;

pub use bags::{BagWeights, Bags};
pub use grid::{Grid, GridWeights, Site};
pub use head::{Judgement, LOGIT_UNIT};
pub use lanes::Vectors;
pub use numbers::Numbers;

//! Sync from end to end, natively.

mod merging;
mod simulation;
mod support;

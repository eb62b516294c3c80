//! Sync from end to end, natively.

mod leaving;
mod merging;
mod simulation;
mod studies;
mod support;

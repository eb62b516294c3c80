//! The analysis board's screens, in a pretend browser.

mod analysis;
mod review;
mod studies;
mod support;

//! The analysis board's screens, in a pretend browser.

mod analysis;
mod desktop;
mod review;
mod studies;
mod support;

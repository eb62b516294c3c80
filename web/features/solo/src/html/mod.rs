//! The markup of the solo game's own blocks.

mod calendar;
mod collection;
mod journey;
mod run;

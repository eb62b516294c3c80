//! Online play, against the whole edge in memory with a clock that the tests move.

mod guards;
mod matches;
mod queues;
mod ratings;
mod support;

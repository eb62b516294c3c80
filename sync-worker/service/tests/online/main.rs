//! Online play, against the whole edge in memory with a clock that the tests move.

mod blocks;
mod deletion;
mod friends;
mod guards;
mod mail;
mod matches;
mod moderation;
mod operating;
mod people;
mod queues;
mod ratings;
mod support;
mod tournaments;

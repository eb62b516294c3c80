//! How the bots are made and measured: self-play, the lessons that the trainer takes from it, and paired matches.

pub mod batch;
pub mod book;
pub mod lessons;
pub mod openings;
pub mod pupil;
pub mod record;
pub mod self_play;
pub mod spsa;
pub mod standing;

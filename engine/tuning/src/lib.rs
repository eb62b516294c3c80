//! How the bots are made and measured: self-play, the fitting of weights to it, and paired matches.

pub mod fit;
pub mod openings;
pub mod record;
pub mod self_play;
pub mod standing;

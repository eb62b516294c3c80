//! The markup of the solo game's own blocks.

mod collection;
mod maps;

//! A [`Record`] is a game or a chapter of a study: a setup, a [`Header`], and a [`Tree`] of moves with [`Annotation`]s.
//!
//! The library stores records in Postcard, so the fields here and their order are a stored format.

mod annotation;
mod code;
mod packing;
mod record;
mod tree;

pub use annotation::{Annotation, Sign};
pub use record::{Finished, Header, Record};
pub use tree::{NodeId, Tree};

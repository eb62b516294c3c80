//! Doctrines: a player's strategy for Nodespace, in a small Lisp.
//!
//! A run begins afresh from the source and the game, so it keeps nothing, and one that fails changes nothing. The language is
//! our own because every step, call and cell has to be counted, in little wasm.

mod error;
mod eval;
mod hints;
mod likely;
mod lists;
pub mod palette;
mod queries;
pub mod reader;
mod run;
mod trial;
mod value;
pub mod vocabulary;
mod world;

pub use error::{ErrorKind, Hint, Location, ScriptError};
pub use run::{Job, Report, Request, Work, answer, run, sample_game};
pub use trial::{TRIAL_CONTRACTS, play_contract, trial_offer};

pub const MAX_SOURCE_BYTES: usize = 20_000;
/// Of brackets in the source, and of lists in lists.
pub const MAX_NESTING: usize = 64;
/// These three are for one run. A tail call adds no depth, and cells are counted as they are made, and never given back.
pub const MAX_STEPS: usize = 1_000_000;
pub const MAX_DEPTH: usize = 200;
pub const MAX_CELLS: usize = 500_000;

/// By key.
pub const BUILT_IN: [(&str, &str); 3] = [
    ("expand", include_str!("../examples/expand.lisp")),
    ("sentry", include_str!("../examples/sentry.lisp")),
    ("operator", include_str!("../examples/operator.lisp")),
];

//! Requests to the store worker, which answers them in order.

use serde::{Deserialize, Serialize};
use throughline_progress::{Entry, GameFact, Profile, Totals};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Asks for an overview that lists up to this many games. Later overviews list as many.
    Overview {
        games: usize,
    },
    Save(Vec<Entry>),
    ReadRows,
    /// `None` deletes the row.
    WriteRow {
        id: String,
        text: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Overview(Overview),
    /// The entries with these ids are on disk.
    Saved(Vec<String>),
    /// Each row's id and text.
    Rows(Vec<(String, String)>),
    Failed(Failure),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    pub profile: Profile,
    pub totals: Totals,
    /// Newest first.
    pub games: Vec<GameFact>,
    /// Stored records that could not be read. Their bytes are kept.
    pub damaged: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    Full,
    /// The browser refuses storage, or the worker could not run.
    Blocked,
}

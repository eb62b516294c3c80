//! Requests to the store worker.

use serde::{Deserialize, Serialize};
use throughline_progress::{Entry, Filter, GameFact, Profile, PuzzleFact, Totals, Trends};

use crate::account::{ClientError, Command, Details, Membership, Outcome};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Asks for an overview that lists up to this many games. Later overviews list as many.
    Overview {
        games: usize,
    },
    /// Asks for these games in place of the last overview's. Later overviews list the same.
    Turn(Page),
    Save(Vec<Entry>),
    ReadRows,
    /// No `text` deletes the row. A write from an `era` that has ended is the last player's, and is dropped.
    WriteRow {
        id: String,
        text: Option<String>,
        era: Option<u32>,
    },
    /// A poll is skipped if there is nothing to send and some tab has just synced.
    Sync {
        is_poll: bool,
    },
    Describe,
    Account(Command),
    /// A call of online play, as JSON, with the account's token if there is one. With `enrols`, a guest gets an account first.
    Call {
        path: String,
        body: String,
        enrols: bool,
    },
    /// What opening a socket needs.
    Ticket {
        enrols: bool,
    },
    /// A query of the library, with a number for its answer. As bytes, it costs the first download no code.
    Library(u32, #[serde(with = "serde_bytes")] Vec<u8>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// Both addresses end in a slash.
    pub server: String,
    pub site: String,
    pub token: Option<String>,
    /// Whether it was asked for by a socket that needs an account. Several may be waiting for theirs at once.
    pub enrols: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub filter: Filter,
    /// How many of the newest matching games come before it.
    pub skip: usize,
}

impl Request {
    /// Whether it may wait for the network.
    pub fn is_slow(&self) -> bool {
        matches!(
            self,
            Request::Sync { .. }
                | Request::Describe
                | Request::Account(_)
                | Request::Call { .. }
                | Request::Ticket { .. }
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Overview(Box<Overview>),
    /// The overview's two fields of these names, once a page has been turned.
    Listed {
        #[serde(with = "crate::wire::games")]
        games: Vec<GameFact>,
        matching: usize,
    },
    /// The entries with these ids are on disk.
    Saved(Vec<String>),
    /// Each row's id and text.
    Rows(Vec<(String, String)>),
    /// Changes moved so far, and about how many are left.
    Syncing {
        done: u64,
        left: u64,
    },
    /// Whether anything changed on this device.
    Synced(Result<bool, ClientError>),
    Described(Details),
    Account(Result<Outcome, ClientError>),
    /// The call's path and body, or nothing for a ticket, and its answer. As JSON, it costs the first download no code.
    Called(String, Result<String, ClientError>),
    Library(u32, #[serde(with = "serde_bytes")] Vec<u8>),
    Failed(StorageError),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    pub profile: Profile,
    pub totals: Totals,
    pub trends: Trends,
    /// Newest first.
    #[serde(with = "crate::wire::games")]
    pub games: Vec<GameFact>,
    /// How many games the page's filter admits.
    pub matching: usize,
    /// Newest first.
    pub puzzles: Vec<PuzzleFact>,
    /// For each game that was reviewed or appraised: the hash of its game line, and the accuracy by seat.
    pub accuracies: Vec<(u64, [u8; 2])>,
    /// The solo game's facts that stand, as they are stored. Their XP is in the totals.
    pub solo_facts: Vec<String>,
    /// The lines of the latest Nodespace contracts, each as far as it has been played.
    pub contracts: Vec<String>,
    /// Nodespace's doctrines, each as JSON, the oldest first.
    pub doctrines: Vec<String>,
    /// Stored records that could not be read. Their bytes are kept.
    pub damaged: u32,
    pub membership: Option<Membership>,
    /// Changes that the server is not known to have.
    pub unsynced: u32,
    /// Whether the server has yet to be told that this device has signed out.
    pub has_revocations: bool,
    /// Rises when signing out or deleting the account removes the progress, so that copies of it can be dropped too.
    pub era: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageError {
    Full,
    /// The browser refuses storage, or the worker could not run.
    Blocked,
    /// Somebody signed in or out while the work was under way, so it was not done.
    Overtaken,
}

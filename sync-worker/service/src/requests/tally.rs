//! What the tally is asked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use throughline_protocol::api;

use crate::object::Kind;
use crate::secret;
use crate::stub::Request;

pub(crate) const SERVER: &str = "server/";

#[derive(Serialize, Deserialize)]
pub(crate) enum TallyRequest {
    /// One of the server's own. A second copy with the same `key` is not counted.
    Once {
        name: String,
        key: String,
    },
    Add(api::Tell),
    Counters,
    Usage,
}

impl TallyRequest {
    pub fn once(name: &str, cause: &str) -> TallyRequest {
        TallyRequest::Once {
            name: format!("{SERVER}{name}"),
            key: secret::hash(&format!("{name} {cause}")),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Crash {
    pub place: String,
    pub count: u64,
    /// Days count from 1970.
    pub last_day: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Usage {
    pub today: u64,
    /// By name and then by day, for the last thirty.
    pub days: BTreeMap<String, BTreeMap<u64, u64>>,
    pub crashes: Vec<Crash>,
}

impl Request for TallyRequest {
    const KIND: Kind = Kind::Tally;
}

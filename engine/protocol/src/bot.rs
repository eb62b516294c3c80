//! Jobs for the AI worker.

use serde::{Deserialize, Serialize};

/// Either request replaces whatever the worker is doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Think(Job),
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub id: u32,
    pub line: String,
    pub level: u8,
    pub seed: u64,
    /// A second stop, for slow devices and short clocks.
    pub max_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub job: u32,
    /// `None` if the job made no sense.
    pub word: Option<String>,
}

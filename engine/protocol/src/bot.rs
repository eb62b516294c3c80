//! Jobs for the AI worker, and for Nodespace's.

use serde::{Deserialize, Serialize};

use crate::study;

/// Any request replaces whatever the worker is doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Think(Job),
    Study(study::Job),
    /// For a Nodespace line: the opponent's turn or, on the player's, the forecast. The reply's word holds it.
    Territory {
        id: u32,
        line: String,
    },
    /// Runs a doctrine. Both the job and the reply's word are JSON, which costs the first download no code.
    Doctrine {
        id: u32,
        job: String,
    },
    Cancel,
    /// Downloads the weights for this game line and level, ahead of a job that will need them.
    Prepare {
        line: String,
        level: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub id: u32,
    pub line: String,
    pub level: u8,
    /// The word of the bot's style, if it has one.
    pub style: Option<String>,
    pub seed: u64,
    /// A second stop, for slow devices and short clocks.
    pub max_ms: u64,
    /// The solo game's rivals go without the large networks, so that its stages stay as they were checked.
    pub is_solo: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub job: u32,
    /// `None` if the job made no sense.
    pub word: Option<String>,
    /// If the bot has proved a win, the most plies that it takes, counting this move.
    pub wins_in: Option<u32>,
    /// A study has many replies, each with what it found since the last.
    pub news: Vec<study::StudyUpdate>,
}

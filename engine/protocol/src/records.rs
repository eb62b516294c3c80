//! Jobs for the worker that reads and writes record files. What only the library's screens understand travels as bytes.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChosenFile {
    pub name: String,
    pub size: u64,
    /// An object URL.
    pub url: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Files(Vec<ChosenFile>),
    Pasted(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Sgf,
    RenLib,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// `now` and `random` make the new study's stamp.
    Read { source: Source, now: u64, random: u32 },
    /// Records, as a file of this name without its ending.
    Write {
        name: String,
        format: Format,
        #[serde(with = "serde_bytes")]
        records: Vec<u8>,
    },
    /// One picture of an animation, as rows of RGBA. The last has the file's name.
    Frame {
        is_first: bool,
        width: u16,
        #[serde(with = "serde_bytes")]
        pixels: Vec<u8>,
        name: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// In percent.
    Reading(u8),
    /// What to tell the player and, unless it is empty, the query that saves the study.
    Read {
        #[serde(with = "serde_bytes")]
        report: Vec<u8>,
        #[serde(with = "serde_bytes")]
        query: Vec<u8>,
    },
    File {
        name: String,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// The file could not be written, or the worker has stopped.
    Failed,
}

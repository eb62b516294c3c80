//! What the page can ask of the library, and what it is told.

use serde::{Deserialize, Serialize};
use throughline_progress::{Day, Entry};
use throughline_rules::Seat;
use throughline_tree::{Header, Record};

use crate::{ChapterId, Log, Place, Seen, StudyId, Tally};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Query {
    Shelf,
    /// A page of rows, after so many.
    Search(Search, usize),
    /// Everything that a search finds, to be written to a file.
    Export(Search),
    /// A chapter's base can be megabytes, and is wanted only once.
    Chapter {
        place: Place,
        wants_base: bool,
    },
    /// The moves that have been played from the end of this game line.
    Explore(String),
    /// What is known of a game line, which may be open in a study.
    Game(String, Option<StudyId>),
    /// Saves a new study. It is too large to go by way of local storage.
    Import(Vec<Entry>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    #[default]
    Library,
    Study(StudyId),
    /// The games in the history.
    Own,
}

/// Whatever is empty lets all through.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub scope: Scope,
    /// Each word must be somewhere in the names, the event or the date.
    pub text: String,
    pub mode: String,
    /// A game line that ends in the position.
    pub position: String,
    /// Only chapters with a drill that is due by this day.
    pub due_by: Option<Day>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The latest changed first.
    Shelf {
        heads: Vec<Head>,
        own_modes: Vec<String>,
        is_full: bool,
    },
    /// `setups` are the setup words of all that was found.
    Found {
        rows: Vec<Row>,
        total: usize,
        setups: Vec<String>,
    },
    /// Records, in Postcard.
    Exported(#[serde(with = "serde_bytes")] Vec<u8>),
    /// `None` if there is no such chapter.
    Chapter(Option<Box<Opened>>),
    Explored {
        own: Vec<Tally>,
        library: Vec<Tally>,
    },
    /// Its saved review and its fact in the history, each as it is stored.
    Game {
        review: Option<String>,
        fact: Option<String>,
    },
    Imported,
    /// There are [`MAX_STUDIES`](crate::MAX_STUDIES) already.
    Full,
    /// The disk could not be read or written.
    Failed,
}

/// A study, as the shelf lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    pub id: StudyId,
    /// It may have none.
    pub name: String,
    pub chapters: usize,
    pub modes: Vec<String>,
    /// A game line.
    pub cover: String,
    pub seen: Seen,
    /// Whether all its imported chapters have reached this device.
    pub is_whole: bool,
}

/// A chapter or a game that a search has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    /// `None` for a game in the history.
    pub place: Option<Place>,
    pub study_name: String,
    pub header: Header,
    /// The winner, if it has a result.
    pub result: Option<Option<Seat>>,
    /// A game line, and after how many moves it reaches the position that was searched for.
    pub game: String,
    pub ply: Option<usize>,
    /// The moves in its whole tree.
    pub size: usize,
    pub due: usize,
    pub seen: Seen,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened {
    pub study_name: String,
    pub base: Option<Record>,
    /// This chapter's edits.
    pub log: Log,
    /// The whole study's latest, which a new edit must follow.
    pub seen: Seen,
    /// The chapters before it and after it.
    pub neighbours: [Option<ChapterId>; 2],
}

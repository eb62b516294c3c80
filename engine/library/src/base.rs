//! A study's imported chapters as they are stored: Postcard, cut into parts that each fit in one change, in base64.

use base64::prelude::{BASE64_STANDARD, Engine};
use throughline_progress::{Entry, hash};
use throughline_protocol::wire;
use throughline_tree::Record;

use crate::{Change, Edit, Stamp, StudyId};

const KIND: &str = "part/";
const PART_BYTES: usize = 45_000;
const VERSION: u32 = 1;
/// Of the first chapter, for the study's picture.
const COVER_PLIES: usize = 40;

pub fn is_part(key: &str) -> bool {
    key.starts_with(KIND)
}

/// A new study and all that is to be saved for it. Its id comes from its chapters, so importing them twice keeps them once.
pub fn import(name: &str, chapters: &[Record], must_stay_offline: bool, stamp: Stamp) -> (StudyId, Vec<Entry>) {
    let bytes = wire::encode(&(VERSION, chapters));
    let study = StudyId::new(hash(&bytes), must_stay_offline);
    let part = |(index, part)| study.entry(&format!("{KIND}{index}"), BASE64_STANDARD.encode(part));
    let mut entries = Vec::from_iter(bytes.chunks(PART_BYTES).enumerate().map(part));
    let mut modes: Vec<String> = Vec::new();
    for key in chapters.iter().map(Record::mode_key) {
        if !modes.iter().any(|own| own == key) {
            modes.push(key.to_owned());
        }
    }
    let cover = chapters
        .first()
        .and_then(Record::game)
        .map(|game| game.rewound(COVER_PLIES).to_string());
    let change = Change::Import {
        name: name.to_owned(),
        parts: entries.len(),
        chapters: chapters.len(),
        modes,
        cover: cover.unwrap_or_default(),
    };
    entries.push(Edit::new(stamp, None, String::new(), change).entry(&study));
    (study, entries)
}

/// From a study's keys and values. `None` unless every part is there.
pub(crate) fn read(values: &[(String, String)], parts: usize) -> Option<Vec<Record>> {
    let mut bytes = Vec::new();
    for index in 0..parts {
        let wanted = format!("{KIND}{index}");
        let (_, part) = values.iter().find(|(key, _)| *key == wanted)?;
        BASE64_STANDARD.decode_vec(part, &mut bytes).ok()?;
    }
    let (version, chapters): (u32, _) = wire::decode(&bytes)?;
    (version == VERSION).then_some(chapters)
}

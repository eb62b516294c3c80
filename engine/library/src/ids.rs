//! How studies, chapters and edits are known.

use serde::{Deserialize, Serialize};
use throughline_progress::{Entry, text_id};
use throughline_protocol::change::is_document_id;

const KIND: &str = "study/";
const OFFLINE: &str = "offline-";
const AUTHORED: u64 = 1 << 52;
const NOTEBOOK: &str = "notes-";

text_id! {
    /// Lower-case letters, digits and hyphens.
    StudyId
}

impl StudyId {
    pub fn new(number: u64, must_stay_offline: bool) -> StudyId {
        format!("{}{number:016x}", if must_stay_offline { OFFLINE } else { "" }).into()
    }

    /// Where analysis that belongs to no study is kept: one for each month. `date` is `YYYY-MM-DD`.
    pub fn notebook(date: &str) -> StudyId {
        format!("{NOTEBOOK}{}", date.get(..7).unwrap_or_default()).into()
    }

    pub fn notebook_month(&self) -> Option<&str> {
        self.strip_prefix(NOTEBOOK)
    }

    /// Whether it is kept on this device alone, and out of backups.
    pub fn stays_offline(&self) -> bool {
        self.starts_with(OFFLINE)
    }

    pub fn entry(&self, key: &str, value: String) -> Entry {
        let key = format!("{KIND}{self}/{key}");
        Entry::Fact { key, value }
    }

    /// The study that an entry is for, with its key there and its value.
    pub fn of_entry(entry: &Entry) -> Option<(StudyId, &str, &str)> {
        let Entry::Fact { key, value } = entry else { return None };
        let (study, key) = key.strip_prefix(KIND)?.split_once('/')?;
        is_document_id(&format!("{}{study}", KIND.replace('/', "."))).then(|| (study.into(), key, value.as_str()))
    }
}

/// An imported chapter's place in the base, from 0, or a random number beyond any such place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ChapterId(pub u64);

impl ChapterId {
    /// It has 53 bits, which any reader of JSON keeps whole.
    pub fn fresh(random: u64) -> ChapterId {
        ChapterId((random >> 12) | AUTHORED)
    }

    pub fn is_authored(self) -> bool {
        self.0 >= AUTHORED
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub study: StudyId,
    pub chapter: ChapterId,
}

/// Orders edits, and tells one from another: a time in milliseconds, and a random number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(pub u64, pub u32);

impl Stamp {
    /// Later than this one, whatever the clock says.
    pub fn next(self, now: u64, random: u32) -> Stamp {
        Stamp(now.max(self.0.saturating_add(1)), random)
    }
}

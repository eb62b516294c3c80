//! A player's script for Nodespace. It is the one thing that is edited and not appended to, so it has a document of its own.

use serde::{Deserialize, Serialize};

use crate::Entry;

const KIND: &str = "edit/";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doctrine {
    /// Digits and letters.
    pub id: String,
    pub name: String,
    pub source: String,
    pub is_deleted: bool,
}

/// It says what it was made from, since the store may by now have merged another device's changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// One visit to the editor, and greater for a later one. Its edits are numbered from 1, so that none is applied twice.
    pub writer: u64,
    pub number: u32,
    pub before: Doctrine,
    pub after: Doctrine,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    v: u32,
    edit: Edit,
}

impl Edit {
    pub fn entry(&self) -> Entry {
        let value = serde_json::to_string(&Stored {
            v: VERSION,
            edit: self.clone(),
        })
        .expect("an edit is plain data");
        Entry::Fact {
            key: format!("{KIND}{}/{}/{}", self.after.id, self.writer, self.number),
            value,
        }
    }

    pub fn of(entry: &Entry) -> Option<Edit> {
        let Entry::Fact { key, value } = entry else { return None };
        key.starts_with(KIND)
            .then(|| serde_json::from_str(value).ok())?
            .filter(|stored: &Stored| stored.v == VERSION)
            .map(|stored| stored.edit)
    }
}

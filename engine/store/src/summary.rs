//! A document's values, cached so that a launch need not load the document.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use throughline_protocol::change::Hash;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    /// How many stored changes this was made from.
    pub changes: u32,
    pub damaged: u32,
    /// Whether some change is damaged or has not arrived.
    pub is_partial: bool,
    /// Over the sound changes, to compare with the server's.
    pub digest: Hash,
    pub values: Vec<(String, String)>,
}

impl Summary {
    /// A SHA-256, then JSON.
    pub fn to_bytes(&self) -> Vec<u8> {
        let json = serde_json::to_vec(self).expect("a summary is plain data");
        [Sha256::digest(&json).as_slice(), &json].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Summary> {
        let (hash, json) = bytes.split_at_checked(32)?;
        (Sha256::digest(json).as_slice() == hash).then(|| serde_json::from_slice(json).ok())?
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.values.retain(|(held, _)| held != key);
        self.values.push((key.to_owned(), value.to_owned()));
    }

    /// Keeps the values of an older summary that damage has since made unreadable in the changes.
    pub fn rescue_from(&mut self, older: Summary) {
        self.values.extend(older.values);
        self.values.sort_unstable();
        self.values.dedup();
    }
}

//! A finished review, kept as a fact so that it opens at once and the history can show its accuracy.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use throughline_progress::{Entry, hash};
use throughline_protocol::limits::MAX_CHANGE_BYTES;
use throughline_protocol::study::Finding;
use throughline_protocol::wire;

use crate::StudyId;

const KIND: &str = "review/";
const VERSION: u32 = 1;
/// For the key, and the change's own header.
const SPARE_BYTES: usize = 1_000;

#[derive(Serialize, Deserialize)]
pub struct SavedReview {
    v: u32,
    /// By seat.
    pub accuracy: [u8; 2],
    /// Postcard, in base64.
    findings: String,
}

impl SavedReview {
    pub fn key(line: &str) -> String {
        format!("{KIND}{:016x}", hash(line.as_bytes()))
    }

    /// The hash of the game line that a key is for.
    pub fn line_hash(key: &str) -> Option<u64> {
        u64::from_str_radix(key.strip_prefix(KIND)?, 16).ok()
    }

    /// A game from a study that stays offline has its review kept there. `None` if it is too long to keep.
    pub fn entry(line: &str, study: Option<&StudyId>, accuracy: [u8; 2], findings: &[Finding]) -> Option<Entry> {
        let findings = BASE64_STANDARD.encode(wire::encode(&findings));
        let value = serde_json::to_string(&SavedReview {
            v: VERSION,
            accuracy,
            findings,
        })
        .ok()?;
        let key = SavedReview::key(line);
        (value.len() + SPARE_BYTES <= MAX_CHANGE_BYTES).then(|| match study.filter(|study| study.stays_offline()) {
            Some(study) => study.entry(&key, value),
            None => Entry::Fact { key, value },
        })
    }

    pub fn read(value: &str) -> Option<SavedReview> {
        serde_json::from_str(value)
            .ok()
            .filter(|review: &SavedReview| review.v == VERSION)
    }

    pub fn findings(&self) -> Option<Vec<Finding>> {
        wire::decode(&BASE64_STANDARD.decode(&self.findings).ok()?)
    }
}

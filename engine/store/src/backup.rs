//! The backup file: JSON that holds every change.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use throughline_protocol::account::BackupError;
use throughline_protocol::change::Change;
use throughline_protocol::limits::MAX_BACKUP_BYTES;

const FORMAT: &str = "throughline-backup";
const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    format: String,
    version: u32,
    /// Each change carries its own checksum; this shows that none has gone.
    count: usize,
    changes: Vec<Change>,
}

impl Backup {
    pub(crate) fn of(changes: Vec<Change>) -> Backup {
        Backup {
            format: FORMAT.to_owned(),
            version: VERSION,
            count: changes.len(),
            changes,
        }
    }
}

pub fn write(changes: Vec<Change>) -> String {
    serde_json::to_string(&Backup::of(changes)).expect("a backup is plain data")
}

/// Accepts a file only if all of it is sound.
pub fn read(text: &str) -> Result<Vec<Change>, BackupError> {
    if text.len() > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }

    let header: Header = parse(text, FORMAT)?;
    if header.format != FORMAT {
        return Err(BackupError::NotABackup);
    }
    if header.version > VERSION {
        return Err(BackupError::TooNew);
    }
    let backup: Backup = parse(text, FORMAT)?;
    let is_whole = backup.count == backup.changes.len() && backup.changes.iter().all(|change| change.check().is_ok());
    if is_whole {
        Ok(backup.changes)
    } else {
        Err(BackupError::Damaged)
    }
}

/// `hallmark` is a text that stands near the start of every such file, and tells a spoilt one from a foreign one.
pub(crate) fn parse<T: DeserializeOwned>(text: &str, hallmark: &str) -> Result<T, BackupError> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    serde_json::from_str(text).map_err(|error| match text.contains(hallmark) {
        true if error.is_eof() => BackupError::CutOff,
        true => BackupError::Damaged,
        false => BackupError::NotABackup,
    })
}

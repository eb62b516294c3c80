//! One Automerge document: a flat map from keys to text. Nested objects would hide one another on a merge.

use automerge::legacy::{Key, OpType};
use automerge::transaction::Transactable;
use automerge::{ActorId, Automerge, Change, ROOT, ReadDoc, ScalarValue};
use sha2::{Digest, Sha256};

const MAGIC: [u8; 4] = [0x85, 0x6f, 0x4a, 0x83];
const UNCOMPRESSED_CHANGE: u8 = 1;

/// The hash of a well-formed change. Automerge can panic on damaged bytes and ignores the checksum, so nothing
/// reaches it without passing here.
pub(crate) fn change_hash(bytes: &[u8]) -> Option<String> {
    let (header, body) = bytes.split_at_checked(8)?;
    let hash = Sha256::digest(body);
    let is_sound = header[..4] == MAGIC && header[4..] == hash[..4] && body.first() == Some(&UNCOMPRESSED_CHANGE);
    is_sound.then(|| hex::encode(hash))
}

pub(crate) struct Document(Automerge);

pub(crate) struct Loaded {
    pub document: Document,
    /// Every value of every key, conflicting ones included.
    pub values: Vec<(String, String)>,
    pub damaged: u32,
}

impl Document {
    /// `changes` are hashes and bytes. `actor` must be fresh: two tabs with one actor would corrupt the log.
    pub fn load(changes: Vec<(String, Vec<u8>)>, actor: [u8; 16]) -> Loaded {
        let stored = changes.len();
        let sound = changes.into_iter().filter(|(hash, bytes)| change_hash(bytes).as_ref() == Some(hash));
        let changes: Vec<Change> = sound.filter_map(|(_, bytes)| Change::from_bytes(bytes).ok()).collect();
        let blank = || Automerge::new().with_actor(ActorId::from(actor));
        let mut document = blank();
        let missing = match document.apply_changes(changes.iter().cloned()) {
            Ok(()) => document.get_missing_deps(&[]).len(),
            Err(_) => {
                document = blank();
                1
            }
        };
        let document = Document(document);
        let values = if missing == 0 { document.values() } else { salvage(&changes) };
        Loaded { document, values, damaged: missing.max(stored - changes.len()) as u32 }
    }

    fn values(&self) -> Vec<(String, String)> {
        let mut values = Vec::new();
        for key in self.0.keys(ROOT) {
            let rivals = self.0.get_all(ROOT, key.as_str()).unwrap_or_default();
            values.extend(rivals.iter().filter_map(|(value, _)| Some((key.clone(), value.as_str()?.to_owned()))));
        }
        values
    }

    /// Sets a key in a change of its own, and returns that change's hash and bytes.
    pub fn put(&mut self, key: &str, value: &str) -> Option<(String, Vec<u8>)> {
        let mut transaction = self.0.transaction();
        transaction.put(ROOT, key, value).ok()?;
        transaction.commit().0?;
        let change = self.0.get_last_local_change()?;
        Some((change.hash().to_string(), change.raw_bytes().to_vec()))
    }
}

/// Automerge holds back every change that follows a missing one. The keys are flat, so those changes can be read
/// one by one instead, and a damaged record costs only itself.
fn salvage(changes: &[Change]) -> Vec<(String, String)> {
    let operations = changes.iter().flat_map(|change| change.decode().operations);
    operations
        .filter_map(|operation| match (operation.key, operation.action) {
            (Key::Map(key), OpType::Put(ScalarValue::Str(value))) => Some((key.to_string(), value.to_string())),
            _ => None,
        })
        .collect()
}

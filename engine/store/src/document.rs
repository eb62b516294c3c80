//! One Automerge document: a flat map from keys to text. Nested objects would hide one another on a merge.

use automerge::legacy::{Key, OpType};
use automerge::transaction::Transactable;
use automerge::{ActorId, Automerge, Change, ROOT, ReadDoc, ScalarValue};
use throughline_protocol::change::Hash;

pub(crate) type Values = Vec<(String, String)>;

pub(crate) struct Document(Automerge);

impl Document {
    /// `actor` must be fresh: two tabs with one actor would corrupt the log.
    pub fn blank(actor: [u8; 16]) -> Document {
        Document(Automerge::new().with_actor(ActorId::from(actor)))
    }

    /// `None` unless every change applies. Automerge holds back, without an error, all that follow a missing one.
    pub fn build<'a>(changes: impl Iterator<Item = &'a [u8]>, actor: [u8; 16]) -> Option<Document> {
        let changes = changes.map(|bytes| Change::from_bytes(bytes.to_vec()).ok()).collect::<Option<Vec<_>>>()?;
        let mut document = Document::blank(actor);
        document.0.apply_changes(changes).ok()?;
        document.0.get_missing_deps(&[]).is_empty().then_some(document)
    }

    /// Every value of every key, conflicting ones included.
    pub fn values(&self) -> Values {
        let mut values = Vec::new();
        for key in self.0.keys(ROOT) {
            let rivals = self.0.get_all(ROOT, key.as_str()).unwrap_or_default();
            values.extend(rivals.iter().filter_map(|(value, _)| Some((key.clone(), value.as_str()?.to_owned()))));
        }
        values
    }

    /// Sets a key in a change of its own, and returns that change's hash and bytes.
    pub fn put(&mut self, key: &str, value: &str) -> Option<(Hash, Vec<u8>)> {
        let mut transaction = self.0.transaction();
        transaction.put(ROOT, key, value).ok()?;
        transaction.commit().0?;
        let change = self.0.get_last_local_change()?;
        Some((change.hash().0, change.raw_bytes().to_vec()))
    }
}

/// What one change sets. The keys are flat, so a document that cannot be built can still be read this way, and a
/// missing or damaged change costs only itself.
pub(crate) fn values_in(bytes: &[u8]) -> Option<Values> {
    let operations = Change::from_bytes(bytes.to_vec()).ok()?.decode().operations.into_iter();
    let values = operations.filter_map(|operation| match (operation.key, operation.action) {
        (Key::Map(key), OpType::Put(ScalarValue::Str(value))) => Some((key.to_string(), value.to_string())),
        _ => None,
    });
    Some(values.collect())
}

//! One Automerge document: a flat map from keys to strings. Nested objects would hide one another on a merge, so the only one
//! is a doctrine's text, which just one device ever makes.

use automerge::legacy::{Key, OpType};
use automerge::transaction::Transactable;
use automerge::{ActorId, Automerge, Change, ObjType, ROOT, ReadDoc, ScalarValue, TextEncoding};
use throughline_protocol::change::Hash;

pub(crate) type Values = Vec<(String, String)>;

pub(crate) struct Document(Automerge);

impl Document {
    /// `actor` must be fresh: two tabs with one actor would corrupt the log.
    pub fn blank(actor: [u8; 16]) -> Document {
        Document(Automerge::new_with_encoding(TextEncoding::UnicodeCodePoint).with_actor(ActorId::from(actor)))
    }

    /// `None` unless every change applies. Automerge holds back, without an error, all that follow a missing one.
    pub fn build<'a>(changes: impl Iterator<Item = &'a [u8]>, actor: [u8; 16]) -> Option<Document> {
        let changes = changes
            .map(|bytes| Change::from_bytes(bytes.to_vec()).ok())
            .collect::<Option<Vec<_>>>()?;
        let mut document = Document::blank(actor);
        document.0.apply_changes(changes).ok()?;
        document.0.get_missing_deps(&[]).is_empty().then_some(document)
    }

    /// Every value of every key, conflicting ones included.
    pub fn values(&self) -> Values {
        let mut values = Vec::new();
        for key in self.0.keys(ROOT) {
            let rivals = self.0.get_all(ROOT, key.as_str()).unwrap_or_default();
            let texts = rivals.iter().filter_map(|(value, id)| {
                if value.is_object() {
                    self.0.text(id).ok()
                } else {
                    value.as_str().map(str::to_owned)
                }
            });
            values.extend(texts.map(|text| (key.clone(), text)));
        }
        values
    }

    /// Sets a key in a change of its own, and returns that change's hash and bytes.
    pub fn put(&mut self, key: &str, value: &str) -> Option<(Hash, Vec<u8>)> {
        self.change(&[(key, value)], None)
    }

    /// Sets keys, and makes the text at one key read as given, in one change.
    pub fn change(&mut self, values: &[(&str, &str)], text: Option<(&str, &str)>) -> Option<(Hash, Vec<u8>)> {
        let mut transaction = self.0.transaction();
        values
            .iter()
            .try_for_each(|&(key, value)| transaction.put(ROOT, key, value))
            .ok()?;
        if let Some((key, wanted)) = text {
            let object = match &transaction.get_all(ROOT, key).ok()?[..] {
                [(value, object)] if value.is_object() => object.clone(),
                _ => transaction.put_object(ROOT, key, ObjType::Text).ok()?,
            };
            let (start, removed, added) = difference(&transaction.text(&object).ok()?, wanted);
            transaction.splice_text(&object, start, removed as isize, &added).ok()?;
        }
        transaction.commit().0?;
        let change = self.0.get_last_local_change()?;
        Some((change.hash().0, change.raw_bytes().to_vec()))
    }
}

/// One splice, in characters: where, how many go, and what comes. An editor saves often, so its edits are in one place.
fn difference(old: &str, new: &str) -> (usize, usize, String) {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.chars()));
    let start = old.iter().zip(&new).take_while(|(one, other)| one == other).count();
    let end = old[start..]
        .iter()
        .rev()
        .zip(new[start..].iter().rev())
        .take_while(|(one, other)| one == other)
        .count();
    (
        start,
        old.len() - start - end,
        new[start..new.len() - end].iter().collect(),
    )
}

/// What two texts that were both made from `base` come to together.
pub(crate) fn merged(base: &str, stored: &str, edited: &str) -> Option<String> {
    if stored == base || stored == edited {
        return Some(edited.to_owned());
    }
    let mut own = Document::blank([0; 16]);
    own.change(&[], Some(("", base)))?;
    let mut other = own
        .0
        .fork_at(&own.0.get_heads())
        .ok()?
        .with_actor(ActorId::from([1; 16]));
    let (_, object) = own.0.get(ROOT, "").ok()??;
    other
        .transact(|transaction| transaction.update_text(&object, stored))
        .ok()?;
    // It makes no change if only the name was edited.
    own.change(&[], Some(("", edited)));
    own.0.merge(&mut other).ok()?;
    own.0.text(&object).ok()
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

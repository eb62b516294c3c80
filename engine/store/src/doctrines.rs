//! A doctrine as a document: its source is Automerge text, so that two devices' edits merge.

use throughline_progress::{Doctrine, Edit};
use throughline_protocol::change::Hash;

use crate::document::{Document, Values, merged};

pub(crate) const PREFIX: &str = "doctrine.";
const SOURCE: &str = "source";
const NAME: &str = "name";
const DELETED: &str = "deleted";

fn at<'a>(values: &'a Values, key: &'a str) -> impl Iterator<Item = &'a str> {
    values
        .iter()
        .filter(move |(own, _)| own == key)
        .map(|(_, value)| value.as_str())
}

/// There is more than one source only after damage, and then none is dropped.
pub(crate) fn read(id: &str, values: &Values) -> Doctrine {
    Doctrine {
        id: id.to_owned(),
        name: at(values, NAME).max().unwrap_or_default().to_owned(),
        source: Vec::from_iter(at(values, SOURCE)).join("\n"),
        // An edit that did not know of the deletion brings it back.
        is_deleted: at(values, DELETED).min() == Some("yes"),
    }
}

/// `None` if it has been applied already.
pub(crate) fn apply(
    document: &mut Document,
    values: &Values,
    Edit {
        writer,
        number,
        before,
        after,
    }: &Edit,
) -> Option<(Hash, Vec<u8>)> {
    let mark = format!("writer/{writer}");
    let stamp = number.to_string();
    if at(values, &mark).any(|last| last.parse().is_ok_and(|last: u32| last >= *number)) {
        return None;
    }
    let stored = read(&after.id, values).source;
    // With no text, the doctrine's beginning never reached this store.
    let source = at(values, SOURCE)
        .next()
        .and_then(|_| merged(&before.source, &stored, &after.source))
        .unwrap_or_else(|| after.source.clone());
    let standing = if after.is_deleted {
        "yes".to_owned()
    } else {
        format!("no {writer} {number}")
    };
    let mut puts = vec![(mark.as_str(), stamp.as_str()), (DELETED, &standing)];
    puts.extend(
        (before.name != after.name || at(values, NAME).next().is_none()).then_some((NAME, after.name.as_str())),
    );
    document.change(&puts, Some((SOURCE, &source)))
}

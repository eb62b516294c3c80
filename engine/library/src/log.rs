//! A study's edits in order, and which of them count.
//!
//! A deletion takes away only what its writer knew of. If an earlier addition turns up within it, the deletion is void. A later
//! addition brings back its own line, or its own chapter.

use serde::{Deserialize, Serialize};
use throughline_tree::Record;

use crate::{Change, ChapterId, Edit, Stamp};

/// What somebody who deletes a thing knows of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    pub additions: usize,
    pub latest: Stamp,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log(Vec<Edit>);

impl Log {
    /// Returns whether any was new.
    pub fn merge(&mut self, edits: impl IntoIterator<Item = Edit>) -> bool {
        let before = self.0.len();
        for edit in edits {
            if let Err(place) = self.0.binary_search_by_key(&edit.stamp, |own| own.stamp) {
                self.0.insert(place, edit);
            }
        }
        self.0.len() > before
    }

    pub fn edits(&self) -> &[Edit] {
        &self.0
    }

    pub fn latest(&self) -> Stamp {
        self.0.last().map(|edit| edit.stamp).unwrap_or_default()
    }

    fn additions<'a>(&'a self, chapter: Option<ChapterId>, line: &'a str) -> impl Iterator<Item = &'a Edit> {
        self.0
            .iter()
            .filter(move |edit| edit.change.is_addition() && edit.is_within(chapter, line))
    }

    pub fn seen(&self, chapter: Option<ChapterId>, line: &str) -> Seen {
        Seen {
            additions: self.additions(chapter, line).count(),
            latest: self.latest(),
        }
    }

    /// Without those that are undone, and the deletions that are void.
    pub(crate) fn standing(&self) -> Vec<&Edit> {
        let undone = Vec::from_iter(self.0.iter().filter_map(|edit| match edit.change {
            Change::Undo(stamp) => Some(stamp),
            _ => None,
        }));
        let stands = |edit: &&Edit| match edit.change {
            _ if undone.contains(&edit.stamp) => false,
            Change::Delete { seen } => {
                self.additions(edit.chapter, &edit.line)
                    .filter(|other| other.stamp < edit.stamp)
                    .count()
                    <= seen
            }
            _ => true,
        };
        self.0.iter().filter(stands).collect()
    }

    /// The chapter that this log is all about, from its record in the base if it has one.
    pub fn chapter(&self, base: Option<Record>) -> Option<Record> {
        let begun = || {
            self.0.iter().find_map(|edit| match &edit.change {
                Change::Begin { game, header } => Some(Record::of(&game.parse().ok()?, header.clone())),
                _ => None,
            })
        };
        let mut record = base.or_else(begun)?;
        let shape = record.start()?.setup().shape;
        for edit in self.standing() {
            edit.apply(&mut record, shape);
        }
        Some(record)
    }
}

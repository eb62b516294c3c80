//! The store's side of the library.
//!
//! A study is a document whose keys are each written once, so it is read change by change and never built. Its summary leaves
//! out the base, which is read only when a query needs it. A study that must stay offline is no document, so that neither sync
//! nor a backup can reach it: its keys are rows of [`Table::Meta`].

use std::collections::BTreeMap;

use throughline_library::{Answer, Change, Edit, Query, SavedReview, StudyId, base};
use throughline_progress::{Entry, hash};
use throughline_protocol::store::StorageError;

use crate::document::Values;
use crate::{Storage, Store, Table, Write, loading};

pub(crate) const PREFIX: &str = "study.";
/// Each is followed by a study's id, a slash and a key. The first has every key, and the second the parts' values.
const OFFLINE_KEYS: &str = "study/";
const OFFLINE_PARTS: &str = "study-base/";

pub(crate) fn document(study: &StudyId) -> String {
    format!("{PREFIX}{study}")
}

/// A value as a summary has it.
pub(crate) fn summarised<'a>(key: &str, value: &'a str) -> &'a str {
    if base::is_part(key) { "" } else { value }
}

fn is_deletion(key: &str, value: &str) -> bool {
    Edit::read(key, value).is_some_and(|edit| edit.chapter.is_none() && matches!(edit.change, Change::Delete { .. }))
}

impl<S: Storage> Store<S> {
    /// Each study's keys and values.
    async fn offline_rows(&self, kind: &str, study: &str) -> Result<BTreeMap<StudyId, Values>, StorageError> {
        let mut studies: BTreeMap<StudyId, Values> = BTreeMap::new();
        for (row, bytes) in self.storage().scan(Table::Meta, &format!("{kind}{study}")).await? {
            if let Some(((study, key), value)) = row[kind.len()..].split_once('/').zip(String::from_utf8(bytes).ok()) {
                studies.entry(study.into()).or_default().push((key.to_owned(), value));
            }
        }
        Ok(studies)
    }

    /// No other device can have added to such a study, so deleting it really removes it.
    pub(crate) async fn offline_writes(
        &self,
        study: &StudyId,
        key: &str,
        value: &str,
    ) -> Result<Vec<Write>, StorageError> {
        let row = |kind: &str, key: &str| format!("{kind}{study}/{key}");
        if is_deletion(key, value) {
            let held = self
                .offline_rows(OFFLINE_KEYS, &format!("{study}/"))
                .await?
                .into_values()
                .flatten();
            let rows = held.flat_map(|(key, _)| [OFFLINE_KEYS, OFFLINE_PARTS].map(|kind| row(kind, &key)));
            return Ok(rows.map(|row| Write::Delete(Table::Meta, row)).collect());
        }
        let mut writes = vec![Write::put(Table::Meta, &row(OFFLINE_KEYS, key), summarised(key, value))];
        writes.extend(base::is_part(key).then(|| Write::put(Table::Meta, &row(OFFLINE_PARTS, key), value)));
        Ok(writes)
    }

    /// Brings the library up to date with the disk, as far as this query needs.
    async fn stock(&mut self, query: &Query) -> Result<(), StorageError> {
        self.refresh().await?;
        let offline = self.offline_rows(OFFLINE_KEYS, "").await?;
        self.library
            .retain(|id| !id.stays_offline() || offline.contains_key(id));
        for (id, values) in &offline {
            self.library.update(id, values.len() as u64, values);
        }
        for (id, summary) in &self.summaries {
            if let Some(id) = id.strip_prefix(PREFIX) {
                self.library.update(&id.into(), hash(&summary.digest), &summary.values);
            }
        }
        for id in self.library.lacking(query) {
            let values = if id.stays_offline() {
                self.offline_rows(OFFLINE_PARTS, &format!("{id}/"))
                    .await?
                    .into_values()
                    .flatten()
                    .collect()
            } else {
                loading::all_values(self.storage(), &document(&id)).await?
            };
            self.library.set_base(&id, &values);
        }
        Ok(())
    }

    pub async fn ask_library(&mut self, query: Query) -> Result<Answer, StorageError> {
        self.stock(&query).await?;
        match query {
            Query::Import(entries) => self.import(&entries).await,
            Query::Game(line, study) => self.what_is_known_of(&line, study).await,
            query => Ok(self.library.answer(&query, &self.games).unwrap_or(Answer::Failed)),
        }
    }

    async fn import(&mut self, entries: &[Entry]) -> Result<Answer, StorageError> {
        let Some((study, ..)) = entries.first().and_then(StudyId::of_entry) else {
            return Ok(Answer::Failed);
        };
        if !self.library.has_room_for(&study) {
            return Ok(Answer::Full);
        }
        self.save(entries).await?;
        // Automerge's copy of the base is of no further use.
        self.open.swap_remove(&document(&study));
        Ok(Answer::Imported)
    }

    async fn what_is_known_of(&self, line: &str, study: Option<StudyId>) -> Result<Answer, StorageError> {
        let key = SavedReview::key(line);
        let review = match study.filter(StudyId::stays_offline) {
            Some(study) => {
                let bytes = self
                    .storage()
                    .get(Table::Meta, &format!("{OFFLINE_KEYS}{study}/{key}"))
                    .await?;
                bytes.and_then(|bytes| String::from_utf8(bytes).ok())
            }
            None => self.facts().get(key.as_str()).map(|&value| value.to_owned()),
        };
        let fact = self.games.iter().find(|game| game.line == line);
        let fact = fact.and_then(|fact| serde_json::to_string(fact).ok());
        Ok(Answer::Game { review, fact })
    }
}

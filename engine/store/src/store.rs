//! Reading and writing the documents.

use indexmap::IndexMap;
use throughline_progress::{Entry, GameFact, Profile, Totals};
use throughline_protocol::store::{Failure, Overview};

use crate::document::Document;
use crate::summary::Summary;
use crate::{Storage, Table, Write};

/// Loading one long document is far slower than loading several short ones.
pub const FACTS_PER_DOCUMENT: u32 = 1_000;

const PROFILE: &str = "profile";
const FACTS: &str = "facts.";
const DEVICE: &str = "device";

/// A source of unguessable bytes.
pub type Entropy = Box<dyn FnMut() -> [u8; 16]>;

pub struct Store<S> {
    storage: S,
    entropy: Entropy,
    device: String,
    summaries: IndexMap<String, Summary>,
    /// The documents loaded for writing. Each holds the changes that its summary counts.
    open: IndexMap<String, Document>,
}

impl<S: Storage> Store<S> {
    /// Writes nothing, so a full disk can still be read.
    pub async fn open(storage: S, mut entropy: Entropy) -> Result<Store<S>, Failure> {
        let stored = storage.get(Table::Meta, DEVICE).await?.filter(|id| id.len() == 8);
        let device = hex::encode(stored.unwrap_or_else(|| entropy()[..8].to_vec()));
        Ok(Store { storage, entropy, device, summaries: IndexMap::new(), open: IndexMap::new() })
    }

    pub fn storage(&self) -> &S {
        &self.storage
    }

    pub async fn overview(&mut self, listed_games: usize) -> Result<Overview, Failure> {
        self.refresh().await?;
        let mut games: Vec<(&str, GameFact)> =
            self.facts().into_iter().filter_map(|(key, value)| Some((key, GameFact::read(key, value)?))).collect();
        games.sort_unstable_by(|(key, game), (other_key, other)| (other.at, other_key).cmp(&(game.at, key)));
        Ok(Overview {
            profile: self.profile(),
            totals: Totals::of(games.iter().map(|(_, game)| game)),
            games: games.into_iter().take(listed_games).map(|(_, game)| game).collect(),
            damaged: self.summaries.values().map(|summary| summary.damaged).sum(),
        })
    }

    /// Saves the entries that are new, in one transaction with their outbox rows.
    pub async fn save(&mut self, entries: &[Entry]) -> Result<(), Failure> {
        self.refresh().await?;
        let saved = self.write(self.unsaved(entries)).await;
        if saved.is_err() {
            // What is in memory is now ahead of the disk; a later change must not build on it.
            self.summaries.clear();
            self.open.clear();
        }
        saved
    }

    /// Each fact once, however many documents hold it.
    fn facts(&self) -> IndexMap<&str, &str> {
        let mut facts: IndexMap<&str, &str> = IndexMap::new();
        let documents = self.summaries.iter().filter(|(id, _)| id.starts_with(FACTS));
        for (key, value) in documents.flat_map(|(_, summary)| &summary.values) {
            facts.entry(key).and_modify(|held| *held = (*held).min(value)).or_insert(value);
        }
        facts
    }

    fn profile(&self) -> Profile {
        let mut profile = Profile::default();
        for (key, value) in self.summaries.get(PROFILE).into_iter().flat_map(|summary| &summary.values) {
            if let Ok(stamped) = serde_json::from_str(value) {
                profile.offer(key, &stamped);
            }
        }
        profile
    }

    fn unsaved<'a>(&self, entries: &'a [Entry]) -> Vec<&'a Entry> {
        let (mut facts, mut profile) = (self.facts(), self.profile());
        let mut unsaved = Vec::new();
        for entry in entries {
            let is_new = match entry {
                Entry::Fact { key, value } => facts.insert(key, value).is_none(),
                Entry::Setting { key, value } => profile.offer(key, value),
            };
            unsaved.extend(is_new.then_some(entry));
        }
        unsaved
    }

    async fn write(&mut self, entries: Vec<&Entry>) -> Result<(), Failure> {
        let mut writes = Vec::new();
        let mut touched = Vec::new();
        for entry in entries {
            let (id, key, value) = match entry {
                Entry::Fact { key, value } => (self.own_document(), key, value.clone()),
                Entry::Setting { key, value } => {
                    (PROFILE.to_owned(), key, serde_json::to_string(value).expect("a setting is plain data"))
                }
            };
            if !self.open.contains_key(&id) {
                let document = self.load(&id).await?;
                self.open.insert(id.clone(), document);
            }
            let Some((hash, bytes)) = self.open[&id].put(key, &value) else { continue };
            let summary = &mut self.summaries[&id];
            summary.changes += 1;
            summary.values.retain(|(held, _)| held != key);
            summary.values.push((key.clone(), value));
            let row = format!("{id}/{hash}");
            writes.extend([Write::put(Table::Changes, &row, bytes), Write::put(Table::Outbox, &row, [])]);
            if !touched.contains(&id) {
                writes.push(Write::put(Table::Documents, &id, []));
                touched.push(id);
            }
        }
        if !writes.is_empty() {
            writes.push(Write::put(Table::Meta, DEVICE, hex::decode(&self.device).unwrap_or_default()));
            self.storage.commit(writes).await?;
        }
        for id in touched {
            self.cache(&id).await;
        }
        Ok(())
    }

    /// The document that this device appends to: its first that is neither full nor damaged.
    fn own_document(&self) -> String {
        let has_room = |summary: &Summary| summary.changes < FACTS_PER_DOCUMENT && summary.damaged == 0;
        (0..)
            .map(|number| format!("{FACTS}{}.{number}", self.device))
            .find(|id| self.summaries.get(id).is_none_or(has_room))
            .expect("the numbers do not run out")
    }

    /// Catches up with what other tabs have stored.
    async fn refresh(&mut self) -> Result<(), Failure> {
        for (id, _) in self.storage.scan(Table::Documents, "").await? {
            let stored = self.storage.count(Table::Changes, &format!("{id}/")).await?;
            if self.summaries.get(&id).is_some_and(|summary| summary.changes == stored) {
                continue;
            }
            self.open.swap_remove(&id);
            match self.cached(&id).await?.filter(|summary| summary.changes == stored) {
                Some(summary) => drop(self.summaries.insert(id, summary)),
                None => {
                    self.load(&id).await?;
                    self.cache(&id).await;
                }
            }
        }
        Ok(())
    }

    /// Reads a document from its changes, and renews its summary.
    async fn load(&mut self, id: &str) -> Result<Document, Failure> {
        let prefix = format!("{id}/");
        let rows = self.storage.scan(Table::Changes, &prefix).await?;
        let changes = rows.len() as u32;
        let rows = rows.into_iter().map(|(key, bytes)| (key[prefix.len()..].to_owned(), bytes)).collect();
        let loaded = Document::load(rows, (self.entropy)());
        let mut summary = Summary { changes, damaged: loaded.damaged, values: loaded.values };
        if summary.damaged > 0 {
            summary.rescue_from(self.cached(id).await?.unwrap_or_default());
        }
        self.summaries.insert(id.to_owned(), summary);
        Ok(loaded.document)
    }

    async fn cached(&self, id: &str) -> Result<Option<Summary>, Failure> {
        Ok(self.storage.get(Table::Summaries, id).await?.and_then(|bytes| Summary::from_bytes(&bytes)))
    }

    /// Failing to write a cache loses nothing, so it is no error.
    async fn cache(&self, id: &str) {
        let _ = self.storage.commit(vec![Write::put(Table::Summaries, id, self.summaries[id].to_bytes())]).await;
    }
}

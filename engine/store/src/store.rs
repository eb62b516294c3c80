//! Reading and writing the documents.

use indexmap::IndexMap;
use throughline_library::{Library, SavedReview, StudyId};
use throughline_progress::{
    Appraisal, Career, Edit, Entry, GameFact, Profile, PuzzleFact, SoloFact, TextPiece, Totals, Trends,
};
use throughline_protocol::change::fold_in;
use throughline_protocol::store::{Overview, Page, StorageError};

use crate::document::Document;
use crate::identity::Identity;
use crate::loading::{self, change_key};
use crate::summary::Summary;
use crate::{Storage, Table, Write, doctrines, studies};

/// Loading one long document is far slower than loading several short ones.
pub const FACTS_PER_DOCUMENT: u32 = 1_000;

/// So many are counted one by one about as quickly as all at once.
const FEW_DOCUMENTS: usize = 20;

/// Older lines stay stored. A line begins with its time, so the latest sort last.
const LISTED_CONTRACTS: usize = 300;

pub(crate) const PROFILE: &str = "profile";
pub(crate) const FACTS: &str = "facts.";
const DEVICE: &str = "device";

/// A source of unguessable bytes.
pub type Entropy = Box<dyn FnMut() -> [u8; 16]>;

pub struct Store<S> {
    storage: S,
    entropy: Entropy,
    /// As of the last refresh.
    identity: Identity,
    pub(crate) summaries: IndexMap<String, Summary>,
    /// The documents loaded for writing. Each holds the changes that its summary counts.
    pub(crate) open: IndexMap<String, Document>,
    /// Damaged documents that have had changes written over them, which no count would show.
    repaired: Vec<String>,
    /// The last overview's games, newest first, so that turning a page reads no fact again.
    pub(crate) games: Vec<GameFact>,
    pub(crate) library: Library,
}

impl<S: Storage> Store<S> {
    pub fn new(storage: S, entropy: Entropy) -> Store<S> {
        let (identity, summaries, open, repaired, games, library) = Default::default();
        Store {
            storage,
            entropy,
            identity,
            summaries,
            open,
            repaired,
            games,
            library,
        }
    }

    pub(crate) fn summaries(&self) -> &IndexMap<String, Summary> {
        &self.summaries
    }

    pub(crate) fn expect_repair(&mut self, id: String) {
        if self.summaries.get(&id).is_some_and(|summary| summary.damaged > 0) {
            self.repaired.push(id);
        }
    }

    pub fn storage(&self) -> &S {
        &self.storage
    }

    pub async fn overview(&mut self, listed_games: usize) -> Result<Overview, StorageError> {
        self.overview_at(&Page::default(), listed_games).await
    }

    pub async fn overview_at(&mut self, page: &Page, listed_games: usize) -> Result<Overview, StorageError> {
        self.refresh().await?;
        // Dropped first, so that memory never holds two copies.
        self.games = Vec::new();
        self.games = self.read_games();
        let (games, matching) = self.list(page, listed_games);
        let facts = self.facts();
        let puzzles = PuzzleFact::kept(facts.iter().map(|(&key, &value)| (key, value)));
        let accuracy =
            |(key, value): (&&str, &&str)| Some((SavedReview::line_hash(key)?, SavedReview::read(value)?.accuracy));
        let mut accuracies = Vec::from_iter(facts.iter().filter_map(accuracy));
        let appraisals = Vec::from_iter(facts.iter().filter_map(|(key, value)| Appraisal::read(key, value)));
        accuracies.extend(appraisals.iter().map(|appraisal| (appraisal.game, appraisal.accuracy)));
        // A saved review is what the player would open, so it stays ahead of an appraisal.
        accuracies.sort_by_key(|&(game, _)| game);
        accuracies.dedup_by_key(|&mut (game, _)| game);
        let career = Career::of(
            facts
                .iter()
                .filter(|(key, _)| SoloFact::is_kind_of(key))
                .map(|(_, &value)| value),
        );
        let mut solo_facts = Vec::from_iter(career.solo_facts().map(SoloFact::written));
        solo_facts.sort_unstable();
        let mut contracts = TextPiece::join(
            facts
                .iter()
                .filter(|(key, _)| TextPiece::is_kind_of(key))
                .map(|(_, &value)| value),
        );
        contracts.drain(..contracts.len().saturating_sub(LISTED_CONTRACTS));
        let totals = Totals::of(self.games.iter());
        Ok(Overview {
            profile: self.profile(),
            totals: Totals {
                xp: totals.xp + career.xp(),
                ..totals
            },
            trends: Trends::of(&self.games, &appraisals),
            games,
            matching,
            puzzles,
            accuracies,
            solo_facts,
            contracts,
            doctrines: self.doctrines(),
            damaged: self.summaries.values().map(|summary| summary.damaged).sum(),
            membership: self.identity.membership(self.bookmark().await?.is_left_behind),
            unsynced: self.unsynced().await?,
            has_revocations: !self.revocations().await?.is_empty(),
            era: self.identity.era,
        })
    }

    /// A page of the games that the last overview found, and how many its filter admits.
    pub(crate) fn list(&self, page: &Page, listed_games: usize) -> (Vec<GameFact>, usize) {
        let matching = || self.games.iter().filter(|game| page.filter.admits(game));
        let listed = matching().skip(page.skip).take(listed_games);
        (listed.cloned().collect(), matching().count())
    }

    fn read_games(&self) -> Vec<GameFact> {
        let facts = self.facts().into_iter();
        let mut games = Vec::from_iter(facts.filter_map(|(key, value)| Some((key, GameFact::read(key, value)?))));
        games.sort_unstable_by(|(key, game), (other_key, other)| (other.at, other_key).cmp(&(game.at, key)));
        games.into_iter().map(|(_, game)| game).collect()
    }

    /// Saves the entries that are new, in one transaction with their outbox rows.
    pub async fn save(&mut self, entries: &[Entry]) -> Result<(), StorageError> {
        loop {
            self.refresh().await?;
            let Err(failure) = self.write(self.unsaved(entries)).await else {
                return Ok(());
            };
            // What is in memory is now ahead of the disk; a later change must not build on it.
            self.forget();
            if failure != StorageError::Overtaken {
                return Err(failure);
            }
        }
    }

    fn forget(&mut self) {
        self.summaries.clear();
        self.open.clear();
        self.library = Library::default();
    }

    /// Each fact once, however many documents hold it.
    pub(crate) fn facts(&self) -> IndexMap<&str, &str> {
        let mut facts: IndexMap<&str, &str> = IndexMap::new();
        let documents = self.summaries.iter().filter(|(id, _)| id.starts_with(FACTS));
        for (key, value) in documents.flat_map(|(_, summary)| &summary.values) {
            facts
                .entry(key)
                .and_modify(|held| *held = (*held).min(value))
                .or_insert(value);
        }
        facts
    }

    pub(crate) fn profile(&self) -> Profile {
        let mut profile = Profile::default();
        for (key, value) in self
            .summaries
            .get(PROFILE)
            .into_iter()
            .flat_map(|summary| &summary.values)
        {
            if let Ok(stamped) = serde_json::from_str(value) {
                profile.offer(key, &stamped);
            }
        }
        profile
    }

    fn doctrines(&self) -> Vec<String> {
        let all = self
            .summaries
            .iter()
            .filter_map(|(id, summary)| Some(doctrines::read(id.strip_prefix(doctrines::PREFIX)?, &summary.values)));
        let mut all = Vec::from_iter(
            all.filter(|own| !own.is_deleted)
                .filter_map(|own| serde_json::to_string(&own).ok()),
        );
        // Each begins with its id, which is a time.
        all.sort_unstable();
        all
    }

    fn unsaved<'a>(&self, entries: &'a [Entry]) -> Vec<&'a Entry> {
        let mut facts = self.facts();
        let mut profile = self.profile();
        let mut unsaved = Vec::new();
        for entry in entries {
            let is_new = match entry {
                _ if let Some((study, key, _)) = StudyId::of_entry(entry) => {
                    let summary = self.summaries.get(&studies::document(&study));
                    summary.is_none_or(|summary| summary.values.iter().all(|(held, _)| held != key))
                }
                Entry::Fact { key, value } => facts.insert(key, value).is_none(),
                Entry::Setting { key, value } => profile.offer(key, value),
            };
            unsaved.extend(is_new.then_some(entry));
        }
        // Local storage keeps no order, and each edit builds on the last.
        unsaved.sort_by_cached_key(|entry| Edit::of(entry).map(|edit| (edit.writer, edit.number)));
        unsaved
    }

    async fn write(&mut self, entries: Vec<&Entry>) -> Result<(), StorageError> {
        let stored = self.storage.get(Table::Meta, DEVICE).await?.filter(|id| id.len() == 8);
        let device = stored.unwrap_or_else(|| (self.entropy)()[..8].to_vec());
        let mut writes = Vec::new();
        let mut touched = Vec::new();
        for entry in entries {
            let edit = Edit::of(entry);
            let of_study = StudyId::of_entry(entry);
            let id = match (entry, &edit) {
                _ if let Some((study, key, value)) = &of_study => {
                    if study.stays_offline() {
                        writes.extend(self.offline_writes(study, key, value).await?);
                        continue;
                    }
                    studies::document(study)
                }
                (_, Some(edit)) => format!("{}{}", doctrines::PREFIX, edit.after.id),
                (Entry::Fact { .. }, _) => self.own_document(&device),
                (Entry::Setting { .. }, _) => PROFILE.to_owned(),
            };
            if !self.open.contains_key(&id) {
                let document = self.load(&id).await?;
                self.open.insert(id.clone(), document);
            }
            // Loading may have brought a later value from another tab, which a write on top would erase.
            if matches!(entry, Entry::Setting { key, value } if !self.profile().offer(key, value)) {
                continue;
            }
            let document = &mut self.open[&id];
            let summary = &mut self.summaries[&id];
            let change = match (entry, edit) {
                _ if let Some((_, key, value)) = of_study => document
                    .put(key, value)
                    .inspect(|_| summary.set(key, studies::summarised(key, value))),
                (_, Some(edit)) => {
                    doctrines::apply(document, &summary.values, &edit).inspect(|_| summary.values = document.values())
                }
                (Entry::Fact { key, value }, _) => document.put(key, value).inspect(|_| summary.set(key, value)),
                (Entry::Setting { key, value }, _) => {
                    let value = serde_json::to_string(value).expect("a setting is plain data");
                    document.put(key, &value).inspect(|_| summary.set(key, &value))
                }
            };
            let Some((hash, bytes)) = change else { continue };
            summary.changes += 1;
            fold_in(&mut summary.digest, &hash);
            let row = change_key(&id, &hash);
            writes.extend([
                Write::put(Table::Changes, &row, bytes),
                Write::put(Table::Outbox, &row, []),
            ]);
            if !touched.contains(&id) {
                writes.push(Write::put(Table::Documents, &id, []));
                touched.push(id);
            }
        }
        if !writes.is_empty() {
            writes.push(Write::put(Table::Meta, DEVICE, device));
            self.identity.commit(&self.storage, writes).await?;
        }
        for id in touched {
            self.cache(&id).await;
        }
        Ok(())
    }

    /// The document that this device appends to: its first that is neither full nor damaged.
    fn own_document(&self, device: &[u8]) -> String {
        let has_room = |summary: &Summary| summary.changes < FACTS_PER_DOCUMENT && !summary.is_partial;
        (0..)
            .map(|number| format!("{FACTS}{}.{number}", hex::encode(device)))
            .find(|id| self.summaries.get(id).is_none_or(has_room))
            .expect("the numbers do not run out")
    }

    /// Catches up with what other tabs have stored.
    pub(crate) async fn refresh(&mut self) -> Result<(), StorageError> {
        let identity = Identity::read(&self.storage).await?;
        if std::mem::replace(&mut self.identity, identity).era != self.identity.era {
            self.forget();
            self.games.clear();
        }
        while let Some(id) = self.repaired.pop() {
            self.open.swap_remove(&id);
            self.load(&id).await?;
            self.cache(&id).await;
        }
        // Changes are only ever added, so one count can show that none of many documents has any more.
        let known = self.summaries.values().map(|summary| summary.changes).sum::<u32>();
        if self.summaries.len() > FEW_DOCUMENTS && self.storage.count(Table::Changes, "").await? == known {
            return Ok(());
        }
        for (id, _) in self.storage.scan(Table::Documents, "").await? {
            let stored = self.storage.count(Table::Changes, &format!("{id}/")).await?;
            if self.summaries.get(&id).is_some_and(|summary| summary.changes == stored) {
                continue;
            }
            self.open.swap_remove(&id);
            // Text that could not be built may lack edits, so each launch tries again.
            let is_text = id.starts_with(doctrines::PREFIX);
            let is_good = |summary: &Summary| summary.changes == stored && !(is_text && summary.is_partial);
            match self.cached(&id).await?.filter(is_good) {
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
    async fn load(&mut self, id: &str) -> Result<Document, StorageError> {
        let (document, mut summary) = loading::load(&self.storage, &self.identity, id, (self.entropy)()).await?;
        if summary.is_partial {
            summary.rescue_from(self.cached(id).await?.unwrap_or_default());
        }
        self.summaries.insert(id.to_owned(), summary);
        Ok(document)
    }

    async fn cached(&self, id: &str) -> Result<Option<Summary>, StorageError> {
        Ok(self
            .storage
            .get(Table::Summaries, id)
            .await?
            .and_then(|bytes| Summary::from_bytes(&bytes)))
    }

    /// Failing to write a cache loses nothing, so it is no error.
    async fn cache(&self, id: &str) {
        let _ = self
            .identity
            .commit(
                &self.storage,
                vec![Write::put(Table::Summaries, id, self.summaries[id].to_bytes())],
            )
            .await;
    }
}

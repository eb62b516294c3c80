//! Everything that is kept, and how it reaches the disk.
//!
//! The store worker may still be downloading when the first move is made, and a tab can be killed at any moment. So
//! each write goes first to local storage, which is synchronous, and then to the store. Local storage is also what a
//! launch reads, so that no screen waits for the worker.

mod handover;
mod local;
mod sessions;

use indexmap::{IndexMap, IndexSet};
use throughline_progress::{Career, Entry, Profile, SoloFact};
use throughline_protocol::account::Membership;
use throughline_protocol::store::{Overview, Page, Reply, Request, StorageError};
use throughline_rules::Mode;

use crate::{Edit, Effect, MatchOptions, Session, SessionId, Step, named_boards, summary};
use local::{to_json, write};

pub use handover::Departure;
pub use local::{LOCAL_PREFIX, LocalStorage};

const SESSION: &str = "session.";
const UNSAVED: &str = "unsaved.";
const PROFILE: &str = "profile";
const ERA: &str = "era";
/// Changes whenever a tab's sync or command has changed the store, so that other tabs look again.
const NEWS: &str = "news";
const LAST_OPTIONS: &str = "last-options";
const RECENT_OPTIONS: &str = "recent-options";
const DAMAGE_SEEN: &str = "damage-seen";
pub const GAMES_PER_PAGE: usize = 30;

/// The page's side of the store worker.
#[derive(Default)]
pub struct Store {
    pub profile: Profile,
    pub last_options: MatchOptions,
    /// The latest of each mode that has been started here, the newest first.
    pub recent_options: Vec<MatchOptions>,
    /// `None` until the store has answered.
    pub overview: Option<Overview>,
    /// The overview's facts, and those that the store is yet to confirm.
    pub career: Career,
    pub failure: Option<StorageError>,
    pub local: LocalStorage,
    /// Which games the history lists.
    pub page: Page,
    sessions: IndexMap<SessionId, Session>,
    /// Entries that the store has not confirmed.
    unsaved: IndexMap<String, Entry>,
    /// Sessions and entries that could not be read. They stay where they are.
    unreadable: IndexSet<String>,
    damage_seen: usize,
    /// The store's era that all of this belongs to. `None` if local storage has not said.
    era: Option<u32>,
    /// Set when an era has ended, until the app has dropped the rest of that player's.
    departure: Option<Departure>,
    /// Counts the changes to the career and to the overview.
    changes: u32,
}

impl Store {
    pub fn launch(&mut self, local: &[(String, Option<String>)], step: &mut Step) {
        self.read_local(local);
        self.fold_career();
        self.connect(step);
    }

    /// Brings a store worker that has just started up to date.
    pub fn connect(&self, step: &mut Step) {
        step.emit(Effect::Store(Request::ReadRows));
        // What a closed tab left unsaved may have earned something, which shows only against how things stood before.
        if !self.unsaved.is_empty() && self.overview.is_none() {
            self.refresh(step);
        }
        self.send_unsaved(step);
        self.refresh(step);
        if self.page != Page::default() {
            step.emit(Effect::Store(Request::Turn(self.page.clone())));
        }
    }

    /// Takes in keys of local storage, and says whether another tab has put something in the store.
    pub fn read_local(&mut self, local: &[(String, Option<String>)]) -> bool {
        let own = local
            .iter()
            .filter_map(|(key, text)| Some((key.strip_prefix(LOCAL_PREFIX)?, text.as_deref())));
        let mut has_store_changed = false;
        if let Some((_, Some(era))) = own.clone().find(|&(key, _)| key == ERA)
            && let Ok(era) = era.parse()
        {
            has_store_changed = self.enter_era(era, Departure::FromAnotherTab);
        }
        for (key, text) in own {
            has_store_changed |= match text {
                Some(_) => key == NEWS,
                None => key.starts_with(UNSAVED),
            };
            self.read_key(key, text);
        }
        has_store_changed
    }

    fn read_key(&mut self, key: &str, text: Option<&str>) {
        if let Some(id) = key.strip_prefix(SESSION) {
            if let Some(text) = text {
                self.offer_session(id, text);
            } else {
                self.sessions.swap_remove(&SessionId::from(id));
            }
        } else if let Some(id) = key.strip_prefix(UNSAVED) {
            match text.map(serde_json::from_str) {
                Some(Ok(entry)) => drop(self.unsaved.insert(id.to_owned(), entry)),
                Some(Err(_)) => drop(self.unreadable.insert(key.to_owned())),
                None => drop(self.unsaved.shift_remove(id)),
            }
        } else {
            match (key, text) {
                (PROFILE, Some(text)) => self.profile.merge(&serde_json::from_str(text).unwrap_or_default()),
                (LAST_OPTIONS, Some(text)) => self.last_options = serde_json::from_str(text).unwrap_or_default(),
                (RECENT_OPTIONS, Some(text)) => self.recent_options = serde_json::from_str(text).unwrap_or_default(),
                (DAMAGE_SEEN, Some(text)) => self.damage_seen = text.parse().unwrap_or_default(),
                _ => self.local.mirror(key, text),
            }
        }
    }

    pub fn receive(&mut self, reply: Reply, step: &mut Step) {
        match reply {
            Reply::Overview(overview) => {
                self.follow_era(overview.era, step);
                let before = self.profile.clone();
                self.profile.merge(&overview.profile);
                if self.profile != before {
                    write(PROFILE, Some(to_json(&self.profile)), step);
                }
                self.overview = Some(*overview);
                self.fold_career();
            }
            Reply::Listed { games, matching } => {
                if let Some(overview) = &mut self.overview {
                    (overview.games, overview.matching) = (games, matching);
                    self.changes += 1;
                }
            }
            Reply::Saved(ids) => {
                self.failure = None;
                for id in ids {
                    self.unsaved.shift_remove(&id);
                    write(&format!("{UNSAVED}{id}"), None, step);
                }
            }
            Reply::Rows(mut rows) => {
                self.take_back_local_keys(&mut rows, step);
                self.reconcile_sessions(&rows, step);
            }
            Reply::Failed(failure) => self.failure = Some(failure),
            Reply::Synced(Ok(true)) | Reply::Account(_) => write(NEWS, Some(step.now.wall.to_string()), step),
            Reply::Syncing { .. } | Reply::Synced(_) | Reply::Described(_) | Reply::Called(..) | Reply::Library(..) => {
            }
        }
    }

    /// Whether the worker has answered or has failed, so that there is nothing to wait for.
    pub fn has_answered(&self) -> bool {
        self.overview.is_some() || self.failure.is_some()
    }

    pub fn membership(&self) -> Option<&Membership> {
        self.overview.as_ref()?.membership.as_ref()
    }

    pub fn is_signed_in(&self) -> bool {
        self.membership().is_some_and(|membership| membership.is_signed_in)
    }

    /// A mode keeps the opponent and the clock that were last chosen in any, and its own last opening and named board.
    pub fn options_for(&self, mode: &'static Mode) -> MatchOptions {
        let last = &self.last_options;
        let options = last
            .edited(Edit::Mode(mode))
            .unwrap_or_else(|| MatchOptions::new(mode, last.opponent));
        let mut recent = self.recent_options.iter().map(MatchOptions::setup);
        let Some(own) = recent.find(|setup| setup.mode == mode) else {
            return options;
        };
        let board = named_boards(mode)
            .contains(&own.shape)
            .then_some(Edit::Shape(own.shape));
        let edits = board.into_iter().chain([Edit::Opening(own.opening)]);
        edits.fold(options, |options, edit| options.edited(edit).unwrap_or(options))
    }

    pub fn remember_options(&mut self, options: &MatchOptions, step: &mut Step) {
        self.last_options = options.clone();
        write(LAST_OPTIONS, Some(to_json(options)), step);
        self.recent_options
            .retain(|recent| recent.setup().mode != options.setup().mode);
        self.recent_options.insert(0, options.clone());
        write(RECENT_OPTIONS, Some(to_json(&self.recent_options)), step);
    }

    pub fn set(&mut self, key: &str, value: &str, step: &mut Step) {
        let entry = self.profile.set(key, value, step.now.wall);
        self.record(entry, step);
        write(PROFILE, Some(to_json(&self.profile)), step);
    }

    pub fn record(&mut self, entry: Entry, step: &mut Step) {
        write(&format!("{UNSAVED}{}", entry.id()), Some(to_json(&entry)), step);
        self.unsaved.insert(entry.id(), entry);
        self.send_unsaved(step);
    }

    /// One that changes nothing is not kept.
    pub fn record_solo_fact(&mut self, solo_fact: SoloFact, step: &mut Step) {
        if self.career.add(solo_fact.clone()) {
            self.changes += 1;
            self.record(solo_fact.entry(), step);
        }
    }

    /// Differs whenever the career, the overview or a feature's key of local storage has changed.
    pub fn revision(&self) -> u32 {
        self.changes.wrapping_add(self.local.revision())
    }

    /// Rises each time that the device's player leaves.
    pub fn era(&self) -> u32 {
        self.era.unwrap_or_default()
    }

    fn fold_career(&mut self) {
        self.changes += 1;
        let stored = self.overview.iter().flat_map(|overview| &overview.solo_facts);
        let unsaved = self.unsaved.values().filter_map(|entry| match entry {
            Entry::Fact { key, value } if SoloFact::is_kind_of(key) => Some(value),
            _ => None,
        });
        self.career = Career::of(stored.chain(unsaved).map(String::as_str));
    }

    pub fn unconfirmed(&self) -> impl Iterator<Item = &Entry> {
        self.unsaved.values()
    }

    /// Sends all of them each time, so that one success makes up for earlier failures.
    pub fn send_unsaved(&self, step: &mut Step) {
        if !self.unsaved.is_empty() {
            step.emit(Effect::Store(Request::Save(self.unsaved.values().cloned().collect())));
        }
    }

    pub fn refresh(&self, step: &mut Step) {
        step.emit(Effect::Store(Request::Overview { games: GAMES_PER_PAGE }));
    }

    pub fn turn_to(&mut self, page: &Page, step: &mut Step) {
        if self.page != *page {
            self.page = page.clone();
            step.emit(Effect::Store(Request::Turn(page.clone())));
        }
    }

    fn damage(&self) -> usize {
        let in_store = self.overview.as_ref().map_or(0, |overview| overview.damaged as usize);
        in_store + self.unreadable.len() + self.local.entries(summary::DAMAGED_CONTRACTS).len()
    }

    /// How many records are damaged, if that is more than the player has been told of.
    pub fn untold_damage(&self) -> Option<usize> {
        let damage = self.damage();
        (self.has_answered() && damage > self.damage_seen).then_some(damage)
    }

    pub fn acknowledge_damage(&mut self, step: &mut Step) {
        self.damage_seen = self.damage();
        write(DAMAGE_SEEN, Some(to_json(&self.damage_seen)), step);
    }
}

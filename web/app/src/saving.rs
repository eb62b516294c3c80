//! Everything that is kept, and how it reaches the disk.
//!
//! The store worker may still be downloading when the first move is made, and a tab can be killed at any moment. So
//! each write goes first to local storage, which is synchronous, and then to the store. Local storage is also what a
//! launch reads, so that no screen waits for the worker.

use indexmap::IndexMap;
use serde::Serialize;
use throughline_progress::{Career, Deed, Entry, Profile};
use throughline_protocol::store::{Failure, Overview, Page, Reply, Request};

use crate::message::Step;
use crate::play::Session;
use crate::{Effect, IS_WHOLE, MatchOptions};

/// Every key of ours in local storage begins with this.
pub const LOCAL_PREFIX: &str = "throughline.";

const SESSION: &str = "session.";
const UNSAVED: &str = "unsaved.";
const PROFILE: &str = "profile";
const ERA: &str = "era";
/// Changes whenever a tab's sync or command has changed the store, so that other tabs look again.
const NEWS: &str = "news";
const LAST_OPTIONS: &str = "last-options";
const DAMAGE_SEEN: &str = "damage-seen";
const DECK: &str = "nodespace.";
/// Among Nodespace's keys: a save that could not be loaded.
pub(crate) const DAMAGED_CONTRACT: &str = "damaged.";

/// Sessions whose game is over are kept only for their series score. Unfinished ones are never dropped.
const FINISHED_SESSIONS_KEPT: usize = 12;
pub(crate) const GAMES_PER_PAGE: usize = 30;

/// How a tab learns that the device's player has signed out or deleted their account.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Departure {
    /// It is the first to know, and has local storage to clear.
    FromStore,
    /// That tab has cleared local storage, and what is there now is the next player's.
    FromAnotherTab,
}

#[derive(Default)]
pub(crate) struct Saving {
    pub profile: Profile,
    pub last_options: MatchOptions,
    /// `None` until the store has answered.
    pub overview: Option<Overview>,
    /// The overview's deeds, and those that the store is yet to confirm.
    pub career: Career,
    pub failure: Option<Failure>,
    sessions: IndexMap<String, Session>,
    /// Entries that the store has not confirmed.
    unsaved: IndexMap<String, Entry>,
    /// Sessions and entries that could not be read. They stay where they are.
    unreadable: indexmap::IndexSet<String>,
    damage_seen: usize,
    /// The store's era that all of this belongs to. `None` if local storage has not said.
    era: Option<u32>,
    /// Set when an era has ended, until the app has dropped the rest of that player's.
    pub departure: Option<Departure>,
    /// Which games the history lists.
    pub page: Page,
    /// Nodespace's keys of local storage, without their prefix.
    pub deck: IndexMap<String, String>,
    /// Counts the changes to those, to the career and to the overview.
    changes: u32,
}

fn written(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub(crate) fn keep(step: &mut Step, key: &str, value: Option<&impl Serialize>) -> Option<String> {
    let value = value.map(written);
    step.ask(Effect::Keep {
        key: format!("{LOCAL_PREFIX}{key}"),
        value: value.clone(),
    });
    value
}

impl Saving {
    pub fn launch(&mut self, local: &[(String, Option<String>)], step: &mut Step) {
        self.read_local(local);
        self.fold_career();
        self.connect(step);
    }

    /// Brings a store worker that has just started up to date.
    pub fn connect(&self, step: &mut Step) {
        step.ask(Effect::Store(Request::ReadRows));
        // What a closed tab left unsaved may have earned something, which shows only against how things stood before.
        if !self.unsaved.is_empty() && self.overview.is_none() {
            self.refresh(step);
        }
        self.send_unsaved(step);
        self.refresh(step);
        if self.page != Page::default() {
            step.ask(Effect::Store(Request::Turn(self.page.clone())));
        }
    }

    /// Takes in keys of local storage, and says whether another tab has put something in the store.
    pub fn read_local(&mut self, local: &[(String, Option<String>)]) -> bool {
        let era = local
            .iter()
            .find(|(key, _)| key.strip_prefix(LOCAL_PREFIX) == Some(ERA));
        let era = era.and_then(|(_, era)| era.as_ref()?.parse().ok());
        let mut store_changed = era.is_some_and(|era| self.enter_era(era, Departure::FromAnotherTab));
        for (key, text) in local {
            let Some(key) = key.strip_prefix(LOCAL_PREFIX) else {
                continue;
            };
            if let Some(key) = key.strip_prefix(DECK).filter(|_| IS_WHOLE) {
                self.hold_for_deck(key, text.clone());
            }
            let Some(text) = text else {
                if let Some(id) = key.strip_prefix(UNSAVED) {
                    self.unsaved.shift_remove(id);
                    store_changed = true;
                }
                key.strip_prefix(SESSION).map(|id| self.sessions.swap_remove(id));
                continue;
            };
            if let Some(id) = key.strip_prefix(SESSION) {
                self.offer_session(id, text);
            } else if let Some(id) = key.strip_prefix(UNSAVED) {
                match serde_json::from_str(text) {
                    Ok(entry) => drop(self.unsaved.insert(id.to_owned(), entry)),
                    Err(_) => drop(self.unreadable.insert(key.to_owned())),
                }
            } else if key == NEWS {
                store_changed = true;
            } else if key == PROFILE {
                self.profile.merge(&serde_json::from_str(text).unwrap_or_default());
            } else if key == LAST_OPTIONS {
                self.last_options = serde_json::from_str(text).unwrap_or_default();
            } else if key == DAMAGE_SEEN {
                self.damage_seen = text.parse().unwrap_or_default();
            }
        }
        store_changed
    }

    /// Says whether an earlier era has ended, and then forgets all that was its player's.
    fn enter_era(&mut self, era: u32, departure: Departure) -> bool {
        let has_ended = self.era.replace(era).is_some_and(|earlier| earlier < era);
        if has_ended {
            let (page, changes) = (self.page.clone(), self.changes + 1);
            *self = Saving {
                era: Some(era),
                departure: Some(departure),
                page,
                changes,
                ..Saving::default()
            };
        }
        has_ended
    }

    /// Every key that holds something of the player's, without the app's prefix.
    fn local_keys(&self) -> Vec<String> {
        let mut keys = Vec::from([PROFILE, LAST_OPTIONS, DAMAGE_SEEN].map(str::to_owned));
        keys.extend(
            self.sessions
                .keys()
                .chain(&self.unreadable)
                .map(|id| format!("{SESSION}{id}")),
        );
        keys.extend(self.unsaved.keys().map(|id| format!("{UNSAVED}{id}")));
        keys.extend(self.deck.keys().map(|key| format!("{DECK}{key}")));
        keys
    }

    /// Those of them, apart from sessions, that a sync would not bring back, each with its text.
    pub fn personal_keys(&self) -> Vec<(String, String)> {
        let mut keys = vec![(LAST_OPTIONS.to_owned(), written(&self.last_options))];
        keys.extend(
            self.unsaved
                .iter()
                .map(|(id, entry)| (format!("{UNSAVED}{id}"), written(entry))),
        );
        keys.extend(
            self.deck
                .iter()
                .map(|(key, text)| (format!("{DECK}{key}"), text.clone())),
        );
        keys
    }

    pub fn session_rows(&self) -> Vec<(String, String)> {
        self.sessions
            .iter()
            .map(|(id, session)| (id.clone(), written(session)))
            .collect()
    }

    pub fn write_row(&self, id: &str, text: Option<String>, step: &mut Step) {
        step.ask(Effect::Store(Request::WriteRow {
            id: id.to_owned(),
            text,
            era: self.era,
        }));
    }

    fn keep_session(&self, id: &str, session: Option<&Session>, step: &mut Step) {
        let text = keep(step, &format!("{SESSION}{id}"), session);
        self.write_row(id, text, step);
    }

    pub fn hear(&mut self, reply: Reply, step: &mut Step) {
        match reply {
            Reply::Overview(overview) => {
                let before = self.profile.clone();
                if self.era != Some(overview.era) {
                    let keys = self.local_keys();
                    if self.enter_era(overview.era, Departure::FromStore) {
                        keys.iter().for_each(|key| drop(keep(step, key, None::<&Entry>)));
                    }
                    keep(step, ERA, Some(&overview.era));
                }
                self.profile.merge(&overview.profile);
                if self.profile != before {
                    keep(step, PROFILE, Some(&self.profile));
                }
                self.overview = Some(*overview);
                self.fold_career();
            }
            Reply::Saved(ids) => {
                self.failure = None;
                for id in ids {
                    self.unsaved.shift_remove(&id);
                    keep(step, &format!("{UNSAVED}{id}"), None::<&Entry>);
                }
            }
            Reply::Rows(rows) => self.reconcile(&rows, step),
            Reply::Failed(failure) => self.failure = Some(failure),
            Reply::Synced(Ok(true)) | Reply::Account(_) => drop(keep(step, NEWS, Some(&step.now.wall))),
            Reply::Syncing { .. } | Reply::Synced(_) | Reply::Described(_) | Reply::Called(..) => {}
        }
    }

    /// Either copy of a session can be the later: a browser writes local storage to disk at its leisure.
    fn reconcile(&mut self, rows: &[(String, String)], step: &mut Step) {
        let stored: Vec<_> = rows
            .iter()
            .map(|(id, text)| (id, self.offer_session(id, text)))
            .collect();
        for (id, session) in &self.sessions {
            if stored.contains(&(id, Some(session.saved_at))) {
                keep(step, &format!("{SESSION}{id}"), Some(session));
            } else {
                self.keep_session(id, Some(session), step);
            }
        }
        // A session that one copy restored is not lost.
        self.unreadable.retain(|id| !self.sessions.contains_key(id));
    }

    /// Keeps the later of two copies, and returns when the offered one was saved.
    fn offer_session(&mut self, id: &str, text: &str) -> Option<u64> {
        let Some(session) = Session::read(text).filter(|session| session.id == id) else {
            self.unreadable.insert(id.to_owned());
            return None;
        };
        let saved_at = session.saved_at;
        if self.sessions.get(id).is_none_or(|held| held.saved_at < saved_at) {
            self.sessions.insert(id.to_owned(), session);
        }
        Some(saved_at)
    }

    pub fn session(&self, id: &str) -> Option<&Session> {
        self.sessions.get(id)
    }

    /// Latest first.
    pub fn sessions(&self) -> Vec<&Session> {
        let mut sessions: Vec<&Session> = self.sessions.values().collect();
        sessions.sort_unstable_by_key(|session| std::cmp::Reverse(session.saved_at));
        sessions
    }

    /// The saved copy of a session, if another tab has carried it on since this copy was saved.
    pub fn later_copy(&self, session: &Session) -> Option<&Session> {
        self.session(&session.id)
            .filter(|saved| saved.saved_at > session.saved_at)
    }

    pub fn save_session(&mut self, session: &mut Session, step: &mut Step) {
        session.saved_at = step.now.wall.max(session.saved_at.saturating_add(1));
        self.keep_session(&session.id, Some(session), step);
        self.sessions.insert(session.id.clone(), session.clone());
        let idle = self
            .sessions()
            .into_iter()
            .filter(|other| !other.is_under_way() && other.id != session.id);
        for id in idle
            .skip(FINISHED_SESSIONS_KEPT)
            .map(|old| old.id.clone())
            .collect::<Vec<_>>()
        {
            self.discard_session(&id, step);
        }
    }

    pub fn discard_session(&mut self, id: &str, step: &mut Step) {
        self.sessions.swap_remove(id);
        self.keep_session(id, None, step);
    }

    pub fn remember_options(&mut self, options: &MatchOptions, step: &mut Step) {
        self.last_options = options.clone();
        keep(step, LAST_OPTIONS, Some(options));
    }

    pub fn set(&mut self, key: &str, value: &str, step: &mut Step) {
        let entry = self.profile.set(key, value, step.now.wall);
        self.record(entry, step);
        keep(step, PROFILE, Some(&self.profile));
    }

    pub fn record(&mut self, entry: Entry, step: &mut Step) {
        keep(step, &format!("{UNSAVED}{}", entry.id()), Some(&entry));
        self.unsaved.insert(entry.id(), entry);
        self.send_unsaved(step);
    }

    /// One that changes nothing is not kept.
    pub fn record_deed(&mut self, deed: Deed, step: &mut Step) {
        if self.career.add(deed.clone()) {
            self.changes += 1;
            self.record(deed.entry(), step);
        }
    }

    pub fn keep_for_deck(&mut self, key: &str, value: Option<String>, step: &mut Step) {
        self.hold_for_deck(key, value.clone());
        step.ask(Effect::Keep {
            key: format!("{LOCAL_PREFIX}{DECK}{key}"),
            value,
        });
    }

    fn hold_for_deck(&mut self, key: &str, value: Option<String>) {
        self.changes += 1;
        match value {
            Some(value) => self.deck.insert(key.to_owned(), value),
            None => self.deck.swap_remove(key),
        };
    }

    /// Differs whenever something that Nodespace reads has changed. The second number is the store's era.
    pub fn revision(&self) -> (u32, u32) {
        (self.changes, self.era.unwrap_or_default())
    }

    fn fold_career(&mut self) {
        self.changes += 1;
        let unsaved = self.unsaved.values().filter_map(|entry| match entry {
            Entry::Fact { key, value } if Deed::is_kind_of(key) => Some(value),
            _ => None,
        });
        if IS_WHOLE {
            self.career = Career::of(
                self.overview
                    .iter()
                    .flat_map(|overview| &overview.deeds)
                    .chain(unsaved)
                    .map(String::as_str),
            );
        }
    }

    pub fn unconfirmed(&self) -> impl Iterator<Item = &Entry> {
        self.unsaved.values()
    }

    /// Sends all of them each time, so that one success makes up for earlier failures.
    pub fn send_unsaved(&self, step: &mut Step) {
        if !self.unsaved.is_empty() {
            step.ask(Effect::Store(Request::Save(self.unsaved.values().cloned().collect())));
        }
    }

    pub fn refresh(&self, step: &mut Step) {
        step.ask(Effect::Store(Request::Overview { games: GAMES_PER_PAGE }));
    }

    pub fn turn_to(&mut self, page: &Page, step: &mut Step) {
        if self.page != *page {
            self.page = page.clone();
            step.ask(Effect::Store(Request::Turn(page.clone())));
        }
    }

    fn damage(&self) -> usize {
        let contracts = self.deck.keys().filter(|key| key.starts_with(DAMAGED_CONTRACT)).count();
        contracts + self.unreadable.len() + self.overview.as_ref().map_or(0, |overview| overview.damaged as usize)
    }

    /// How many records are damaged, if that is more than the player has been told of.
    pub fn untold_damage(&self) -> Option<usize> {
        let has_read_all = self.overview.is_some() || self.failure.is_some();
        Some(self.damage()).filter(|&damage| has_read_all && damage > self.damage_seen)
    }

    pub fn acknowledge_damage(&mut self, step: &mut Step) {
        self.damage_seen = self.damage();
        keep(step, DAMAGE_SEEN, Some(&self.damage_seen));
    }
}

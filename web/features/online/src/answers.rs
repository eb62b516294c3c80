//! The server's answers to online play's calls. Those that are worth reading offline are kept in local storage.

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use throughline_core::store::LocalStorage;
use throughline_core::{Effect, Step};
use throughline_protocol::account::ClientError;
use throughline_protocol::api::{Call, ReadLadder};
use throughline_protocol::store::Request;

/// Before a call, in the key of its answer.
const KEY: &str = "online.";
const MOST_KEPT: usize = 200;

pub(crate) struct Answers {
    local: LocalStorage,
    /// Those that last only as long as the page.
    held: IndexMap<String, String>,
    /// This page's calls: when each was last made, and what came of it.
    asked: IndexMap<String, (u64, Option<Result<(), ClientError>>)>,
}

pub(crate) fn key_of<C: Call>(call: &C) -> String {
    format!("{} {}", C::PATH, serde_json::to_string(call).unwrap_or_default())
}

fn is_of<C: Call>(key: &str) -> bool {
    key.split(' ').next() == Some(C::PATH)
}

/// Its answer comes with the same key.
pub(crate) fn send(key: &str, enrols: bool, step: &mut Step) {
    let (path, body) = key.split_once(' ').unwrap_or_default();
    step.emit(Effect::Store(Request::Call {
        path: path.to_owned(),
        body: body.to_owned(),
        enrols,
    }));
}

/// The call that a key was made from, if it was of this kind.
pub(crate) fn call_of<C: Call>(key: &str) -> Option<C> {
    serde_json::from_str(key.strip_prefix(C::PATH)?.strip_prefix(' ')?).ok()
}

impl Answers {
    pub fn new(local: LocalStorage) -> Answers {
        Answers {
            local,
            held: IndexMap::new(),
            asked: IndexMap::new(),
        }
    }

    pub fn hold(&mut self, key: &str, answer: String) {
        self.held.insert(key.to_owned(), answer);
    }

    /// They may be about the last account.
    pub fn drop_held(&mut self) {
        self.held.clear();
    }

    /// For reading offline. The oldest goes when there are too many.
    pub fn keep(&mut self, key: &str, answer: String, step: &mut Step) {
        self.local.set(&format!("{KEY}{key}"), Some(answer), step);
        let kept = self.local.entries(&format!("{KEY}{}", ReadLadder::PATH));
        for (oldest, _) in &kept[..kept.len().saturating_sub(MOST_KEPT)] {
            self.local.set(oldest, None, step);
        }
    }

    pub fn answer<C: Call>(&self, call: &C) -> Option<C::Answer> {
        let key = key_of(call);
        let answer = self
            .held
            .get(&key)
            .cloned()
            .or_else(|| self.local.get(&format!("{KEY}{key}")))?;
        serde_json::from_str(&answer).ok()
    }

    /// `None` until the call has been answered or has failed.
    pub fn result(&self, key: &str) -> Option<Result<(), ClientError>> {
        self.asked.get(key)?.1
    }

    pub fn is_waiting_for<C: Call>(&self) -> bool {
        self.asked
            .iter()
            .any(|(key, (_, result))| is_of::<C>(key) && result.is_none())
    }

    pub fn error_with<C: Call>(&self) -> Option<ClientError> {
        self.asked.iter().rev().find(|(key, _)| is_of::<C>(key))?.1.1?.err()
    }

    pub fn has_asked<C: Call>(&self) -> bool {
        self.asked.keys().any(|key| is_of::<C>(key))
    }

    pub fn ask<C: Call>(&mut self, call: &C, enrols: bool, step: &mut Step) {
        self.ask_by_key(&key_of(call), enrols, step);
    }

    pub fn ask_by_key(&mut self, key: &str, enrols: bool, step: &mut Step) {
        self.asked.shift_remove(key);
        self.asked.insert(key.to_owned(), (step.now.steady, None));
        send(key, enrols, step);
    }

    pub fn is_waiting_on(&self, key: &str) -> bool {
        self.asked.get(key).is_some_and(|(_, result)| result.is_none())
    }

    /// Asks once on each page.
    pub fn want_once<C: Call>(&mut self, call: &C, enrols: bool, step: &mut Step) {
        if !self.asked.contains_key(&key_of(call)) {
            self.ask(call, enrols, step);
        }
    }

    /// Asks once on each page, and again whenever the answer is this old.
    pub fn want<C: Call>(&mut self, call: &C, fresh_ms: u64, step: &mut Step) {
        match self.asked.get(&key_of(call)) {
            Some((_, None)) => {}
            Some(&(at, _)) if step.now.steady < at + fresh_ms => step.wake_at(at + fresh_ms),
            _ => self.ask(call, false, step),
        }
    }

    pub fn finish(&mut self, key: &str, result: Result<(), ClientError>) {
        if let Some((_, own)) = self.asked.get_mut(key) {
            *own = Some(result);
        }
    }

    pub fn forget_failures(&mut self) {
        self.asked.retain(|_, (_, result)| !matches!(result, Some(Err(_))));
    }

    pub fn ask_afresh(&mut self) {
        self.asked.clear();
    }
}

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ClientError> {
    serde_json::from_str(text).map_err(|_| ClientError::BadAnswer)
}

//! The server's answers to online play's calls. Those that are worth reading offline are kept in local storage.

use indexmap::IndexMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use throughline_protocol::account::Trouble;
use throughline_protocol::api::{Call, ReadLadder};
use throughline_protocol::store::Request;

use crate::message::Step;
use crate::{Effect, LOCAL_PREFIX};

const KEY: &str = "online.";
const MOST_KEPT: usize = 200;

#[derive(Default)]
pub(crate) struct Answers {
    kept: IndexMap<String, String>,
    /// This page's calls: when each was last made, and what came of it.
    asked: IndexMap<String, (u64, Option<Result<(), Trouble>>)>,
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
    step.ask(Effect::Store(Request::Call {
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
    pub fn read_local(&mut self, local: &[(String, Option<String>)]) {
        for (key, value) in local {
            if let Some(key) = key.strip_prefix(LOCAL_PREFIX).and_then(|key| key.strip_prefix(KEY)) {
                self.hold(key, value.clone());
            }
        }
    }

    pub fn hold(&mut self, key: &str, value: Option<String>) {
        self.kept.shift_remove(key);
        self.kept.extend(value.map(|value| (key.to_owned(), value)));
    }

    pub fn keep(&mut self, key: &str, value: Option<String>, step: &mut Step) {
        self.hold(key, value.clone());
        step.ask(Effect::Keep {
            key: format!("{LOCAL_PREFIX}{KEY}{key}"),
            value,
        });
        if let Some(oldest) = self
            .kept
            .keys()
            .find(|key| key.starts_with(ReadLadder::PATH))
            .filter(|_| self.kept.len() > MOST_KEPT)
            .cloned()
        {
            self.keep(&oldest, None, step);
        }
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.kept.get(key)?).ok()
    }

    /// Its key of local storage, without the app's prefix, and its text.
    pub fn stored(&self, key: &str) -> Option<(String, String)> {
        Some((format!("{KEY}{key}"), self.kept.get(key)?.clone()))
    }

    pub fn answer<C: Call>(&self, call: &C) -> Option<C::Answer> {
        self.get(&key_of(call))
    }

    /// `None` until the call has been answered or has failed.
    pub fn result(&self, key: &str) -> Option<Result<(), Trouble>> {
        self.asked.get(key)?.1
    }

    pub fn is_waiting_for<C: Call>(&self) -> bool {
        self.asked
            .iter()
            .any(|(key, (_, result))| is_of::<C>(key) && result.is_none())
    }

    pub fn trouble_with<C: Call>(&self) -> Option<Trouble> {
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

    pub fn store(&mut self, key: &str, value: &impl Serialize, step: &mut Step) {
        self.keep(key, serde_json::to_string(value).ok(), step);
    }

    /// Asks once on each page, and again whenever the answer is this old.
    pub fn want<C: Call>(&mut self, call: &C, fresh_ms: u64, step: &mut Step) {
        match self.asked.get(&key_of(call)) {
            Some((_, None)) => {}
            Some(&(at, _)) if step.now.steady < at + fresh_ms => step.wake_at(at + fresh_ms),
            _ => self.ask(call, false, step),
        }
    }

    /// Says whether the present page asked for it.
    pub fn settle(&mut self, key: &str, result: Result<(), Trouble>) -> bool {
        self.asked.get_mut(key).map(|(_, own)| *own = Some(result)).is_some()
    }

    pub fn forget_failures(&mut self) {
        self.asked.retain(|_, (_, result)| !matches!(result, Some(Err(_))));
    }

    pub fn ask_afresh(&mut self) {
        self.asked.clear();
    }
}

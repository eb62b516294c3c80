//! The features' own keys of local storage.

use std::cell::RefCell;
use std::rc::Rc;

use indexmap::IndexMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Effect, Step};

/// Every key of ours in local storage begins with this. Elsewhere, keys are written without it.
pub const LOCAL_PREFIX: &str = "throughline.";

#[derive(Default)]
struct Mirror {
    /// The key that was written longest ago comes first.
    values: IndexMap<String, String>,
    revision: u32,
}

/// A handle on the page's one copy of them, which follows what other tabs write.
#[derive(Clone, Default)]
pub struct LocalStorage(Rc<RefCell<Mirror>>);

impl LocalStorage {
    pub fn has(&self, key: &str) -> bool {
        self.0.borrow().values.contains_key(key)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().values.get(key).cloned()
    }

    pub fn get_json<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.0.borrow().values.get(key)?).ok()
    }

    /// Each key that begins so, with its value.
    pub fn entries(&self, prefix: &str) -> Vec<(String, String)> {
        let mirror = self.0.borrow();
        let wanted = mirror.values.iter().filter(|(key, _)| key.starts_with(prefix));
        wanted.map(|(key, value)| (key.clone(), value.clone())).collect()
    }

    /// `None` removes the key.
    pub fn set(&self, key: &str, value: Option<String>, step: &mut Step) {
        self.mirror(key, value.as_deref());
        write(key, value, step);
    }

    pub fn set_json(&self, key: &str, value: &impl Serialize, step: &mut Step) {
        self.set(key, Some(to_json(value)), step);
    }

    /// Differs whenever a value has changed.
    pub fn revision(&self) -> u32 {
        self.0.borrow().revision
    }

    /// Notes what the browser's storage now holds.
    pub(super) fn mirror(&self, key: &str, value: Option<&str>) {
        let mut mirror = self.0.borrow_mut();
        if mirror.values.get(key).map(String::as_str) == value {
            return;
        }
        mirror.revision = mirror.revision.wrapping_add(1);
        mirror.values.shift_remove(key);
        if let Some(value) = value {
            mirror.values.insert(key.to_owned(), value.to_owned());
        }
    }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// For the keys that the store holds in a form of its own.
pub(super) fn write(key: &str, value: Option<String>, step: &mut Step) {
    step.emit(Effect::WriteLocal {
        key: format!("{LOCAL_PREFIX}{key}"),
        value,
    });
}

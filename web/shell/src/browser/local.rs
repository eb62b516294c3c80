//! Local storage. It may be blocked or full; the store worker keeps everything too, and reports its own failures.

use gloo::utils::window;
use throughline_core::store::LOCAL_PREFIX;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use crate::browser::events::send;
use crate::browser::js::on;
use crate::event::Event;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn read_all() -> Vec<(String, Option<String>)> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter(|key| key.starts_with(LOCAL_PREFIX))
        .map(|key| (key.clone(), storage.get_item(&key).ok().flatten()))
        .collect()
}

pub fn write(key: &str, value: Option<&str>) {
    let Some(storage) = storage() else { return };
    let _ = match value {
        Some(value) => storage.set_item(key, value),
        None => storage.remove_item(key),
    };
}

/// Hears what other tabs write.
pub fn listen() {
    on(&window(), "storage", |event| {
        let event: &StorageEvent = event.unchecked_ref();
        if let Some(key) = event.key() {
            send(Event::Local(vec![(key, event.new_value())]));
        }
    });
}

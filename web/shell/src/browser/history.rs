//! The address bar and the Back button.

use gloo::utils::{history, window};

use super::page;
use crate::browser::events::send;
use crate::browser::js::on;
use crate::event::Event;

/// The entry that the page was loaded for. A link to the address already shown keeps that entry's state, but means
/// "open this", not "stay here" as a reload does.
pub fn first_arrival() -> Event {
    let timing = window()
        .performance()
        .map(|performance| performance.get_entries_by_type("navigation").get(0));
    let kind = timing.and_then(|timing| js_sys::Reflect::get(&timing, &"type".into()).ok()?.as_string());
    if kind.as_deref() == Some("navigate") {
        let _ = history().replace_state(&wasm_bindgen::JsValue::NULL, "");
    }
    arrival()
}

fn arrival() -> Event {
    let href = window().location().href().unwrap_or_default();
    let url = href
        .split('#')
        .next()
        .and_then(|url| url.strip_prefix(&page::root()))
        .unwrap_or_default();
    Event::Arrived {
        url: url.to_owned(),
        state: history().state().ok().and_then(|state| state.as_string()),
    }
}

pub fn listen() {
    on(&window(), "popstate", |_| send(arrival()));
}

// Browsers refuse history changes that come too fast. The app goes on, with the address a step behind.

pub fn push(url: &str, state: &str) {
    let _ = history().push_state_with_url(&state.into(), "", Some(&(page::root() + url)));
}

pub fn replace(url: &str, state: &str) {
    let _ = history().replace_state_with_url(&state.into(), "", Some(&(page::root() + url)));
}

pub fn back() {
    let _ = history().back();
}

//! The address bar and the Back button.

use gloo::utils::{history, window};
use throughline_app::Input;

use super::page;
use crate::runtime::send;

pub fn arrival() -> Input {
    let href = window().location().href().unwrap_or_default();
    let url = href.split('#').next().and_then(|url| url.strip_prefix(&page::root())).unwrap_or_default();
    Input::Arrived { url: url.to_owned(), state: history().state().ok().and_then(|state| state.as_string()) }
}

pub fn listen() {
    super::on(&window(), "popstate", |_| send(arrival()));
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

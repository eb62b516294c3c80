//! Installing the app.

use gloo::utils::window;
use js_sys::Reflect;
use throughline_core::Install;
use wasm_bindgen::prelude::*;

use super::page;
use crate::browser::events::send;
use crate::browser::js::on;
use crate::event::Event;

/// Where the page's own script leaves the browser's offer.
const OFFER: &str = "installOffer";

#[wasm_bindgen]
extern "C" {
    type InstallOffer;

    #[wasm_bindgen(method, catch)]
    fn prompt(this: &InstallOffer) -> Result<JsValue, JsValue>;
}

fn offer() -> Option<InstallOffer> {
    Reflect::get(&window(), &OFFER.into())
        .ok()
        .filter(JsValue::is_object)
        .map(JsCast::unchecked_into)
}

fn is_installed() -> bool {
    page::matches_media("(display-mode: standalone)")
}

fn report() {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    // An iPad calls itself a Macintosh, but no Mac has a touch screen.
    let is_ios = agent.contains("iPhone")
        || agent.contains("iPad")
        || (agent.contains("Macintosh") && navigator.max_touch_points() > 1);
    send(Event::Installable(match offer() {
        _ if is_installed() => Install::No,
        Some(_) => Install::ByPrompt,
        None if is_ios => Install::ByShareMenu,
        None => Install::No,
    }));
}

fn forget_offer() {
    let _ = Reflect::delete_property(&window(), &OFFER.into());
    report();
}

pub fn listen() {
    report();
    on(&window(), "beforeinstallprompt", |_| report());
    on(&window(), "appinstalled", |_| {
        forget_offer();
        send(Event::Installed);
    });
    if is_installed() {
        send(Event::Installed);
    }
}

/// An offer can be shown only once.
pub fn prompt() {
    let _ = offer().map(|offer| offer.prompt());
    forget_offer();
}

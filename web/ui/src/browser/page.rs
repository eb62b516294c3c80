//! The document itself.

use gloo::utils::{document, document_element, window};
use js_sys::Reflect;
use throughline_app::online::Action;
use throughline_app::{CRASH_KEY, IS_WHOLE, Input};
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit, HtmlElement};

use crate::runtime::send;

/// The site's address, ending in a slash.
pub fn root() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

/// The address of one of this build's files, from the root.
pub fn asset(path: &str) -> String {
    document_element().get_attribute("data-assets").unwrap_or_default() + path
}

pub fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    let filled = window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("browsers that run wasm have `crypto`");
    u64::from_le_bytes(bytes)
}

pub fn visibility() -> Input {
    Input::Visible(!document().hidden())
}

pub fn listen() {
    let look_again = |_: &web_sys::Event| {
        // A page that was frozen has missed what other tabs wrote meanwhile.
        send(Input::Local(super::local::read_all()));
        send(visibility());
    };
    super::on(&document(), "visibilitychange", look_again);
    super::on(&window(), "pageshow", look_again);
    // Two windows can be in view at once.
    super::on(&window(), "focus", look_again);
    super::on(&window(), "online", |_| send(Input::Online));
    super::on(&window(), "pagehide", |_| send(Input::Visible(false)));
}

/// Sets attributes of the document's root. The page's own script keeps the browser's bars in the canvas's colour.
pub fn dress(attributes: &[(&str, String)]) {
    let root = document_element();
    for (name, value) in attributes
        .iter()
        .filter(|(name, value)| root.get_attribute(name).as_ref() != Some(value))
    {
        let _ = root.set_attribute(name, value);
    }
}

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn matches_media(query: &str) -> bool {
    window()
        .match_media(query)
        .ok()
        .flatten()
        .is_some_and(|list| list.matches())
}

pub fn report_privacy() {
    let signal = |name: &str| Reflect::get(&window().navigator(), &name.into()).unwrap_or_default();
    send(Action::Privacy(signal("doNotTrack") == "1" || signal("globalPrivacyControl").is_truthy()).into());
}

/// The recovery screen belongs to the page's own script, which still works when the wasm does not.
pub fn report_panic(message: &str) {
    if IS_WHOLE {
        super::local::write(
            CRASH_KEY,
            serde_json::to_string(&message.lines().next()).ok().as_deref(),
        );
    }
    let options = CustomEventInit::new();
    options.set_detail(&message.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict("app-panicked", &options) {
        let _ = window().dispatch_event(&event);
    }
}

//! The document itself.

use gloo::utils::{document, document_element, window};
use js_sys::Reflect;
use throughline_core::FormFactor;
use throughline_core::store::LOCAL_PREFIX;
use web_sys::{CustomEvent, CustomEventInit};

use super::local;
use crate::browser::events::send;
use crate::browser::js::on;
use crate::event::Event;
use crate::services::usage::CRASH_KEY;

const TABLET: &str = "(pointer: coarse) and (min-width: 600px) and (min-height: 600px)";
/// The stylesheets have the same bounds.
const DESKTOP: &str = "(min-width: 75rem) and (min-aspect-ratio: 5 / 4)";

/// The site's address, ending in a slash.
pub fn root() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

pub fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    let filled = window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    filled.expect("browsers that run wasm have `crypto`");
    u64::from_le_bytes(bytes)
}

pub fn first_style() -> Event {
    Event::FirstStyle(document_element().get_attribute("data-style").unwrap_or_default())
}

pub fn visibility() -> Event {
    Event::Visible(!document().hidden())
}

pub fn form_factor() -> Event {
    Event::Resized(if matches_media(TABLET) {
        FormFactor::Tablet
    } else if matches_media(DESKTOP) {
        FormFactor::Desktop
    } else {
        FormFactor::Phone
    })
}

pub fn listen() {
    let look_again = |_: &web_sys::Event| {
        // A page that was frozen has missed what other tabs wrote meanwhile.
        send(Event::Local(local::read_all()));
        send(visibility());
    };
    on(&document(), "visibilitychange", look_again);
    on(&window(), "pageshow", look_again);
    // Two windows can be in view at once.
    on(&window(), "focus", look_again);
    on(&window(), "online", |_| send(Event::Online));
    on(&window(), "pagehide", |_| send(Event::Visible(false)));
    for list in [TABLET, DESKTOP]
        .into_iter()
        .filter_map(|query| window().match_media(query).ok()?)
    {
        on(&list, "change", |_| send(form_factor()));
    }
}

/// Removes those that were set before and are no longer among them. The page's own script keeps the browser's bars in the
/// canvas's colour.
pub fn set_root_attributes(attributes: &[(&str, String)], before: &[(&str, String)]) {
    let root = document_element();
    for (name, _) in before {
        if attributes.iter().all(|(own, _)| own != name) {
            let _ = root.remove_attribute(name);
        }
    }
    for (name, value) in attributes {
        if root.get_attribute(name).as_ref() != Some(value) {
            let _ = root.set_attribute(name, value);
        }
    }
}

pub fn matches_media(query: &str) -> bool {
    window()
        .match_media(query)
        .ok()
        .flatten()
        .is_some_and(|list| list.matches())
}

pub fn privacy_signal() -> Event {
    let signal = |name: &str| Reflect::get(&window().navigator(), &name.into()).unwrap_or_default();
    Event::PrivacySignal(signal("doNotTrack") == "1" || signal("globalPrivacyControl").is_truthy())
}

/// The recovery screen belongs to the page's own script, which still works when the wasm does not.
pub fn report_panic(message: &str) {
    let first_line = serde_json::to_string(&message.lines().next()).ok();
    local::write(&format!("{LOCAL_PREFIX}{CRASH_KEY}"), first_line.as_deref());
    let options = CustomEventInit::new();
    options.set_detail(&message.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict("app-panicked", &options) {
        let _ = window().dispatch_event(&event);
    }
}

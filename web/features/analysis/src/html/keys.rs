//! Hears the analysis board's keys on the whole document, since nothing on it need have the focus.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use throughline_core::html::{ViewProps, send};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::view::AnalysisView;

/// Fields and sheets keep their keys, and so does the board, whose arrows move among its cells.
fn free_key(event: &Event) -> Option<String> {
    let event = event.dyn_ref::<KeyboardEvent>()?;
    let is_kept = |target: Element| matches!(target.closest("input, textarea, dialog"), Ok(Some(_)));
    let is_taken = event.default_prevented() || event.target_dyn_into().is_some_and(is_kept);
    let key = event.key().to_ascii_lowercase();
    // Only stepping repeats: a held Delete would take a whole line.
    let is_held = event.repeat() && !key.starts_with("arrow");
    (!(is_taken || is_held || event.ctrl_key() || event.meta_key() || event.alt_key())).then_some(key)
}

#[component]
pub fn Keys(ViewProps { view }: &ViewProps<AnalysisView>) -> Html {
    let latest = use_mut_ref(|| Rc::clone(view));
    latest.replace(Rc::clone(view));
    use_effect_with((), move |()| {
        let on_key = move |event: &Event| {
            let input = free_key(event).and_then(|key| latest.borrow().input_for(&key));
            if let Some(input) = input {
                event.prevent_default();
                send(input);
            }
        };
        let keys = EventListener::new_with_options(
            &document(),
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            on_key,
        );
        || drop(keys)
    });
    Html::default()
}

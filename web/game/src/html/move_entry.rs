//! The field for typing a move.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use throughline_board::BoardInput;
use throughline_core::html::{ViewProps, dom, icon, maybe, send, text};
use throughline_core::{Icon, t};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::view::MoveEntry;

const FIELD: &str = ".move-entry input";

pub fn has_focus() -> bool {
    document()
        .active_element()
        .is_some_and(|focused| focused.matches(FIELD).unwrap_or(false))
}

/// Heard on the whole document, since nothing in the game may have the focus yet.
fn on_key(event: &Event) {
    match event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key).as_deref() {
        Some("/") => dom::focus(FIELD),
        Some("Escape") if has_focus() => dom::focus(".cell[tabindex='0']"),
        _ => return,
    }
    event.prevent_default();
}

pub fn entry(view: Option<&MoveEntry>) -> Html {
    maybe(view.map(|view| html! { <Entry view={Rc::new(view.clone())} /> }))
}

#[component]
fn Entry(ViewProps { view }: &ViewProps<MoveEntry>) -> Html {
    use_effect_with((), |()| {
        let keys = EventListener::new_with_options(
            &document(),
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            on_key,
        );
        || drop(keys)
    });
    let field = use_node_ref();
    // A move typed while the bot thinks stays selected, to be sent again or typed over.
    let onsubmit = {
        let field = field.clone();
        let takes_moves = view.takes_moves;
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(field) = field.cast::<HtmlInputElement>() {
                let typed = field.value();
                if takes_moves {
                    field.set_value("")
                } else {
                    field.select()
                }
                send(BoardInput::Type(typed));
            }
        }
    };
    html! {
        <form class={classes!("move-entry", view.is_pinned.then_some("pinned"))} {onsubmit}>
            <input
                ref={field}
                class="text-input"
                aria-label={t!("entry-label")}
                placeholder={t!("entry-example", example = &view.example)}
                autocapitalize="none"
                autocomplete="off"
                spellcheck="false"
                enterkeyhint="go"
            />
            <button class="icon-button">{ icon(Icon::Next) }{ text("span", "label", t!("entry-submit")) }</button>
        </form>
    }
}

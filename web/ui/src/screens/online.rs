//! The blocks that only online play's pages have.

use std::rc::Rc;

use js_sys::Reflect;
use throughline_app::online::{Action, Blank};
use throughline_app::view::board::BoardView;
use throughline_app::view::page::{EntryView, Rung};
use throughline_protocol::social::MAX_REPORT_CHARS;
use web_sys::Element;
use yew::prelude::*;

use crate::parts::board::Picture;
use crate::parts::button::{button, buttons};
use crate::parts::{art, group, maybe, text};
use crate::runtime::send;

pub fn entry(view: &EntryView) -> Html {
    let (blank, can_submit) = (view.blank, view.can_submit);
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let (Ok(Some(field)), true) = (
            event.target_unchecked_into::<Element>().query_selector(".text-input"),
            can_submit,
        ) {
            let typed = Reflect::get(&field, &"value".into())
                .ok()
                .and_then(|value| value.as_string());
            send(Action::Submit(blank, typed.unwrap_or_default()).into());
        }
    };
    let (label, is_code) = (
        view.label.clone(),
        matches!(blank, Blank::RoomCode | Blank::BracketCode),
    );
    let field = match blank {
        Blank::Report => html! {
            <textarea
                class="text-input"
                dir="auto"
                rows="4"
                maxlength={MAX_REPORT_CHARS.to_string()}
                placeholder={label.clone()}
                aria-label={label}
            />
        },
        _ => html! {
            <input
                class="text-input"
                dir={if is_code { "ltr" } else { "auto" }}
                autocapitalize={if is_code { "characters" } else { "none" }}
                autocomplete="off"
                spellcheck="false"
                placeholder={label.clone()}
                aria-label={label}
            />
        },
    };
    let class = if blank == Blank::Report {
        "button primary"
    } else {
        "button"
    };
    html! {
        <form class="code-entry" {onsubmit}>
            { field }
            <button type="submit" {class} aria-disabled={(!can_submit).then_some("true")}>{ &view.submit }</button>
            { maybe(view.error.as_deref().map(warning)) }
        </form>
    }
}

pub fn warning(words: &str) -> Html {
    html! { <p class="form-error" role="alert">{ words }</p> }
}

pub fn waiting(board: Option<&Rc<BoardView>>, status: &str) -> Html {
    let picture = board.map(|board| html! { <span class="card-picture"><Picture view={Rc::clone(board)} /></span> });
    let dots = group("span", "dots", [0; 3].map(|_| text("span", "", "")));
    group(
        "div",
        "waiting",
        [maybe(picture), html! { <p role="status">{ status }</p> }, dots],
    )
}

fn rung(rung: &Rung) -> Html {
    let part = |tag, class, words: &str| maybe((!words.is_empty()).then(|| text(tag, class, words)));
    html! {
        <li class={if rung.is_own { "rung own" } else { "rung" }} data-presence={rung.presence}>
            { part("span", "rung-rank", &rung.rank) }
            { art("avatar", rung.avatar) }
            { group("span", "card-words", [text("bdi", "rung-name", &rung.name), part("span", "card-text", &rung.tier)]) }
            { part("b", "", &rung.rating) }
            { buttons("button", &rung.buttons) }
            { maybe(rung.more.as_ref().map(|more| button("icon-button", more))) }
        </li>
    }
}

pub fn ladder(rungs: &[Rung]) -> Html {
    group("ul", "ladder", rungs.iter().map(rung))
}

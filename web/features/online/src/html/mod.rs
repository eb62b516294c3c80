//! The markup of the blocks that only online play's pages have.

mod chat;
mod forms;
mod lobby;
mod player;

use std::rc::Rc;

use js_sys::Reflect;
use throughline_core::html::{art, button, buttons, group, maybe, picture, pressable, send, text, warning};
use throughline_core::ui::Render;
use throughline_protocol::social::MAX_REPORT_CHARS;
use web_sys::Element;
use yew::prelude::*;

use crate::view::{EntryView, PlayerList, PlayerRow, Waiting};
use crate::{Action, EntryKind};

impl Render for EntryView {
    fn render(self: Rc<Self>) -> Html {
        entry(&self)
    }
}

fn entry(view: &EntryView) -> Html {
    let kind = view.kind;
    let can_submit = view.can_submit;
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let (Ok(Some(field)), true) = (
            event.target_unchecked_into::<Element>().query_selector(".text-input"),
            can_submit,
        ) {
            let typed = Reflect::get(&field, &"value".into())
                .ok()
                .and_then(|value| value.as_string());
            send(Action::Submit(kind, typed.unwrap_or_default()));
        }
    };
    let label = view.label.clone();
    let is_code = matches!(kind, EntryKind::RoomCode | EntryKind::BracketCode);
    let field = match kind {
        EntryKind::Report => html! {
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
    let class = if kind == EntryKind::Report {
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

fn row(row: &PlayerRow) -> Html {
    let part = |tag, class, words: &str| maybe((!words.is_empty()).then(|| text(tag, class, words)));
    let name = match &row.link {
        Some(link) => pressable("rung-name".into(), Some(link), None, text("bdi", "", &row.name)),
        None => text("bdi", "rung-name", &row.name),
    };
    html! {
        <li class={if row.is_own { "rung own" } else { "rung" }} data-presence={row.presence}>
            { part("span", "rung-rank", &row.rank) }
            { art("avatar", row.avatar) }
            { group("span", "card-words", [name, part("span", "card-text", &row.tier)]) }
            { part("b", "", &row.rating) }
            { buttons("button", &row.buttons) }
            { maybe(row.more.as_ref().map(|more| button("icon-button", more))) }
        </li>
    }
}

impl Render for PlayerList {
    fn render(self: Rc<Self>) -> Html {
        group("ul", "ladder", self.0.iter().map(row))
    }
}

impl Render for Waiting {
    fn render(self: Rc<Self>) -> Html {
        let status = html! { <p role="status">{ &self.status }</p> };
        let dots = group("span", "dots", [0; 3].map(|_| text("span", "", "")));
        group(
            "div",
            "waiting",
            [maybe(self.board.as_ref().map(picture)), status, dots],
        )
    }
}

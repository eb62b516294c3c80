//! The lobby's markup.

use std::rc::Rc;

use throughline_core::html::{art, button, buttons, flag, group, maybe, picture, sending, text, tiles};
use throughline_core::t;
use throughline_core::ui::Render;
use yew::prelude::*;

use crate::view::{Prompt, Pulse, SeekList, SeekView, Strip};

impl Render for Pulse {
    fn render(self: Rc<Self>) -> Html {
        let count = html! { <p class="pulse-count" data-live={flag(self.is_live)}>{ &self.text }</p> };
        group("div", "pulse", [count, button("chip", &self.own)])
    }
}

impl Render for Prompt {
    fn render(self: Rc<Self>) -> Html {
        let parts = [
            maybe((!self.title.is_empty()).then(|| text("h2", "card-title", &self.title))),
            text("p", "card-text", &self.text),
            maybe((!self.chips.is_empty()).then(|| group("div", "chips", [buttons("chip", &self.chips)]))),
            group("div", "sheet-buttons", [buttons("button", &self.buttons)]),
        ];
        group("div", "panel prompt", parts)
    }
}

/// Keyed, so that a seat which is under a finger stays the same player's.
fn seek(view: &SeekView) -> Html {
    let who = group(
        "span",
        "seek-who",
        [art("avatar", view.avatar), text("bdi", "card-title", &view.name)],
    );
    let words = [who, text("span", "card-text", &view.terms)];
    let end = [
        text("span", "seek-play", t!("action-play")),
        text("span", "seek-rating", &view.rating),
    ];
    html! {
        <li key={view.tag.as_str()}>
            <button type="button" class="card tile seek" data-seek={view.mode} onclick={sending(view.take.clone())}>
                { picture(&view.board) }
                { group("span", "card-words", words) }
                { group("span", "seek-end", end) }
            </button>
            { button("icon-button", &view.page) }
        </li>
    }
}

impl Render for SeekList {
    fn render(self: Rc<Self>) -> Html {
        if self.seeks.is_empty() {
            text("p", "vacancy", &self.note)
        } else {
            group("ul", "seeks", self.seeks.iter().map(seek))
        }
    }
}

impl Render for Strip {
    fn render(self: Rc<Self>) -> Html {
        if self.tiles.is_empty() {
            text("p", "vacancy", &self.note)
        } else {
            tiles("strip", &self.tiles)
        }
    }
}

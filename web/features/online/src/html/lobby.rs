//! The lobby's markup.

use std::rc::Rc;

use throughline_core::html::{
    art, button, buttons, flag, group, icon, maybe, picture, pressable, sending, spot, text, tiles,
};
use throughline_core::t;
use throughline_core::ui::{Button, Render, Widget};
use yew::prelude::*;

use crate::view::{Prompt, Pulse, SeekList, SeekView, Strip};

impl Render for Pulse {
    fn render(self: Rc<Self>) -> Html {
        let count = html! { <p class="pulse-count" data-live={flag(self.is_live)}>{ &self.text }</p> };
        group("div", "pulse", [spot("online"), count, button("chip", &self.own)])
    }
}

impl Render for Prompt {
    fn render(self: Rc<Self>) -> Html {
        let (pictured, plain) = self.chips.split_at(self.pictures.len());
        let parts = [
            maybe((!self.title.is_empty()).then(|| text("h2", "card-title", &self.title))),
            text("p", "card-text", &self.text),
            maybe((!pictured.is_empty()).then(|| group("div", "picks", pictured.iter().zip(&self.pictures).map(pick)))),
            maybe((!plain.is_empty()).then(|| group("div", "chips", [buttons("chip", plain)]))),
            group("div", "sheet-buttons", [buttons("button", &self.buttons)]),
        ];
        group("div", "panel prompt", parts)
    }
}

fn pick((view, board): (&Button, &Widget)) -> Html {
    let content = [
        picture(board),
        maybe(view.icon.map(icon)),
        text("span", "label", &view.label),
    ];
    pressable(
        "pick".into(),
        view.input.as_ref(),
        view.is_chosen,
        content.into_iter().collect(),
    )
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
            group("p", "vacancy", [spot("friend"), text("span", "", &self.note)])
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

//! Cards, and the states that stand in for a list.

use std::rc::Rc;

use yew::prelude::*;

use super::{art, button, buttons, group, heading, picture, pressable, text};
use crate::t;
use crate::ui::{Card, InstallCard, Listing, Placeholder, Render, SyncStatus};

/// `class` picks the card's form; `extra` follows its words.
pub fn card(class: &'static str, card: &Card, extra: Html) -> Html {
    let content = html! {
        <>
            { picture(&card.board) }
            { group("span", "card-words", [text("span", "card-title", &card.title), text("span", "card-text", &card.text)]) }
            { extra }
        </>
    };
    pressable(classes!("card", class), Some(&card.input), None, content)
}

pub fn mode_cards(cards: &[Card]) -> Html {
    group(
        "div",
        "mode-cards",
        cards.iter().map(|one| card("mode-card", one, Html::default())),
    )
}

pub fn install_card(view: &InstallCard) -> Html {
    let words = group(
        "div",
        "card-words",
        [
            text("h2", "card-title", &view.title),
            text("p", "card-text", &view.text),
        ],
    );
    group(
        "section",
        "install-card",
        [art("logo", "logo"), words, button("button", &view.button)],
    )
}

/// `title` is the placeholder's heading, at whatever level the screen needs.
pub fn placeholder(view: &Placeholder, title: Html) -> Html {
    group(
        "div",
        "message",
        [
            art("scene", view.scene),
            title,
            text("p", "", &view.text),
            buttons("button", &view.actions),
        ],
    )
}

pub fn listing<T>(listing: &Listing<T>, ready: impl FnOnce(&T) -> Html) -> Html {
    match listing {
        Listing::Loading => loading(),
        Listing::Empty(nothing) => placeholder(nothing, text("h2", "", &nothing.title)),
        Listing::Ready(content) => ready(content),
    }
}

pub fn loading() -> Html {
    html! {
        <div class="loading" role="progressbar" aria-label={t!("records-loading")}>
            <span></span><span></span><span></span>
        </div>
    }
}

impl Render for Placeholder {
    fn render(self: Rc<Self>) -> Html {
        group("div", "page", [placeholder(&self, heading(&self.title))])
    }
}

/// The small status that leads to the account screen.
pub fn sync_chip(status: &SyncStatus) -> Html {
    html! { <span class="sync-chip" data-sync={status.state}>{ button("sync-status", &status.button) }</span> }
}

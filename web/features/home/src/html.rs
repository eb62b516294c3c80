//! The home screen's markup.

use std::rc::Rc;

use throughline_core::html::{
    art, button, buttons, card, dom, field, go_badge, group, heading, install_card, maybe, mode_cards, sync_chip, text,
    tile, tiles,
};
use throughline_core::ui::{Button, Render};
use throughline_core::{Icon, t};
use yew::prelude::*;

use crate::view::{GraphicsOffer, HomeView, SafeguardOffer};

impl Render for HomeView {
    fn render(self: Rc<Self>) -> Html {
        home(&self)
    }
}

fn home(view: &HomeView) -> Html {
    let unfinished: Vec<Html> = view
        .unfinished
        .iter()
        .map(|(game, discard)| {
            group(
                "div",
                "resume",
                [card("row-card", game, Html::default()), button("icon-button", discard)],
            )
        })
        .collect();
    let mut unfinished = unfinished.into_iter();
    let latest = unfinished.next();
    let deck_door =
        |is_at_top: bool| maybe((is_at_top == view.has_contract).then(|| tile("deck-door", &view.nodespace)));
    html! {
        <div class="page">
            <header class="masthead">
                { art("logo", "logo") }
                { group("div", "head-words", [heading(&t!("app-name")), sync_chip(&view.sync)]) }
                { button("avatar-button framed", &view.profile) }
            </header>
            { maybe(latest) }
            { deck_door(true) }
            <div class="start">
                { card("hero", &view.play, go_badge(Icon::Play)) }
                { group("div", "shortcuts", [buttons("shortcut", &view.shortcuts)]) }
            </div>
            { maybe(view.safeguard.as_ref().map(safeguard_offer)) }
            { tile("online-door", &view.online) }
            { tiles("tiles today", &view.today) }
            { maybe(view.graphics.as_ref().map(graphics_offer)) }
            if unfinished.len() > 0 {
                <section>
                    { text("h2", "section-title", t!("home-unfinished")) }
                    { group("div", "rows", unfinished) }
                </section>
            }
            { group("section", "", [text("h2", "section-title", t!("home-solo")), tiles("tiles doors", &view.solo)]) }
            { deck_door(false) }
            { maybe(view.install.as_ref().map(install_card)) }
            <section>
                <div class="section-head">
                    { text("h2", "section-title", t!("home-featured")) }
                    { button("text-link", &view.all_modes) }
                </div>
                { mode_cards(&view.featured) }
            </section>
        </div>
    }
}

fn graphics_offer(view: &GraphicsOffer) -> Html {
    offer(
        &view.title,
        &view.text,
        &view.dismiss,
        group("div", "", [field(&view.field)]),
    )
}

fn safeguard_offer(view: &SafeguardOffer) -> Html {
    offer(
        &view.title,
        &view.text,
        &view.dismiss,
        group("div", "offer-ways", [buttons("button", &view.ways)]),
    )
}

fn offer(title: &str, explanation: &str, dismiss: &Button, choices: Html) -> Html {
    let words = group(
        "div",
        "card-words",
        [text("h2", "card-title", title), text("p", "card-text", explanation)],
    );
    // The focus would go with the card.
    let dismiss = html! { <span onclick={|_| dom::focus(".hero")}>{ button("icon-button", dismiss) }</span> };
    group(
        "section",
        "panel offer",
        [group("div", "offer-head", [words, dismiss]), choices],
    )
}

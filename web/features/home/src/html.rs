//! The home screen's markup.

use std::rc::Rc;

use throughline_core::html::{
    art, button, buttons, card, dom, field, group, heading, icon, install_card, maybe, mode_cards, pips, pressable,
    section, sync_chip, text, tile, tiles,
};
use throughline_core::ui::{Button, Card, Render};
use throughline_core::{Icon, t};
use yew::prelude::*;

use crate::view::{GraphicsOffer, HomeView, SafeguardOffer, StageCard, TodayView};

impl Render for HomeView {
    fn render(self: Rc<Self>) -> Html {
        home(&self)
    }
}

fn home(view: &HomeView) -> Html {
    let resume = |(game, discard): &(Card, Button)| {
        group(
            "div",
            "resume",
            [card("row-card", game, Html::default()), button("icon-button", discard)],
        )
    };
    let mut unfinished = view.unfinished.iter().map(resume);
    let waiting = Vec::from_iter(
        (view.left.iter().map(|one| tile("awaiting", one)))
            .chain(
                view.mail_turns
                    .iter()
                    .map(|one| card("row-card awaiting", one, Html::default())),
            )
            .chain(unfinished.next()),
    );
    let older = Vec::from_iter(unfinished);
    html! {
        <div class="page home">
            <header class="masthead">
                { art("logo", "logo") }
                { group("div", "head-words", [heading(&t!("app-name")), sync_chip(&view.sync)]) }
                { button("avatar-button framed", &view.profile) }
            </header>
            { maybe((!waiting.is_empty()).then(|| group("div", "rows", waiting))) }
            { group("div", "start", [starts(&view.starts), group("div", "shortcuts", [buttons("shortcut", &view.shortcuts)])]) }
            { today(&view.today) }
            { stage(&view.stage) }
            { group("div", "ways", [tile("online-door", &view.online), tile("", &view.arcade), tile("deck-door", &view.nodespace)]) }
            { maybe(view.safeguard.as_ref().map(safeguard_offer)) }
            { maybe(view.graphics.as_ref().map(graphics_offer)) }
            { maybe((!older.is_empty()).then(|| section(t!("home-unfinished"), group("div", "rows", older)))) }
            { maybe(view.install.as_ref().map(install_card)) }
            { group("div", "featured", [section(t!("home-featured"), mode_cards(&view.featured))]) }
        </div>
    }
}

fn starts(all: &[Card]) -> Html {
    match all {
        [last] => card("hero", last, Html::default()),
        _ => {
            let games = group(
                "div",
                "first-games",
                all.iter().map(|one| card("first-game", one, Html::default())),
            );
            group("section", "welcome", [text("h2", "", t!("home-welcome")), games])
        }
    }
}

fn today(view: &TodayView) -> Html {
    let day = |(initial, is_kept): &(String, bool)| text("span", if *is_kept { "day kept" } else { "day" }, initial);
    let streak = html! {
        <>
            { icon(Icon::Flame) }
            { text("span", "label", &view.streak) }
            <span class="week" aria-hidden="true">{ for view.week.iter().map(day) }</span>
        </>
    };
    let head = [
        text("h2", "spoken", t!("home-today")),
        pressable("streak".into(), Some(&view.calendar), None, streak),
    ];
    group(
        "section",
        "today",
        head.into_iter().chain([tiles("doors", &view.tiles)]),
    )
}

fn stage(view: &StageCard) -> Html {
    let words = [
        text("span", "card-title", &view.title),
        text("span", "card-text", &view.text),
        pips(&view.cleared),
    ];
    let content = html! {
        <>
            <span class="stage-scene" data-world={view.rival} />
            { art("avatar", view.rival) }
            { group("span", "card-words", words) }
        </>
    };
    pressable(classes!("card", "next-stage"), Some(&view.input), None, content)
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
    let dismiss =
        html! { <span onclick={|_| dom::focus(".hero, .first-game")}>{ button("icon-button", dismiss) }</span> };
    group(
        "section",
        "panel offer",
        [group("div", "offer-head", [words, dismiss]), choices],
    )
}

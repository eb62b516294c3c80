//! Nodespace's screens.

mod board;
mod code;
mod map;

use std::rc::Rc;

use throughline_core::html::{
    ViewProps, button, buttons, field, group, heading, icon, maybe, meter, pips, pressable, send, stats, text, tile,
};
use throughline_core::ui::{Meter, Render, Stat};
use throughline_core::{Input, Route, t};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::state::MAX_BRANCH_NAME_CHARS;
use crate::view::{Block, BoardView, BranchName, CartridgeView, OfferView, PageView, Timeline};
use crate::{Action, Address};

impl Render for PageView {
    fn render(self: Rc<Self>) -> Html {
        page(&self)
    }
}

impl Render for BoardView {
    fn render(self: Rc<Self>) -> Html {
        board::board(&self)
    }
}

fn page(view: &PageView) -> Html {
    let bar = [
        button("icon-button", &view.up),
        heading(&view.title),
        facts("readings", &view.standing),
    ];
    let foot = (!view.foot.is_empty()).then(|| group("div", "deck-foot", [buttons("button", &view.foot)]));
    group(
        "div",
        "deck deck-page",
        [group("header", "deck-bar", bar), blocks(&view.blocks), maybe(foot)],
    )
}

fn blocks(all: &[Block]) -> Html {
    group("div", "blocks", all.iter().map(block))
}

fn block(view: &Block) -> Html {
    match view {
        Block::Heading(title) => text("h2", "deck-heading", title),
        Block::Lead(words) => text("p", "deck-lead", words),
        Block::Text(words) => text("p", "deck-text", words),
        Block::Status(words) => html! { <p class="deck-status" role="status">{ words }</p> },
        Block::Analyst(words) => analyst(words),
        Block::Stats(all) => stats(all),
        Block::Facts(all) => facts("facts", all),
        Block::Buttons(all) => group("div", "keypad", [buttons("button", all)]),
        Block::Rows(all) => group("div", "deck-rows", [buttons("row-button", all)]),
        Block::Pairs(all) => {
            let pair =
                |(main, other): &(_, _)| group("div", "pair", [button("row-button", main), button("button", other)]);
            group("div", "deck-rows", all.iter().map(pair))
        }
        Block::Tile(one) => tile("", one),
        Block::Field(one) => group("div", "", [field(one)]),
        Block::Offers(all) => group("div", "offers", all.iter().map(offer)),
        Block::Maps(all) => {
            let figure = |(view, caption): &(std::rc::Rc<_>, String)| {
                group("figure", "", [map::map(view), text("figcaption", "", caption)])
            };
            group("div", "maps", all.iter().map(figure))
        }
        Block::Legend(all) => group(
            "ul",
            "legend",
            all.iter()
                .map(|(node, words)| group("li", "", [map::sample(node), text("span", "", words)])),
        ),
        Block::Timeline(view) => timeline(view),
        Block::Cartridges(all) => {
            html! { <ol class="cartridges" aria-label={t!("ns-stages")}>{ for all.iter().map(cartridge) }</ol> }
        }
        Block::Name(name) => code::name(name),
        Block::Code(view) => html! { <code::Code view={std::rc::Rc::clone(view)} /> },
        Block::Excerpt(view) => code::excerpt(view),
        Block::Tried(all) => code::tried(all),
        Block::BranchName(view) => html! { <NameField view={Rc::clone(view)} /> },
        Block::Progress(view) => meter(view),
        Block::Shares(all) => {
            let share = |(name, share): &(String, Meter)| group("li", "", [text("span", "", name), meter(share)]);
            group("ul", "shares", all.iter().map(share))
        }
        Block::Glossary(title, all) => group("details", "glossary", [text("summary", "", title), facts("", all)]),
    }
}

fn facts(class: &'static str, all: &[Stat]) -> Html {
    group(
        "dl",
        class,
        all.iter()
            .map(|one| group("div", "", [text("dt", "", &one.label), text("dd", "", &one.value)])),
    )
}

/// The commentator's own display.
fn analyst(words: &str) -> Html {
    group(
        "p",
        "analyst",
        [text("span", "spoken", t!("ns-analyst")), text("span", "", words)],
    )
}

fn cartridge(
    CartridgeView {
        name,
        icon: symbol,
        state: (state, words),
    }: &CartridgeView,
) -> Html {
    let shell = group("span", "cartridge", [icon(*symbol), text("strong", "", name)]);
    html! { <li data-state={*state}>{ shell }{ text("span", "cartridge-state", words) }</li> }
}

fn offer(view: &OfferView) -> Html {
    let head = group(
        "span",
        "offer-title",
        [
            text("span", "card-title", &view.title),
            maybe(view.threat.as_ref().map(pips)),
        ],
    );
    let words = group(
        "span",
        "card-words",
        [head]
            .into_iter()
            .chain(view.lines.iter().map(|line| text("span", "card-text", line))),
    );
    let picture = html! { <span aria-hidden="true">{ map::map(&view.map) }</span> };
    pressable(
        classes!("contract", view.is_urged.then_some("urged")),
        Some(&view.input),
        None,
        [picture, words].into_iter().collect(),
    )
}

/// A component, so that what is being typed outlasts the page being drawn again.
#[component]
fn NameField(ViewProps { view }: &ViewProps<BranchName>) -> Html {
    let id = view.id;
    let onchange = move |event: Event| {
        send(Action::NameBranch(
            id,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        ))
    };
    html! {
        <label class="name-field">
            { t!("ns-branch-name") }
            <input
                class="text-input"
                value={view.name.clone()}
                placeholder={view.placeholder.clone()}
                maxlength={MAX_BRANCH_NAME_CHARS.to_string()}
                dir="auto"
                autocomplete="off"
                enterkeyhint="done"
                {onchange}
            />
        </label>
    }
}

fn timeline(view: &Timeline) -> Html {
    let address = view.address.clone();
    let oninput = move |event: InputEvent| {
        let ply = event.target_unchecked_into::<HtmlInputElement>().value().parse().ok();
        send(Input::Replace(Route::from(Address { ply, ..address.clone() })));
    };
    html! {
        <div class="deck-timeline">
            <input
                class="slider"
                type="range"
                max={view.total.to_string()}
                value={view.ply.to_string()}
                aria-label={t!("study-timeline")}
                aria-valuetext={view.spoken.clone()}
                {oninput}
            />
            { buttons("icon-button", &view.steps) }
        </div>
    }
}

//! The screens behind the tabs, other than home.

use throughline_app::t;
use throughline_app::view::{Figure, HistoryView, ModeRecord, PastGame, ProfileView, SettingsView, Shelf};
use yew::prelude::*;

use crate::browser::time;
use crate::parts::button::{button, buttons};
use crate::parts::card::{card, install_card, listing, mode_cards};
use crate::parts::form::{field, field_group};
use crate::parts::tile::tiles;
use crate::parts::{art, group, heading, maybe, text};

fn section(title: String, content: Html) -> Html {
    group("section", "", [text("h2", "section-title", title), content])
}

/// Closed until it is wanted, and absent while it is empty.
fn drawer(title: &str, class: &'static str, contents: Vec<Html>) -> Html {
    maybe((!contents.is_empty()).then(|| {
        group(
            "details",
            "panel drawer",
            [text("summary", "", t!(title)), group("div", class, contents)],
        )
    }))
}

pub fn modes(shelves: &[Shelf]) -> Html {
    let shelves = shelves
        .iter()
        .map(|shelf| section(shelf.title.clone(), mode_cards(&shelf.cards)));
    group("div", "page", [heading(&t!("tab-modes"))].into_iter().chain(shelves))
}

pub fn history(view: &HistoryView) -> Html {
    let row = |game: &PastGame| {
        let result = html! {
            <>
                { text("span", "past-time", time::written(game.ended_at)) }
                <span class="verdict" data-verdict={game.verdict}>{ &game.result }</span>
            </>
        };
        card("row-card past-game", &game.card, result)
    };
    html! {
        <div class="page narrow">
            { group("div", "section-head", [heading(&t!("tab-history")), button("text-link", &view.import)]) }
            { drawer("history-puzzles", "rows", view.puzzles.iter().map(|puzzle| card("row-card", puzzle, Html::default())).collect()) }
            { drawer("history-filters", "", view.filters.iter().map(field).collect()) }
            <div class="paging"><p class="field-hint" aria-live="polite">{ &view.range }</p>{ buttons("button", &view.paging) }</div>
            { listing(&view.games, |games| group("div", "rows", games.iter().map(row))) }
        </div>
    }
}

pub fn profile(view: &ProfileView) -> Html {
    let title = maybe(view.title.as_ref().map(|title| text("p", "worn-title", title)));
    let by_mode =
        |records: &Vec<ModeRecord>| record_table(Some(t!("records-note")), &t!("records-mode"), &view.columns, records);
    html! {
        <div class="page narrow">
            <header class="profile-head">
                { art("avatar framed", view.avatar) }
                { group("div", "head-words", [heading(&view.name), title, super::account::sync_chip(&view.sync)]) }
            </header>
            { figures(&view.figures) }
            { tiles("tiles", &view.rewards) }
            { group("div", "panel", [button("row-button", &view.account)]) }
            { field_group(&view.identity) }
            { listing(&view.records, |records| section(t!("records-title"), by_mode(records))) }
        </div>
    }
}

pub(super) fn figures(all: &[Figure]) -> Html {
    let figure = |figure: &Figure| {
        group(
            "div",
            "figure",
            [text("dt", "", &figure.label), text("dd", "", &figure.value)],
        )
    };
    group("dl", "figures", all.iter().map(figure))
}

pub(super) fn record_table(caption: Option<String>, corner: &str, columns: &[String], records: &[ModeRecord]) -> Html {
    let row = |first: Html, tag, cells: &[String]| {
        group(
            "tr",
            "",
            [first].into_iter().chain(cells.iter().map(|cell| text(tag, "", cell))),
        )
    };
    let record = |record: &ModeRecord| row(html! { <th scope="row">{ &record.mode }</th> }, "td", &record.counts);
    html! {
        <div class="panel">
            <table class="records">
                { maybe(caption.map(|caption| text("caption", "field-hint", caption))) }
                { group("thead", "", [row(text("th", "", corner), "th", columns)]) }
                { group("tbody", "", records.iter().map(record)) }
            </table>
        </div>
    }
}

pub fn settings(view: &SettingsView) -> Html {
    html! {
        <div class="page narrow">
            { heading(&t!("tab-settings")) }
            { for view.groups.iter().map(field_group) }
            { group("div", "panel", [button("row-button", &view.account)]) }
            { maybe(view.install.as_ref().map(install_card)) }
            { section(t!("group-about"), group("div", "panel about", view.about.iter().map(|line| text("p", "", line)))) }
        </div>
    }
}

//! The history's markup.

use std::rc::Rc;

use throughline_core::html::{button, buttons, card, field, group, heading, listing, maybe, text};
use throughline_core::t;
use throughline_core::ui::Render;
use throughline_game::html::WithPreview;
use yew::prelude::*;

use crate::past_games::PastGames;
use crate::view::{HistoryView, PastGame};

impl Render for HistoryView {
    fn render(self: Rc<Self>) -> Html {
        history(&self)
    }
}

fn history(view: &HistoryView) -> Html {
    html! {
        <div class="page">
            { group("div", "section-head", [
                heading(&t!("tab-history")),
                group("div", "chips", [button("text-link", &view.library), button("text-link", &view.import)]),
            ]) }
            { drawer("history-puzzles", "rows", view.puzzles.iter().map(|puzzle| card("row-card", puzzle, Html::default())).collect()) }
            { drawer("history-filters", "", view.filters.iter().map(field).collect()) }
            <div class="paging"><p class="field-hint" aria-live="polite">{ &view.range }</p>{ buttons("button", &view.paging) }</div>
            { listing(&view.games, |games| list(games, view.has_preview)) }
        </div>
    }
}

fn list(games: &[PastGame], has_preview: bool) -> Html {
    let rows = html! { <PastGames view={Rc::new(games.to_vec())} /> };
    if has_preview {
        html! { <WithPreview cards={Vec::from_iter(games.iter().map(|game| game.card.clone()))}>{ rows }</WithPreview> }
    } else {
        rows
    }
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

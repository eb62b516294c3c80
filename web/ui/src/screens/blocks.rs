//! A screen that is a column of blocks.

use throughline_app::view::page::{Block, Page};
use yew::prelude::*;

use super::online;
use super::pages::{figures, record_table};
use super::solo::{collection, maps};
use crate::parts::button::{button, buttons};
use crate::parts::card::loading;
use crate::parts::form::field;
use crate::parts::sheet_form::codes;
use crate::parts::tile::{pips, tile, tiles};
use crate::parts::{art, group, heading, maybe, text};

pub fn page(view: &Page) -> Html {
    let head = group(
        "header",
        "solo-head",
        [button("icon-button", &view.up), heading(&view.title)],
    );
    // Yew matches children from the end, so a block that comes or goes would take a field's text and focus with it.
    let split = view
        .blocks
        .iter()
        .position(|own| matches!(own, Block::Entry(_)))
        .unwrap_or(view.blocks.len());
    let (before, rest) = view.blocks.split_at(split);
    let parts = [before, &rest[..rest.len().min(1)], rest.get(1..).unwrap_or_default()];
    group(
        "div",
        "page solo",
        [head]
            .into_iter()
            .chain(parts.map(|blocks| blocks.iter().map(block).collect())),
    )
}

fn block(view: &Block) -> Html {
    match view {
        Block::Heading(title) => text("h2", "section-title", title),
        Block::Text(words) => text("p", "solo-text", words),
        Block::Status(words, hearts) => html! {
            <div class="solo-status" role="status">{ text("h2", "", words) }{ maybe(hearts.as_ref().map(pips)) }</div>
        },
        Block::Figures(all) => figures(all),
        Block::Buttons(all) => group("div", "sheet-buttons", [buttons("button", all)]),
        Block::Chips(label, all) => {
            html! { <div class="chips" role="group" aria-label={label.clone()}>{ buttons("chip", all) }</div> }
        }
        Block::Hero(one) => tile("lead", one),
        Block::Tiles(all) => tiles("tiles", all),
        Block::Chapters(all) => group("div", "chapters", all.iter().map(maps::chapter)),
        Block::Map(map) => maps::run(map),
        Block::Records(corner, columns, records) => record_table(None, corner, columns, records),
        Block::Fitting(fitting) => collection::fitting(fitting),
        Block::Items(all) => group("div", "items", all.iter().map(collection::item)),
        Block::Fields(all) => group("div", "panel", all.iter().map(field)),
        Block::Warning(words) => online::warning(words),
        Block::Loading => loading(),
        Block::Scene(name, words) => group("div", "message", [art("scene", name), text("p", "", words)]),
        Block::Waiting(board, status) => online::waiting(board.as_ref(), status),
        Block::Codes(view) => codes(view),
        Block::Entry(view) => online::entry(view),
        Block::Ladder(rungs) => online::ladder(rungs),
    }
}

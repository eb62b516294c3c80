//! A screen that is a column of blocks.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    art, button, buttons, field, group, heading, loading, maybe, pips, record_table, stats, text, tile, tiles,
};
use crate::html::sheet::codes;
use crate::ui::{Block, BlockPage, Render};

impl Render for BlockPage {
    fn render(self: Rc<Self>) -> Html {
        page(&self)
    }
}

fn page(view: &BlockPage) -> Html {
    let head = group(
        "header",
        "solo-head",
        [button("icon-button", &view.up), heading(&view.title)],
    );
    // Yew matches children from the end, so a block that comes or goes would take a field's text and focus with it.
    let split = view
        .blocks
        .iter()
        .position(|own| matches!(own, Block::Form(_)))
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
        Block::Stats(all) => stats(all),
        Block::Buttons(all) => group("div", "sheet-buttons", [buttons("button", all)]),
        Block::Chips(label, all) => {
            html! { <div class="chips" role="group" aria-label={label.clone()}>{ buttons("chip", all) }</div> }
        }
        Block::Hero(one) => tile("lead", one),
        Block::Tiles(all) => tiles("tiles", all),
        Block::Records(table) => record_table(table),
        Block::Fields(all) => group("div", "panel", all.iter().map(field)),
        Block::Warning(words) => warning(words),
        Block::Loading => loading(),
        Block::Scene(name, words) => group("div", "message", [art("scene", name), text("p", "", words)]),
        Block::Codes(view) => codes(view),
        Block::Custom(widget) | Block::Form(widget) => widget.render(),
    }
}

pub fn warning(words: &str) -> Html {
    html! { <p class="form-error" role="alert">{ words }</p> }
}

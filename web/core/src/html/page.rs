//! A screen that is a column of blocks.

use std::mem::discriminant;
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
    let up = maybe(view.up.as_ref().map(|up| button("icon-button", up)));
    let head = group("header", "solo-head", [up, heading(&view.title)]);
    let column = |blocks: &[Block]| {
        let keyed = |(index, own): (usize, &Block)| html! { <key={key(own, &blocks[..index])}>{ block(own) }</> };
        group("div", "column", blocks.iter().enumerate().map(keyed))
    };
    let columns = view.blocks.split(|own| matches!(own, Block::Column)).map(column);
    group("div", "page solo", [head, group("div", "columns", columns)])
}

/// Yew matches children with no key from the end. A block that came or went would then rebuild those above it, and take
/// a field's text with it, or the button under a finger.
fn key(own: &Block, above: &[Block]) -> String {
    let kind = discriminant(own);
    let place = above.iter().filter(|other| discriminant(*other) == kind).count();
    format!("{kind:?}{place}")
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
        Block::Doors(all) => tiles("doors", all),
        Block::Column => Html::default(),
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

//! Tiles, and the stars, hearts and bars that show progress.

use yew::prelude::*;

use super::{art, group, icon, maybe, picture, pressable, spot, text};
use crate::ui::{Meter, Pips, Thumbnail, Tile};
use crate::{Icon, t};

/// `class` picks the tile's form.
pub fn tile(class: &'static str, view: &Tile) -> Html {
    let thumbnail = match &view.thumbnail {
        Thumbnail::Board(board) => picture(board),
        &Thumbnail::Icon(symbol) => group("span", "emblem", [icon(symbol)]),
        Thumbnail::Art(name) => art("emblem", name),
        Thumbnail::Spot(name) => spot(name),
    };
    let words = [
        text("span", "card-title", &view.title),
        maybe((!view.text.is_empty()).then(|| text("span", "card-text", &view.text))),
        maybe(view.pips.as_ref().map(pips)),
        maybe(view.meter.as_ref().map(meter)),
    ];
    let done = view.is_done.then(|| {
        group(
            "span",
            "tick",
            [icon(Icon::Check), text("span", "spoken", t!("action-done"))],
        )
    });
    let content: Html = [thumbnail, group("span", "card-words", words), maybe(done)]
        .into_iter()
        .collect();
    match &view.input {
        Some(input) => pressable(classes!("card", "tile", class), Some(input), None, content),
        None => html! { <div class={classes!("tile", "still", class)}>{ content }</div> },
    }
}

pub fn tiles(class: &'static str, all: &[Tile]) -> Html {
    group("div", class, all.iter().map(|one| tile("", one)))
}

pub fn pips(view: &Pips) -> Html {
    let pip = |number: u32| {
        group(
            "span",
            if number < view.filled { "pip filled" } else { "pip" },
            [icon(view.icon)],
        )
    };
    html! {
        <span class="pips" role="img" aria-label={view.label.clone()} data-pip={view.icon.name()}>
            { (0..view.total).map(pip).collect::<Html>() }
        </span>
    }
}

pub fn meter(view: &Meter) -> Html {
    let bar = html! { <span class="meter-bar" style={format!("--done:{}%", view.percent)} /> };
    group("span", "meter", [bar, text("span", "meter-label", &view.label)])
}

//! The collection's fitting room, and its items.

use std::rc::Rc;

use throughline_core::html::{art, button, group, icon, maybe, meter, picture, pressable, text};
use throughline_core::ui::Render;
use throughline_core::{Icon, Preference};
use yew::prelude::*;

use crate::view::{Fitting, Item, Items};

/// Stating the art style again brings back its own marks and particles, whatever the page wears.
fn dressed(class: &'static str, style: &str, [marks, celebration, line, frame]: [&str; 4], content: Html) -> Html {
    // A new key replays the celebration.
    let key = [marks, celebration, line].concat();
    html! {
        <><span
            {key}
            {class}
            data-style={style.to_owned()}
            data-marks={marks.to_owned()}
            data-celebration={celebration.to_owned()}
            data-line={line.to_owned()}
            data-frame={frame.to_owned()}
        >
            { content }
        </span></>
    }
}

impl Render for Fitting {
    fn render(self: Rc<Self>) -> Html {
        fitting(&self)
    }
}

fn fitting(view: &Fitting) -> Html {
    let (style, [marks, celebration, line, frame, _]) = &view.outfit;
    let pieces = ["stone-x", "stone-o", "disc-x", "disc-o"].map(|piece| art("art", piece));
    let wearer = [
        art("avatar framed", view.avatar),
        text("bdi", "player-name", &view.name),
        text("span", "worn-title", &view.title),
    ];
    let scene = html! {
        <>
            { picture(&view.board) }
            { group("span", "wearer", wearer.into_iter().chain([group("span", "pieces", pieces)])) }
        </>
    };
    let words = [
        text("h2", "card-title", &view.item),
        text("p", "card-text", &view.text),
        maybe(view.meter.as_ref().map(meter)),
    ];
    html! {
        <section class="panel fitting">
            { dressed("fitting-scene", style, [marks, celebration, line, frame], scene) }
            <div class="fitting-words" role="status">{ group("div", "card-words", words) }{ button("button", &view.wear) }</div>
        </section>
    }
}

impl Render for Items {
    fn render(self: Rc<Self>) -> Html {
        group("div", "items", self.0.iter().map(item))
    }
}

fn item(view: &Item) -> Html {
    let sample = match view.kind {
        Preference::Marks => [art("art", "x"), art("art", "o")].into_iter().collect(),
        Preference::Celebration => (0..3).map(|_| group("span", "particle", [])).collect(),
        Preference::Line => html! {
            <span class="top"><svg class="strokes" viewBox="0 0 240 100"><path class="win" d="M25 75 215 25" pathLength="1" /></svg></span>
        },
        Preference::Frame => art("avatar framed", view.avatar),
        _ => icon(Icon::Trophy),
    };
    let state = view.button.icon.zip(view.button.detail.as_ref());
    let content = [
        dressed("item-sample", &view.art_style, [view.name; 4], sample),
        text("span", "label", &view.button.label),
        maybe(state.map(|(symbol, words)| group("span", "item-state", [icon(symbol), text("span", "spoken", words)]))),
    ];
    pressable(
        "item".into(),
        view.button.input.as_ref(),
        view.button.is_chosen,
        content.into_iter().collect(),
    )
}

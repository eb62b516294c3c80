//! The solo game's screens.

pub(super) mod collection;
pub(super) mod maps;

use throughline_app::view::solo::{DrillView, SoloView};
use yew::prelude::*;

use super::blocks::page;
use super::game_parts::{FocusKeeper, pressing_by_key, stage, status, tools};
use super::move_entry::entry;
use super::top_bar;
use crate::parts::button::buttons;
use crate::parts::clock::Clock;
use crate::parts::tile::pips;
use crate::parts::{art, group, maybe, text};

/// The screen's name, and the screen.
pub fn screen(view: &SoloView) -> (&'static str, Html) {
    match view {
        SoloView::Page(view) => (view.name, page(view)),
        SoloView::Drill(view) => ("drill", drill(view)),
    }
}

fn drill(view: &DrillView) -> Html {
    let clock = view
        .clock
        .clone()
        .map(|(clock, label)| html! { <Clock view={clock} {label} /> });
    let mark = view.mark.as_ref().map(|mark| art("player-mark", mark));
    let words = group(
        "span",
        "player-words",
        [
            text("span", "player-name", &view.task),
            text("span", "player-note", &view.note),
        ],
    );
    let task = [maybe(mark), words, pips(&view.pips), maybe(clock)];
    html! {
        <div class="game drill" data-verdict={view.verdict} onkeydown={pressing_by_key(view.tools.clone().unwrap_or_default())}>
            { top_bar(&view.title, &view.subtitle) }
            <FocusKeeper is_over={view.is_solved} tool_count={view.tools.as_ref().map_or(0, Vec::len)} />
            { group("div", "seat-above", [group("div", "player task", task)]) }
            { stage(&view.title, &view.board) }
            { status(&view.narration, &view.headline, &view.detail, None) }
            { maybe(view.tools.as_deref().map(tools)) }
            { group("div", "controls", [entry(view.entry.as_ref()), buttons("control", &view.controls)]) }
        </div>
    }
}

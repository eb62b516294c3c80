//! The screen of a puzzle or a lesson.

use std::rc::Rc;

use throughline_core::html::{art, buttons, group, maybe, pips, text};
use throughline_core::ui::Render;
use yew::prelude::*;

use super::{entry, pressing_by_key, stage, status, tools, top_bar};
use crate::PuzzleView;
use crate::html::clock::Clock;
use crate::html::parts::FocusKeeper;

impl Render for PuzzleView {
    fn render(self: Rc<Self>) -> Html {
        puzzle(&self)
    }
}

fn puzzle(view: &PuzzleView) -> Html {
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

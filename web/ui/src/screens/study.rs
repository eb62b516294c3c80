//! The analysis board.

use std::rc::Rc;

use throughline_app::study::Lens;
use throughline_app::t;
use throughline_app::view::{Button, Graph, ReplayView};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::game_parts::{pressing_by_key, stage, status, tools};
use super::move_entry::entry;
use super::moves::Moves;
use super::top_bar;
use crate::parts::button::buttons;
use crate::parts::{group, maybe, text};
use crate::runtime::send;

pub fn study(view: &Rc<ReplayView>) -> Html {
    let class = if view.spot.lens == Lens::Edit {
        "game replay editing"
    } else {
        "game replay"
    };
    html! {
        <div {class} onkeydown={pressing_by_key(view.tools.clone().unwrap_or_default())}>
            { top_bar(&view.title, &view.subtitle) }
            { stage(&view.title, &view.board) }
            { status("", &view.headline, &view.detail, None) }
            { maybe(view.tools.as_deref().map(tools)) }
            <div class="notes">
                <Moves moves={view.moves.clone()} replay={Some(Rc::clone(view))} />
                { shelf(t!("study-actions"), &view.actions) }
                { shelf(t!("study-best"), &view.best_moves) }
                { shelf(t!("study-variations"), &view.variations) }
            </div>
            { timeline(view) }
            { group("div", "controls", [entry(view.entry.as_ref()), buttons("control", &view.controls)]) }
        </div>
    }
}

fn shelf(label: String, all: &[Button]) -> Html {
    maybe(
        (!all.is_empty())
            .then(|| html! { <div class="shelf" role="group" aria-label={label}>{ buttons("tool", all) }</div> }),
    )
}

/// A slider for scrubbing, over the graph of who stood better.
fn timeline(view: &Rc<ReplayView>) -> Html {
    let (total, scrubbed) = (view.moves.len(), Rc::clone(view));
    let oninput = move |event: InputEvent| {
        send(scrubbed.jump_to(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize));
    };
    html! {
        <div class={classes!("timeline", view.graph.as_ref().map(|_| "graphed"))}>
            { maybe(view.graph.as_ref().map(|points| graph(points, total))) }
            { maybe(view.graph.as_ref().map(|_| text("span", "graph-legend", &view.graph_legend))) }
            <input
                class="slider"
                type="range"
                max={total.to_string()}
                value={view.spot.ply.to_string()}
                aria-label={t!("study-timeline")}
                aria-valuetext={view.headline.clone()}
                {oninput}
            />
        </div>
    }
}

/// The opener's share is filled from the bottom, and a flawed move is a dot.
fn graph(points: &Graph, total: usize) -> Html {
    let line: String = points
        .iter()
        .map(|(ply, percent, _)| format!("L{ply} {}", 100 - percent))
        .collect();
    let area = format!("M{} 100{line}L{} 100", points[0].0, points[points.len() - 1].0);
    let flaws: String = points
        .iter()
        .filter(|point| point.2)
        .map(|(ply, percent, _)| format!("M{ply} {}v.01", 100 - percent))
        .collect();
    html! {
        <svg class="graph" viewBox={format!("0 0 {total} 100")} preserveAspectRatio="none" aria-hidden="true">
            <path class="graph-share" d={area} />
            <path class="graph-even" d={format!("M0 50H{total}")} />
            <path class="graph-flaws" d={flaws} />
        </svg>
    }
}

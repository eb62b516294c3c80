//! The analysis board's markup.

mod import;

use std::rc::Rc;

use throughline_core::html::{buttons, group, maybe, send, text};
use throughline_core::t;
use throughline_core::ui::{Button, Render};
use throughline_game::html::{Moves, entry, pressing_by_key, stage, status, tools, top_bar};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::AnalysisMode;
use crate::view::{AnalysisView, GraphPoint};

impl Render for AnalysisView {
    fn render(self: Rc<Self>) -> Html {
        analysis(&self)
    }
}

fn analysis(view: &Rc<AnalysisView>) -> Html {
    let jumping = Rc::clone(view);
    let class = if view.cursor.mode == AnalysisMode::Edit {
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
                <Moves moves={view.moves.clone()} jump={Some(Callback::from(move |ply| jumping.jump_to(ply)))} />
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
fn timeline(view: &Rc<AnalysisView>) -> Html {
    let total = view.moves.len();
    let scrubbed = Rc::clone(view);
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
                value={view.cursor.ply.to_string()}
                aria-label={t!("study-timeline")}
                aria-valuetext={view.headline.clone()}
                {oninput}
            />
        </div>
    }
}

/// The opener's share is filled from the bottom, and a flawed move is a dot.
fn graph(points: &[GraphPoint], total: usize) -> Html {
    let line: String = points
        .iter()
        .map(|point| format!("L{} {}", point.ply, 100 - point.share))
        .collect();
    let area = format!("M{} 100{line}L{} 100", points[0].ply, points[points.len() - 1].ply);
    let flaws: String = points
        .iter()
        .filter(|point| point.is_flawed)
        .map(|point| format!("M{} {}v.01", point.ply, 100 - point.share))
        .collect();
    html! {
        <svg class="graph" viewBox={format!("0 0 {total} 100")} preserveAspectRatio="none" aria-hidden="true">
            <path class="graph-share" d={area} />
            <path class="graph-even" d={format!("M0 50H{total}")} />
            <path class="graph-flaws" d={flaws} />
        </svg>
    }
}

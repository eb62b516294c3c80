//! The markup of the engine, the explorer and the review.

use std::rc::Rc;

use throughline_core::html::{art, button, buttons, flag, group, maybe, pressable, send, text};
use throughline_core::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::shelf;
use crate::view::{AnalysisView, EngineView, ExplorerRow, ExplorerView, GraphPoint, LineView, PlayerRow, ReviewView};

/// Its room is always kept, so that the engine moves nothing when it starts.
pub fn bar(engine: Option<&EngineView>) -> Html {
    match engine.map(|engine| &engine.bar) {
        Some(Some((percent, words))) => {
            html! { <div class="evaluation on" role="img" aria-label={words.clone()} style={format!("--share:{percent}%")} /> }
        }
        Some(None) => html! { <div class="evaluation on" /> },
        None => html! { <div class="evaluation" /> },
    }
}

pub fn engine(view: &EngineView) -> Html {
    let line = |LineView { worth, button }: &LineView| {
        let content = html! {
            <>
                <bdi class="line-worth" dir="ltr" aria-hidden="true">{ worth }</bdi>
                { text("span", "spoken", button.detail.clone().unwrap_or_default()) }
                <bdi class="line-moves" dir="ltr">{ &button.label }</bdi>
            </>
        };
        pressable("engine-line".into(), button.input.as_ref(), button.is_chosen, content)
    };
    html! {
        <section class="pane" aria-label={t!("engine-title")}>
            <p class={classes!("pane-status", view.is_thinking.then_some("thinking"))}>{ &view.status }</p>
            { group("div", "engine-lines", view.lines.iter().map(line)) }
            { shelf("shelf", t!("engine-title"), &view.actions) }
            <div class="line-counts" role="group" aria-label={t!("engine-lines")}>
                { text("span", "pane-status", t!("engine-lines")) }{ buttons("chip", &view.line_counts) }
            </div>
        </section>
    }
}

pub fn explorer(view: &ExplorerView) -> Html {
    let row = |row: &ExplorerRow| {
        let parts = ["won", "drawn", "lost"]
            .into_iter()
            .zip(row.results)
            .filter(|&(_, count)| count > 0);
        let parts = parts.map(|(class, count)| html! { <span {class} style={format!("flex:{count}")} /> });
        let content = [
            text("bdi", "explorer-move", &row.word),
            text("span", "explorer-text", &row.text),
            group("span", "results", parts),
        ];
        pressable(
            "explorer-row".into(),
            row.play.as_ref(),
            None,
            content.into_iter().collect(),
        )
    };
    let groups = view.groups.iter().map(|own| {
        group(
            "div",
            "",
            [text("h2", "", &own.title), own.rows.iter().map(row).collect()],
        )
    });
    html! {
        <section class="pane explorer" aria-label={t!("explorer-title")} aria-busy={flag(view.is_loading)}>
            { text("p", "pane-status", &view.status) }
            { group("div", "", groups) }
            { button("text-link", &view.find) }
        </section>
    }
}

pub fn review(whole: &Rc<AnalysisView>, view: &ReviewView) -> Html {
    let player = |row: &PlayerRow| {
        let words = [text("b", "", &row.name), text("span", "pane-status", &row.grades)];
        let parts = [
            maybe(row.art.as_deref().map(|name| art("art", name))),
            group("span", "card-words", words),
            maybe(row.accuracy.as_ref().map(|accuracy| text("b", "accuracy", accuracy))),
        ];
        group("div", "reviewed-player", parts)
    };
    html! {
        <section class="pane" aria-label={t!("action-review")}>
            { text("p", "pane-status", &view.graph_legend) }
            { timeline(whole, &view.graph) }
            { for view.players.iter().map(player) }
            if !view.turning_points.is_empty() {
                { text("h2", "", t!("review-turning-points")) }
                { buttons("turning-point", &view.turning_points) }
            }
        </section>
    }
}

/// A slider for scrubbing, over the graph of who stood better.
pub fn timeline(view: &Rc<AnalysisView>, points: &[GraphPoint]) -> Html {
    let total = view.cursor.game.moves().len();
    let scrubbed = Rc::clone(view);
    let oninput = move |event: InputEvent| {
        send(scrubbed.jump_to(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize));
    };
    html! {
        <div class={classes!("timeline", view.review.as_ref().map(|_| "graphed"))}>
            { maybe((!points.is_empty()).then(|| graph(points, total))) }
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

/// The opener's share is filled from the bottom, and a mistake is a dot.
fn graph(points: &[GraphPoint], total: usize) -> Html {
    let line: String = points
        .iter()
        .map(|point| format!("L{} {}", point.ply, 100 - point.share))
        .collect();
    let area = format!("M{} 100{line}L{} 100", points[0].ply, points[points.len() - 1].ply);
    let flawed = points.iter().filter(|point| point.is_flawed);
    let flaws: String = flawed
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

//! The graph, in SVG.

use throughline_core::Input;
use throughline_core::html::{flag, group, sending, text};
use yew::prelude::*;

use crate::BoardAction;
use crate::view::{EdgeView, MapView, NodeView};

/// Each shape's outline, around its node's centre. Nodes are at least 54 apart, so none reaches past 27.
const OUTLINES: [(&str, &str); 21] = [
    ("reach", "M-27-27h54v54h-54z"),
    ("disc", "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0"),
    ("diamond", "M0-18 18 0 0 18-18 0z"),
    ("spot", "M-6-11H6L12 0 6 11H-6L-12 0z"),
    ("own-core", "M-19 0a19 19 0 1 0 38 0a19 19 0 1 0-38 0"),
    ("enemy-core", "M0-24 24 0 0 24-24 0z"),
    ("firewall", "M-23-23h46v46h-46z"),
    ("cut", "M-17 17-8 8M8-8 17-17"),
    ("level-1", "M-3 20h6v5h-6z"),
    ("level-2", "M-7 20h6v5h-6zM1 20h6v5H1z"),
    ("level-3", "M-11 20h6v5h-6zM-3 20h6v5h-6zM5 20h6v5H5z"),
    ("contest", "M-20-11v-9h9M11-20h9v9M20 11v9h-6M-14 20h-6v-9"),
    ("brace", "M-21-7v14M21-7v14"),
    ("bridge", "M-6-19a6 6 0 0 1 12 0"),
    ("flag", "M-18-8v-19l10 4-10 4"),
    ("forecast", "M-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0"),
    ("cue", "M-25 0a25 25 0 1 0 50 0a25 25 0 1 0-50 0"),
    ("latest", "M-23 0a23 23 0 1 0 46 0a23 23 0 1 0-46 0"),
    ("halo", "M-19-25h38l6 6v38l-6 6h-38l-6-6v-38z"),
    ("cursor", "M-20-26h40l6 6v40l-6 6h-40l-6-6v-40z"),
    ("pull", "M-27 0a27 27 0 1 0 54 0a27 27 0 1 0-54 0"),
];

pub fn map(view: &MapView) -> Html {
    let edge = |&EdgeView {
                    ends: [(x, y), (to_x, to_y)],
                    look,
                }: &EdgeView| {
        html! { <path class={classes!("edge", look)} d={format!("M{x} {y} {to_x} {to_y}")} /> }
    };
    // Each node's label says the same, and on a layer of their own no node covers them.
    let badge = |NodeView {
                     point: (x, y), badge, ..
                 }: &NodeView| {
        badge
            .as_ref()
            .map(|figure| html! { <text class="badge" x={x.to_string()} y={y.to_string()}>{ figure }</text> })
    };
    let role = if view.cursor.is_some() { "group" } else { "img" };
    html! {
        <svg class="map" viewBox="-163 -203 326 406" {role} aria-label={view.label.clone()}>
            { group("g", "", view.edges.iter().map(edge)) }
            { group("g", "", view.nodes.iter().map(|one| node(one, view.cursor.map(|cursor| cursor == one.node)))) }
            <g aria-hidden="true">{ view.nodes.iter().filter_map(badge).collect::<Html>() }</g>
        </svg>
    }
}

pub fn sample(view: &NodeView) -> Html {
    html! { <svg class="map sample" viewBox="-28 -28 56 56" aria-hidden="true">{ node(view, None) }</svg> }
}

fn shape(name: &'static str) -> Html {
    let outline = OUTLINES
        .into_iter()
        .find(|&(own, _)| own == name)
        .map(|(_, outline)| outline);
    html! { <path key={name} data-shape={name} d={outline} /> }
}

/// `is_selected` is `None` on a map that is only a picture.
fn node(view: &NodeView, is_selected: Option<bool>) -> Html {
    let frame = [
        is_selected.map(|_| "reach"),
        view.pull.map(|_| "pull"),
        is_selected.filter(|&is_so| is_so).map(|_| "cursor"),
    ];
    let mut names = Vec::from_iter(frame.into_iter().flatten().chain(view.shapes.iter().copied()));
    names.dedup();
    html! {
        <g
            class={classes!("node", view.owner, view.shapes.contains(&"cut").then_some("cut-off"))}
            transform={format!("translate({} {})", view.point.0, view.point.1)}
            style={view.pull.map(|pull| format!("--pull:{pull};--puller:var(--{})", if pull > 0 { "phosphor" } else { "enemy" }))}
            data-node={is_selected.map(|_| view.node.to_string())}
            role={is_selected.map(|_| "button")}
            tabindex={is_selected.map(|is_so| if is_so { "0" } else { "-1" })}
            aria-current={is_selected.map(flag)}
            aria-label={is_selected.map(|_| view.label.clone())}
            onclick={sending(is_selected.map(|_| Input::from(BoardAction::Touch(view.node))))}
        >
            { group("g", "", names.into_iter().map(shape)) }
            { text("text", "letter", view.node.to_string()) }
        </g>
    }
}

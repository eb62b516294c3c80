//! The graph, in SVG.

use throughline_core::Input;
use throughline_core::html::{flag, group, sending, text};
use yew::prelude::*;

use crate::BoardAction;
use crate::view::{EdgeView, MapView, NodeView};

/// Each shape's outline, around its node's centre. Nodes are at least 54 apart, so none reaches past 27.
const OUTLINES: [(&str, &str); 23] = [
    ("reach", "M-27-27h54v54h-54z"),
    ("disc", "M-18 0a18 18 0 1 0 36 0a18 18 0 1 0-36 0"),
    ("diamond", "M0-22 22 0 0 22-22 0z"),
    ("spot", "M-9.5-16.5h19L19 0 9.5 16.5h-19L-19 0z"),
    ("own-core", "M-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0"),
    ("enemy-core", "M0-27 27 0 0 27-27 0z"),
    ("firewall", "M-24-24h48v48h-48z"),
    ("cut", "M-20 20-11 11M11-11 20-20"),
    ("level-1", "M-4 20h8v7h-8z"),
    ("level-2", "M-9 20h8v7h-8zM1 20h8v7H1z"),
    ("level-3", "M-14 20h8v7h-8zM-4 20h8v7h-8zM6 20h8v7H6z"),
    ("contest", "M-22-12v-10h10M12-22h10v10M22 12v10h-6M-16 22h-6v-10"),
    ("brace", "M-24-8v16M24-8v16"),
    ("bridge", "M-6-21a6 6 0 0 1 12 0"),
    ("flag", "M-20-8v-19l10 4-10 4"),
    ("forecast", "M-24 0a24 24 0 1 0 48 0a24 24 0 1 0-48 0"),
    ("fallback", "M-24 0a24 24 0 1 0 48 0a24 24 0 1 0-48 0"),
    ("stake", "M-25 0a25 25 0 1 0 50 0a25 25 0 1 0-50 0"),
    ("cue", "M-25 0a25 25 0 1 0 50 0a25 25 0 1 0-50 0"),
    ("latest", "M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0"),
    ("halo", "M-19-25h38l6 6v38l-6 6h-38l-6-6v-38z"),
    ("cursor", "M-21-27h42l6 6v42l-6 6h-42l-6-6v-42z"),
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

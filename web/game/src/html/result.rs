//! The result: its picture, the engine's word on it, and what it earned.

use throughline_core::html::{button, group, maybe, meter, text};
use throughline_core::t;
use yew::prelude::*;

use crate::view::{Earnings, ResultView};

pub fn insight(view: &ResultView) -> Html {
    let graph = (!view.chances.is_empty()).then(|| graph(&view.chances, view.turning_point));
    let whole = |insight| group("div", "insight", [maybe(graph), button("insight-link", insight)]);
    maybe(view.insight.as_ref().map(whole))
}

/// The player's chances are filled from the bottom, and the turning point is a dot. The words beside it say the same.
fn graph(chances: &[u8], turning_point: Option<usize>) -> Html {
    let corner = |ply: usize| format!("{} {}", ply + 1, 100 - chances[ply]);
    let line: String = (0..chances.len()).map(|ply| format!("L{}", corner(ply))).collect();
    html! {
        <svg viewBox={format!("0 0 {} 100", chances.len())} preserveAspectRatio="none" aria-hidden="true">
            <path class="share" d={format!("M0 100V50{line}V100")} />
            <path class="even" d={format!("M0 50H{}", chances.len())} />
            <path class="chances" d={format!("M0 50{line}")} />
            <path class="turn" d={turning_point.map(|ply| format!("M{}v.01", corner(ply)))} />
        </svg>
    }
}

pub fn earnings(view: &Earnings, tally: Html) -> Html {
    let xp = text("b", "earned", t!("note-xp", xp = view.xp));
    group(
        "span",
        "player-note earnings",
        [tally, xp, maybe(view.level.as_ref().map(meter))],
    )
}

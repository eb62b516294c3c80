//! Cells and what stands in them.

use std::rc::Rc;

use throughline_app::view::board::{CellView, Layout, Motion, Spooky};
use throughline_rules::notation::cell_name;
use throughline_rules::{Cell, Piece};
use yew::prelude::*;

use crate::parts::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub layout: Layout,
    pub cells: Rc<[CellView]>,
    pub tab_stop: Option<Cell>,
}

/// A component, so that a move redraws only the rows that it changed.
#[component]
pub fn Row(Props { layout, cells, tab_stop }: &Props) -> Html {
    let cell = |view: &CellView| {
        html! {
            <div
                class={cell_class(view)}
                style={cell_style(layout, view)}
                role="gridcell"
                tabindex={if *tab_stop == Some(view.cell) { "0" } else { "-1" }}
                aria-label={view.label(layout)}
                data-cell={cell_name(layout.shape, view.cell)}
                data-mark={view.piece.map(Piece::word)}
            >
                { contents(view) }
            </div>
        }
    };
    html! { <div role="row">{ for cells.iter().map(cell) }</div> }
}

pub fn still(layout: &Layout, view: &CellView) -> Html {
    html! { <span class={cell_class(view)} style={cell_style(layout, view)}>{ contents(view) }</span> }
}

fn cell_class(view: &CellView) -> Classes {
    let states = [
        ("cell", true),
        ("playable", view.is_playable),
        ("offered", view.is_offered),
        ("last", view.is_last),
        ("winning", view.is_winning),
        ("leaving", view.is_leaving),
        ("ghost", view.is_ghost),
        ("resting", view.small_board.is_some_and(|(_, is_live)| !is_live)),
    ];
    states.into_iter().filter(|&(_, is_set)| is_set).map(|(name, _)| name).collect()
}

fn cell_style(layout: &Layout, view: &CellView) -> String {
    let corner = layout.corner(view.cell);
    format!("--x:{};--y:{}", corner.x, corner.y)
}

fn contents(view: &CellView) -> Html {
    let (motion, steps) = match view.motion {
        Some(Motion::Appear) => (Some("appear"), 0),
        Some(Motion::Fall(cells)) => (Some("fall"), cells as usize),
        Some(Motion::Collapse(order)) => (Some("collapse"), order),
        Some(Motion::Depart(_)) => (Some("depart"), 0),
        None => (None, 0),
    };
    let departed = if let Some(Motion::Depart(mark)) = view.motion { Some(Piece::Mark(mark)) } else { None };
    match view.piece.or(departed) {
        Some(piece) => html! {
            <span class="piece" data-piece={piece.word()} data-motion={motion} style={motion.map(|_| format!("--steps:{steps}"))}>
                { view.number.map(|number| text("span", "number", number.to_string())) }
            </span>
        },
        None => view.spooky.iter().map(spooky).collect(),
    }
}

fn spooky(view: &Spooky) -> Html {
    let slot = view.number - 1;
    html! {
        <span
            key={view.number}
            class={classes!("spooky", view.is_pending.then_some("pending"))}
            data-piece={view.mark.word()}
            style={format!("--column:{};--row:{}", slot % 3, slot / 3)}
        >
            { text("span", "number", view.number.to_string()) }
        </span>
    }
}

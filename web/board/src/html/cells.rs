//! Cells and what stands in them.

use std::rc::Rc;

use throughline_core::html::maybe;
use throughline_rules::notation::cell_name;
use throughline_rules::{Cell, Piece};
use yew::prelude::*;

use crate::html::overlay::place;
use crate::{CellView, Layout, Marker, Motion, Spooky};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub layout: Layout,
    pub cells: Rc<[CellView]>,
    pub tab_stop: Option<Cell>,
}

/// A component, so that a move redraws only the rows that it changed.
#[component]
pub fn Row(
    Props {
        layout,
        cells,
        tab_stop,
    }: &Props,
) -> Html {
    let cell = |view: &CellView| {
        html! {
            <div
                class={cell_class(view)}
                role="gridcell"
                tabindex={if *tab_stop == Some(view.cell) { "0" } else { "-1" }}
                aria-label={view.label(layout)}
                data-cell={cell_name(layout.shape, view.cell)}
                data-mark={view.piece.map(Piece::word)}
            >
                { contents(view) }
                { maybe(view.marker.as_ref().map(marker)) }
                { maybe(view.ghost.map(|piece| html! { <span class="piece ghost" data-piece={piece} /> })) }
            </div>
        }
    };
    html! { <div class="row" role="row" style={place(layout.corner(cells[0].cell))}>{ for cells.iter().map(cell) }</div> }
}

pub fn still(layout: &Layout, view: &CellView) -> Html {
    html! { <span class={cell_class(view)} style={place(layout.corner(view.cell))}>{ contents(view) }</span> }
}

fn cell_class(view: &CellView) -> Classes {
    let states = [
        ("cell", true),
        ("playable", view.is_playable),
        ("offered", view.is_offered),
        ("last", view.is_last),
        ("winning", view.is_winning),
        ("aimed", view.ghost.is_some()),
        ("leaving", view.is_leaving),
        ("resting", view.small_board.is_some_and(|(_, is_live)| !is_live)),
    ];
    states
        .into_iter()
        .filter(|&(_, is_set)| is_set)
        .map(|(name, _)| name)
        .collect()
}

fn contents(view: &CellView) -> Html {
    let (motion, steps) = match view.motion {
        Some(Motion::Appear) => (Some("appear"), 0),
        Some(Motion::Fall(cells)) => (Some("fall"), cells as usize),
        Some(Motion::Collapse(order)) => (Some("collapse"), order),
        Some(Motion::Depart(_)) => (Some("depart"), 0),
        None => (None, 0),
    };
    let departed = if let Some(Motion::Depart(mark)) = view.motion {
        Some(Piece::Mark(mark))
    } else {
        None
    };
    match view.piece.or(departed) {
        Some(piece) => html! {
            <span class="piece" data-piece={piece.word()} data-motion={motion} style={motion.map(|_| format!("--steps:{steps}"))}>
                { maybe(view.number.map(number)) }
            </span>
        },
        None => view.spooky.iter().map(spooky).collect(),
    }
}

fn marker(view: &Marker) -> Html {
    html! {
        <span class="marker" data-kind={view.kind} data-text={view.text.clone()}>
            { maybe(view.piece.map(|piece| html! { <span class="piece" data-piece={piece} /> })) }
        </span>
    }
}

/// Drawn by the stylesheet, so that it is not read out on top of the cell's label.
fn number(number: usize) -> Html {
    html! { <span class="number" data-number={number.to_string()} /> }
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
            { number(view.number.into()) }
        </span>
    }
}

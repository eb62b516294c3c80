//! The board: a grid that is one tab stop, or a still picture of one.

mod cells;
mod overlay;

use std::rc::Rc;

use throughline_core::html::{ViewProps, dom, flag, send};
use throughline_core::ui::Render;
use throughline_rules::Cell;
use throughline_rules::notation::{cell_name, parse_cell};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{BoardInput, BoardView, Layout, Look, Picture, Pointer, SMALL_BOARD_GAP};
use cells::Row;

fn board_style(layout: &Layout) -> String {
    let size = layout.size;
    let side = layout.shape.width;
    format!(
        "--w:{};--h:{};--cell-w:{};--side:{side};--gap:{SMALL_BOARD_GAP}",
        size.x, size.y, layout.cell_width
    )
}

impl Render for Picture {
    fn render(self: Rc<Self>) -> Html {
        html! { <StillBoard view={Rc::clone(&self.0)} /> }
    }
}

#[component]
fn StillBoard(ViewProps { view }: &ViewProps<BoardView>) -> Html {
    // A Go board's empty points draw nothing.
    let cells = view.rows.iter().flat_map(|row| row.iter());
    let cells = cells.filter(|cell| cell.piece.is_some() || view.layout.look != Look::Stones);
    html! {
        <span class="board picture" data-look={view.layout.look.word()} style={board_style(&view.layout)} aria-hidden="true">
            { overlay::beneath(view) }
            { for cells.map(|cell| cells::still(&view.layout, cell)) }
            { overlay::above(view) }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Rc<BoardView>,
    pub label: AttrValue,
}

#[component]
pub fn Board(Props { view, label }: &Props) -> Html {
    let layout = view.layout;
    let cursor = use_state_eq(|| layout.shape.centre());
    let takes_moves = view.takes_moves;
    let look_at = move |cell: Option<Cell>| {
        if takes_moves {
            send(BoardInput::LookAt(cell));
        }
    };

    // A finger plays as it lifts, and its mouse events are cancelled: on a slow phone they take as long as the move.
    // A pan or a pinch ends in `pointercancel` instead.
    let onpointerup = move |event: PointerEvent| {
        if let Some((cell, element)) = cell_under(&layout, &event).filter(|_| event.pointer_type() == "touch") {
            let size = element.client_width().min(element.client_height());
            send(BoardInput::Press(cell, Pointer::Finger(size as u32)));
        }
    };
    let ontouchend = |event: TouchEvent| {
        if event.cancelable() {
            event.prevent_default();
        }
    };
    let onclick = move |event: MouseEvent| {
        if let Some((cell, _)) = cell_under(&layout, &event) {
            send(BoardInput::Press(cell, Pointer::Precise));
        }
    };
    let onpointerover = move |event: PointerEvent| {
        if event.pointer_type() != "touch" {
            look_at(cell_under(&layout, &event).map(|(cell, _)| cell));
        }
    };
    let onpointerleave = move |event: PointerEvent| {
        if event.pointer_type() != "touch" {
            look_at(None);
        }
    };
    let onfocusin = {
        let cursor = cursor.clone();
        move |event: FocusEvent| {
            if let Some((cell, _)) = cell_under(&layout, &event) {
                cursor.set(cell);
            }
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        let Some((cell, _)) = cell_under(&layout, &event).filter(|_| !event.alt_key() && !event.meta_key()) else {
            return;
        };
        match (
            event.key().as_str(),
            layout.after_key(cell, &event.key(), event.ctrl_key()),
        ) {
            (_, Some(next)) => {
                dom::focus(&format!("[data-cell='{}']", cell_name(layout.shape, next)));
                look_at(Some(next));
            }
            ("Enter" | " ", _) if !event.repeat() => send(BoardInput::Press(cell, Pointer::Precise)),
            ("Escape", _) => send(BoardInput::DropDraft),
            _ => return,
        }
        event.prevent_default();
    };

    let rows = view.rows.iter().map(|cells| {
        let tab_stop = Some(*cursor).filter(|&cursor| cells.iter().any(|view| view.cell == cursor));
        html! { <Row {layout} cells={cells.clone()} {tab_stop} /> }
    });
    html! {
        <div
            class="board"
            role="grid"
            aria-label={label}
            data-look={layout.look.word()}
            aria-readonly={flag(!takes_moves)}
            data-result={view.result}
            style={board_style(&layout)}
            {onpointerup} {ontouchend} {onpointerover} {onpointerleave} {onclick} {onfocusin} {onkeydown}
        >
            { overlay::beneath(view) }
            { for rows }
            { overlay::above(view) }
        </div>
    }
}

fn cell_under(layout: &Layout, event: &Event) -> Option<(Cell, Element)> {
    let element = event.target()?.dyn_ref::<Element>()?.closest("[data-cell]").ok()??;
    Some((
        parse_cell(layout.shape, &element.get_attribute("data-cell")?).ok()?,
        element,
    ))
}

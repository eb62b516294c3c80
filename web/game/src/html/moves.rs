//! The list of moves beside a board.

use std::rc::Rc;

use throughline_core::html::{group, maybe, pressable, text};
use throughline_core::{Input, t};
use web_sys::Element;
use yew::prelude::*;

use crate::view::MoveView;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub moves: Rc<[MoveView]>,
    /// On the analysis board: what shows the position after so many moves.
    pub jump: Option<Callback<usize, Input>>,
}

#[component]
pub fn Moves(Props { moves, jump }: &Props) -> Html {
    let list = use_node_ref();
    // In play the stylesheet keeps the last move in view, with no measuring on the way from a tap to its paint.
    use_effect_with(
        (list.clone(), jump.is_some().then(|| Rc::clone(moves))),
        |(list, moves)| {
            if moves.is_some() {
                scroll_to_current(list);
            }
        },
    );
    let item = |(view, number): (&MoveView, usize)| {
        let input = jump.as_ref().map(|jump| jump.emit(number));
        html! { <Move key={number} view={view.clone()} {number} {input} /> }
    };
    html! {
        <section class="moves" aria-label={t!("moves-title")}>
            { text("h2", "section-title", t!("moves-title")) }
            if moves.is_empty() {
                { text("p", "field-hint", t!("moves-none")) }
            }
            <div class="move-list" ref={list} tabindex={(jump.is_none() && !moves.is_empty()).then_some("0")}>
                <ol>{ for moves.iter().zip(1..).map(item) }</ol>
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct MoveProps {
    view: MoveView,
    number: usize,
    input: Option<Input>,
}

#[component]
fn Move(MoveProps { view, number, input }: &MoveProps) -> Html {
    let content = [
        text("span", "move-number", t!("number", number = number)),
        text("bdi", "", &view.word),
        maybe(view.sign.map(|sign| text("span", "move-sign", sign))),
    ];
    let content = match input {
        Some(input) => pressable(
            "move".into(),
            Some(input),
            Some(view.is_current),
            content.into_iter().collect(),
        ),
        None => group("span", "move", content),
    };
    group("li", if view.is_current { "current" } else { "" }, [content])
}

/// Scrolls only the list: `scrollIntoView` could move the board too.
fn scroll_to_current(list: &NodeRef) -> Option<()> {
    let list = list.cast::<Element>()?;
    let current = list.query_selector(".current").ok()??;
    let outer = list.get_bounding_client_rect();
    let inner = current.get_bounding_client_rect();
    let across = inner.x() + inner.width() / 2.0 - outer.x() - outer.width() / 2.0;
    let down = inner.y() + inner.height() / 2.0 - outer.y() - outer.height() / 2.0;
    list.scroll_by_with_x_and_y(across, down);
    Some(())
}

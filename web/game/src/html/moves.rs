//! The list of moves beside a board. The stylesheet keeps the last in view, with no measuring between a tap and its paint.

use std::rc::Rc;

use throughline_core::html::{group, text};
use throughline_core::t;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Their words.
    pub moves: Rc<[String]>,
}

#[component]
pub fn Moves(Props { moves }: &Props) -> Html {
    let item = |(word, number): (&String, usize)| {
        html! { <Move key={number} word={word.clone()} {number} is_last={number == moves.len()} /> }
    };
    html! {
        <section class="moves" aria-label={t!("moves-title")}>
            { text("h2", "section-title", t!("moves-title")) }
            if moves.is_empty() {
                { text("p", "field-hint", t!("moves-none")) }
            }
            <div class="move-list" tabindex={(!moves.is_empty()).then_some("0")}>
                <ol>{ for moves.iter().zip(1..).map(item) }</ol>
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct MoveProps {
    word: String,
    number: usize,
    is_last: bool,
}

#[component]
fn Move(MoveProps { word, number, is_last }: &MoveProps) -> Html {
    let content = [
        text("span", "move-number", t!("number", number = number)),
        text("bdi", "", word),
    ];
    group(
        "li",
        if *is_last { "current" } else { "" },
        [group("span", "move", content)],
    )
}

//! On a desktop, the game of the row that is pointed at or has the focus, beside its list.

use std::rc::Rc;

use throughline_board::{BoardOptions, BoardView, Picture};
use throughline_core::html::{button, maybe, picture, text};
use throughline_core::ui::{Button, Card, Tone, Widget};
use throughline_core::{Input, t};
use throughline_rules::Game;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// One for each row of the list. Each leads to its game on the analysis board.
    pub cards: Vec<Card>,
    pub children: Html,
}

fn row_under(event: &Event) -> Option<usize> {
    let row = event.target_dyn_into::<Element>()?.closest(".rows > *").ok()??;
    Some(std::iter::successors(row.previous_element_sibling(), Element::previous_element_sibling).count())
}

#[component]
pub fn WithPreview(Props { cards, children }: &Props) -> Html {
    let row = use_state_eq(|| 0);
    let choose = {
        let row = row.setter();
        move |event: &Event| row_under(event).into_iter().for_each(|index| row.set(index))
    };
    let point = choose.clone();
    let preview = |card: &Card| {
        let Input::Go(route) = &card.input else { return None };
        let query = route.query();
        let game = Rc::new(query.get("game")?.parse::<Game>().ok()?);
        let ply = query.get("ply").and_then(|ply| ply.parse().ok()).filter(|&ply| ply > 0);
        Some(html! { <><Preview key={route.url()} card={card.clone()} {game} {ply} /></> })
    };
    html! {
        <div class="previewed">
            <div onmousemove={move |event: MouseEvent| point(&event)} onfocusin={move |event: FocusEvent| choose(&event)}>
                { children.clone() }
            </div>
            { maybe(cards.get(*row).or(cards.first()).and_then(preview)) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PreviewProps {
    card: Card,
    game: Rc<Game>,
    /// Where it begins, if not at the end.
    ply: Option<usize>,
}

#[component]
fn Preview(PreviewProps { card, game, ply }: &PreviewProps) -> Html {
    let total = game.moves().len();
    let shown = use_state_eq(|| ply.unwrap_or(total).min(total));
    let scrub = shown.setter();
    let oninput = move |event: InputEvent| {
        scrub.set(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    };
    let position = if *shown == total {
        Game::clone(game)
    } else {
        game.rewound(*shown)
    };
    let options = BoardOptions {
        move_numbers: true,
        ..BoardOptions::default()
    };
    let open = Button::new(t!("preview-open"), card.input.clone()).tone(Tone::Primary);
    html! {
        <aside class="preview" aria-label={t!("preview-title")}>
            { picture(&Widget::new(Picture(BoardView::new(&position, options)))) }
            <input class="slider" type="range" max={total.to_string()} value={shown.to_string()} aria-label={t!("moves-title")} {oninput} />
            <div class="card-words">{ text("h2", "card-title", &card.title) }{ text("p", "card-text", &card.text) }</div>
            { button("button", &open) }
        </aside>
    }
}

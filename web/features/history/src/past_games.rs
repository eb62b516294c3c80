//! The list of games. Its words come at once and its boards one to a frame, since thirty would take a phone half a second.

use std::cell::Cell;
use std::rc::Rc;

use throughline_board::BoardView;
use throughline_core::html::{ViewProps, button, card, dom, flag, group, maybe, text};
use throughline_core::ui::Render;
use yew::prelude::*;

use crate::view::{NoBoard, PastGame};

/// As many as a phone shows.
const ROWS_IN_SIGHT: usize = 8;

#[component]
pub fn PastGames(ViewProps { view }: &ViewProps<Vec<PastGame>>) -> Html {
    // Counted afresh for each list.
    let frames = use_memo(Rc::clone(view), |_| Cell::new(0));
    let last_rows = use_mut_ref(Vec::new);
    let redraw = use_force_update();
    let frame = frames.get();
    let is_busy = frame <= view.len();
    use_effect(move || {
        if is_busy {
            dom::after_paint(move || {
                frames.set(frame + 1);
                redraw.force_update();
            });
        }
    });
    let row = |(index, game): (usize, &PastGame)| {
        // The rest stay as they were for one frame more.
        let kept = last_rows
            .borrow()
            .get(index)
            .filter(|_| frame == 0 && index >= ROWS_IN_SIGHT)
            .cloned();
        kept.unwrap_or_else(|| html! { <Row game={game.clone()} has_board={index + 1 < frame} /> })
    };
    let rows: Vec<Html> = view.iter().enumerate().map(row).collect();
    last_rows.replace(rows.clone());
    html! { <div class="rows" aria-busy={flag(is_busy)}>{ for rows }</div> }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    game: PastGame,
    has_board: bool,
}

#[component]
fn Row(RowProps { game, has_board }: &RowProps) -> Html {
    let result = html! {
        <>
            { text("span", "past-time", dom::local_time(game.ended_at)) }
            <span class="verdict" data-verdict={game.verdict}>{ &game.result }</span>
        </>
    };
    let mut shown = game.card.clone();
    if *has_board && let Ok(game) = game.line.parse() {
        shown.board = BoardView::picture(&game);
    }
    let opponent = maybe(game.opponent.as_ref().map(|opponent| button("icon-button", opponent)));
    group(
        "div",
        "past-row",
        [card("row-card past-game", &shown, result), opponent],
    )
}

impl Render for NoBoard {
    fn render(self: Rc<Self>) -> Html {
        Html::default()
    }
}

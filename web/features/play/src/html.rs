//! The markup of the picker, and of the form before a game.

use std::rc::Rc;

use throughline_core::html::{button, field_group, group, heading, maybe, mode_cards, picture, section, text};
use throughline_core::t;
use throughline_core::ui::Render;
use throughline_game::html::top_bar;
use yew::prelude::*;

use crate::modes::ModesView;
use crate::new_game::NewGameView;

impl Render for ModesView {
    fn render(self: Rc<Self>) -> Html {
        modes(&self)
    }
}

fn modes(view: &ModesView) -> Html {
    let shelves = view
        .shelves
        .iter()
        .map(|shelf| section(shelf.title.clone(), mode_cards(&shelf.cards)));
    group("div", "page", [heading(&t!("tab-modes"))].into_iter().chain(shelves))
}

impl Render for NewGameView {
    fn render(self: Rc<Self>) -> Html {
        new_game(&self)
    }
}

fn new_game(view: &NewGameView) -> Html {
    html! {
        <div class="new-game">
            { top_bar(&view.title, &view.subtitle) }
            <div class="new-game-preview">
                { picture(&view.board) }
                { text("p", "", &view.blurb) }
            </div>
            <div class="new-game-form">
                { for view.groups.iter().map(field_group) }
                { maybe(view.customise.as_ref().map(|customise| button("text-link", customise))) }
                { button("text-link", &view.analyse) }
            </div>
            { group("div", "new-game-start", [button("button", &view.start)]) }
        </div>
    }
}

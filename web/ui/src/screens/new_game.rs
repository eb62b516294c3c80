use throughline_app::view::NewGameView;
use yew::prelude::*;

use crate::parts::board::Picture;
use crate::parts::button::button;
use crate::parts::form::field_group;
use crate::parts::{group, maybe, text};

pub fn new_game(view: &NewGameView) -> Html {
    html! {
        <div class="new-game">
            { super::top_bar(&view.title, &view.subtitle) }
            <div class="new-game-preview">
                <span class="card-picture"><Picture view={view.board.clone()} /></span>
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

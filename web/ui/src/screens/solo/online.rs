//! The blocks that only online play's pages have.

use std::rc::Rc;

use throughline_app::online::Action;
use throughline_app::t;
use throughline_app::view::board::BoardView;
use throughline_app::view::solo::Rung;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::parts::board::Picture;
use crate::parts::{art, group, maybe, text};
use crate::runtime::send;

pub fn code_entry(error: Option<&str>) -> Html {
    let onsubmit = |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(Some(input)) = event.target_unchecked_into::<Element>().query_selector("input") {
            send(Action::Join(wasm_bindgen::JsCast::unchecked_into::<HtmlInputElement>(input).value()).into());
        }
    };
    html! {
        <form class="code-entry" {onsubmit}>
            <input
                class="text-input"
                dir="ltr"
                autocapitalize="characters"
                autocomplete="off"
                spellcheck="false"
                placeholder={t!("live-code")}
                aria-label={t!("live-code")}
            />
            <button type="submit" class="button">{ t!("live-join") }</button>
            { maybe(error.map(warning)) }
        </form>
    }
}

pub fn warning(words: &str) -> Html {
    html! { <p class="form-error" role="alert">{ words }</p> }
}

pub fn waiting(board: Option<&Rc<BoardView>>, status: &str) -> Html {
    let picture = board.map(|board| html! { <span class="card-picture"><Picture view={Rc::clone(board)} /></span> });
    let dots = group("span", "dots", [0; 3].map(|_| text("span", "", "")));
    group("div", "waiting", [maybe(picture), html! { <p role="status">{ status }</p> }, dots])
}

pub fn ladder(rungs: &[Rung]) -> Html {
    let rung = |rung: &Rung| {
        let words =
            group("span", "card-words", [text("bdi", "rung-name", &rung.name), text("span", "card-text", &rung.tier)]);
        let parts =
            [text("span", "rung-rank", &rung.rank), art("avatar", rung.avatar), words, text("b", "", &rung.rating)];
        group("li", if rung.is_own { "rung own" } else { "rung" }, parts)
    };
    group("ul", "ladder", rungs.iter().map(rung))
}

//! The parts of a sheet that take secrets in and give them out.

use throughline_app::account::Action;
use throughline_app::view::{BlankView, Button, CodesView, FormView, Tone};
use throughline_app::{Input, t};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::button::{button, buttons};
use super::{group, maybe, text};
use crate::runtime::send;

/// What is typed stays in the inputs until it is sent, so the app's state never holds a password.
pub fn form(view: &FormView, other_buttons: &[Button]) -> Html {
    let (form, can_send) = (view.form.clone(), view.submit.input.is_some());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let (Ok(inputs), true) = (
            event.target_unchecked_into::<Element>().query_selector_all("input"),
            can_send,
        ) {
            let inputs =
                (0..inputs.length()).filter_map(|index| inputs.get(index)?.dyn_into::<HtmlInputElement>().ok());
            send(Input::Account(Action::Submit(
                form.clone(),
                inputs.map(|input| input.value()).collect(),
            )));
        }
    };
    let class = if view.submit.tone == Tone::Danger {
        "button danger"
    } else {
        "button primary"
    };
    html! {
        <form class="sheet-form" {onsubmit}>
            { view.blanks.iter().map(blank).collect::<Html>() }
            { maybe(view.error.as_ref().map(|error| html! { <p class="form-error" role="alert">{ error }</p> })) }
            { maybe(view.other_way.as_ref().map(|other| button("text-link", other))) }
            <div class="sheet-buttons">
                { buttons("button", other_buttons) }
                <button type="submit" {class} aria-disabled={(!can_send).then_some("true")}>{ &view.submit.label }</button>
            </div>
        </form>
    }
}

fn blank(view: &BlankView) -> Html {
    let (kind, autocomplete) = view.kind;
    // Yew would put a `value` back at every redraw; a default value yields to what is typed.
    let input = html! {
        <input
            class="text-input"
            type={kind}
            ~defaultValue={view.initial.clone()}
            required=true
            dir="auto"
            autocapitalize="none"
            spellcheck="false"
            aria-label={view.label.clone()}
            {autocomplete}
        />
    };
    let hint = maybe(view.hint.as_ref().map(|hint| text("span", "field-hint", hint)));
    group(
        "label",
        "blank",
        [text("span", "field-label", &view.label), input, hint],
    )
}

pub fn codes(view: &CodesView) -> Html {
    let qr = view.qr.as_ref().map(|(path, side)| {
        // A scanner needs a clear border four modules wide.
        let frame = format!("-4 -4 {0} {0}", side + 8);
        html! { <svg class="qr" viewBox={frame} role="img" aria-label={t!("link-qr")}><path d={path.clone()} /></svg> }
    });
    group(
        "div",
        "secrets",
        [
            maybe(qr),
            group("ul", "codes", view.codes.iter().map(|code| text("li", "", code))),
        ],
    )
}

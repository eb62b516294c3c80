//! The markup of the account screen and its forms.

mod profile;

use std::rc::Rc;

use throughline_core::html::{button, buttons, dom, group, heading, icon, loading, maybe, send, text};
use throughline_core::t;
use throughline_core::ui::{Render, SyncStatus, Tone};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::Action;
use crate::sheets::{FormFieldView, FormView};
use crate::view::{AccountView, DeviceView, Section};

impl Render for AccountView {
    fn render(self: Rc<Self>) -> Html {
        account(&self)
    }
}

fn account(view: &AccountView) -> Html {
    if view.is_loading {
        return group("div", "page narrow", [heading(&t!("account-title")), loading()]);
    }
    let SyncStatus {
        state,
        button: status,
        percent,
    } = &view.status;
    let section = |section: &Section| {
        group(
            "section",
            "",
            [
                text("h2", "section-title", &section.title),
                group("div", "panel", [buttons("row-button", &section.rows)]),
            ],
        )
    };
    html! {
        <div class="page narrow">
            { heading(&t!("account-title")) }
            <section class="account-card">
                <h2 dir="auto">{ &view.heading }</h2>
                <p class="sync-status" role="status" data-sync={*state}>{ maybe(status.icon.map(icon)) }{ &status.label }</p>
                if let Some(percent) = percent {
                    <progress max="100" value={percent.to_string()} aria-label={status.label.clone()} />
                }
                { text("p", "card-text", &view.explanation) }
                { group("div", "sheet-buttons", [buttons("button", &view.main_actions)]) }
            </section>
            { view.sections.iter().map(section).collect::<Html>() }
            // Last, since it arrives late and must move no button.
            if !view.devices.is_empty() {
                <section>
                    { text("h2", "section-title", t!("account-devices")) }
                    { group("ul", "panel devices", view.devices.iter().map(device)) }
                </section>
            }
        </div>
    }
}

fn device(view: &DeviceView) -> Html {
    let seen = view.seen_at.map_or_else(
        || t!("device-this"),
        |wall| t!("device-seen", time = dom::local_time(wall)),
    );
    let sign_out = maybe(view.sign_out.as_ref().map(|sign_out| button("text-link", sign_out)));
    group(
        "li",
        "field",
        [
            text("bdi", "field-label", &view.label),
            group("span", "", [sign_out]),
            text("span", "field-hint", seen),
        ],
    )
}

impl Render for FormView {
    fn render(self: Rc<Self>) -> Html {
        form(&self)
    }
}

/// What is typed stays in the inputs until it is sent, so the app's state never holds a password.
fn form(view: &FormView) -> Html {
    let form = view.form.clone();
    let can_send = view.submit.input.is_some();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let (Ok(inputs), true) = (
            event.target_unchecked_into::<Element>().query_selector_all("input"),
            can_send,
        ) {
            let inputs =
                (0..inputs.length()).filter_map(|index| inputs.get(index)?.dyn_into::<HtmlInputElement>().ok());
            send(Action::Submit(
                form.clone(),
                inputs.map(|input| input.value()).collect(),
            ));
        }
    };
    let class = if view.submit.tone == Tone::Danger {
        "button danger"
    } else {
        "button primary"
    };
    html! {
        <form class="sheet-form" {onsubmit}>
            { view.fields.iter().map(form_field).collect::<Html>() }
            { maybe(view.error.as_ref().map(|error| html! { <p class="form-error" role="alert">{ error }</p> })) }
            { maybe(view.other_way.as_ref().map(|other| button("text-link", other))) }
            <div class="sheet-buttons">
                { button("button", &view.cancel) }
                <button type="submit" {class} aria-disabled={(!can_send).then_some("true")}>{ &view.submit.label }</button>
            </div>
        </form>
    }
}

fn form_field(view: &FormFieldView) -> Html {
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

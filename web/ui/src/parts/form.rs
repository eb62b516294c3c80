//! Groups of fields.

use throughline_app::view::{Control, Field, Group};
use throughline_app::{Input, MAX_NAME_CHARS};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::button::{button, buttons};
use super::{flag, group, text};
use crate::runtime::{send, sending};

pub fn field_group(view: &Group) -> Html {
    let fields =
        view.fields.iter().map(|field| html! { <FieldRow key={field.label.as_str()} field={field.clone()} /> });
    group("section", "field-group", [text("h2", "section-title", &view.title), group("div", "panel", fields)])
}

#[derive(Properties, PartialEq)]
struct Props {
    field: Field,
}

/// A component, so that a change elsewhere on the screen does not reset text that is being typed.
#[component]
fn FieldRow(Props { field }: &Props) -> Html {
    let label = field.label.clone();
    let choices = |class: &'static str, inner: Html| html! { <div {class} role="group" aria-label={label.clone()}>{ inner }</div> };
    let (form, control) = match &field.control {
        Control::Segments(options) => ("field stacked", choices("segments", buttons("segment", options))),
        Control::Chips(options) => ("field stacked", choices("chips", buttons("chip", options))),
        Control::Portraits(options) => ("field stacked", choices("portraits", buttons("portrait", options))),
        Control::Stepper { value, less, more } => {
            let value = html! { <span class="stepper-value" aria-live="polite">{ value }</span> };
            (
                "field",
                choices(
                    "stepper",
                    [button("icon-button", less), value, button("icon-button", more)].into_iter().collect(),
                ),
            )
        }
        Control::Switch { is_on, flip } => {
            let switch = html! {
                <button
                    type="button"
                    class="switch"
                    role="switch"
                    aria-label={label}
                    aria-checked={flag(*is_on)}
                    aria-disabled={flip.is_none().then_some("true")}
                    onclick={sending(flip.clone())}
                />
            };
            ("field", switch)
        }
        &Control::Text { preference, ref value, ref placeholder } => {
            let onchange = move |event: Event| {
                send(Input::Set(preference, event.target_unchecked_into::<HtmlInputElement>().value()));
            };
            let input = html! {
                <input
                    class="text-input"
                    aria-label={label}
                    value={value.clone()}
                    placeholder={placeholder.clone()}
                    maxlength={MAX_NAME_CHARS.to_string()}
                    dir="auto"
                    autocomplete="off"
                    enterkeyhint="done"
                    {onchange}
                />
            };
            ("field", input)
        }
    };
    let hint = field.hint.as_ref().map(|hint| text("span", "field-hint", hint));
    group("div", form, [text("span", "field-label", &field.label), control, hint.unwrap_or_default()])
}

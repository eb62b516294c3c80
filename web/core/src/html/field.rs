//! Groups of fields.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{button, buttons, flag, group, picture, pressable, send, sending, text};
use crate::ui::{Button, Control, Field, Group, Widget};
use crate::{Input, MAX_NAME_CHARS, Preference};

pub fn field_group(view: &Group) -> Html {
    let fields = view.fields.iter().map(field);
    group(
        "section",
        "field-group",
        [text("h2", "section-title", &view.title), group("div", "panel", fields)],
    )
}

pub fn field(field: &Field) -> Html {
    html! { <FieldRow key={field.key.unwrap_or(&field.label)} field={field.clone()} /> }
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
        Control::Swatches { board, styles } => (
            "field stacked",
            choices(
                "swatches",
                styles
                    .iter()
                    .map(|(style, button)| swatch(style, button, board))
                    .collect(),
            ),
        ),
        &Control::Slider {
            preference,
            percent,
            ref spoken,
        } => {
            let slider = html! {
                <input
                    class="slider"
                    type="range"
                    step="10"
                    aria-label={label}
                    aria-valuetext={spoken.clone()}
                    value={percent.to_string()}
                    onchange={setting(preference)}
                />
            };
            ("field stacked", slider)
        }
        Control::Stepper { value, less, more } => {
            let value = html! { <span class="stepper-value" aria-live="polite">{ value }</span> };
            (
                "field",
                choices(
                    "stepper",
                    [button("icon-button", less), value, button("icon-button", more)]
                        .into_iter()
                        .collect(),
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
        &Control::Text {
            preference,
            ref value,
            ref placeholder,
        } => {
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
                    onchange={setting(preference)}
                />
            };
            ("field", input)
        }
    };
    let hint = field.hint.as_ref().map(|hint| text("span", "field-hint", hint));
    group(
        "div",
        form,
        [
            text("span", "field-label", &field.label),
            control,
            hint.unwrap_or_default(),
        ],
    )
}

fn setting(preference: Preference) -> Callback<Event> {
    Callback::from(move |event: Event| {
        send(Input::Set(
            preference,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        ))
    })
}

fn swatch(style: &'static str, button: &Button, board: &Widget) -> Html {
    let scene = html! {
        <span class="swatch-scene" data-style={style}>
            { picture(board) }
            { text("span", "label", &button.label) }
        </span>
    };
    pressable("swatch".into(), button.input.as_ref(), button.is_chosen, scene)
}

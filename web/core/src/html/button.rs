//! Everything that can be pressed.

use yew::prelude::*;

use super::{art, flag, icon, send, sending, text};
use crate::Input;
use crate::ui::{Button, Tone};

/// A link if it leads to a route, so that it can be opened in a new tab; otherwise a button.
pub fn pressable(class: Classes, input: Option<&Input>, is_chosen: Option<bool>, content: Html) -> Html {
    let Some(input @ Input::Go(route)) = input else {
        // A disabled button would drop the focus; this one keeps it, and does nothing.
        let disabled = input.is_none().then_some("true");
        let onclick = sending(input.cloned());
        return html! {
            <button type="button" {class} aria-disabled={disabled} aria-pressed={is_chosen.map(flag)} {onclick}>
                { content }
            </button>
        };
    };
    let href = format!("./{}", route.url());
    let input = input.clone();
    let onclick = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            send(input.clone());
        }
    };
    html! {
        <a {class} {href} aria-current={(is_chosen == Some(true)).then_some("page")} {onclick}>{ content }</a>
    }
}

/// `class` picks the button's form. With `icon-button`, the label is there for screen readers only.
pub fn button(class: &'static str, button: &Button) -> Html {
    let tone = match button.tone {
        Tone::Plain => None,
        Tone::Primary => Some("primary"),
        Tone::Danger => Some("danger"),
    };
    let content = [
        button.icon.map(icon),
        button.art.as_deref().map(|name| art("art", name)),
        Some(html! { <span class="label" lang={button.language}>{ &button.label }</span> }),
        button.detail.as_ref().map(|detail| text("span", "detail", detail)),
        button
            .key
            .map(|key| html! { <kbd data-key={key} aria-hidden="true" /> }),
    ];
    let class = classes!(class, tone, button.repeats.then_some("repeats"));
    pressable(
        class,
        button.input.as_ref(),
        button.is_chosen,
        content.into_iter().flatten().collect(),
    )
}

pub fn buttons(class: &'static str, all: &[Button]) -> Html {
    all.iter().map(|one| button(class, one)).collect()
}

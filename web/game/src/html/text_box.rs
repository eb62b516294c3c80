//! A field for a name, a search or a comment.

use std::rc::Rc;

use throughline_core::html::{ViewProps, buttons, group, maybe, send};
use throughline_core::ui::Render;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::library::{TextBox, Typed};

impl Render for TextBox {
    fn render(self: Rc<Self>) -> Html {
        html! { <Field view={self} /> }
    }
}

#[component]
fn Field(ViewProps { view }: &ViewProps<TextBox>) -> Html {
    let (field, is_multiline) = (use_node_ref(), view.is_multiline);
    // Only once, so that no drawing can undo a keystroke.
    let first_text = view.text.clone();
    use_effect_with(field.clone(), move |field| {
        if is_multiline {
            field
                .cast::<HtmlTextAreaElement>()
                .inspect(|area| area.set_value(&first_text));
        } else {
            field
                .cast::<HtmlInputElement>()
                .inspect(|line| line.set_value(&first_text));
        }
    });
    let oninput = move |event: InputEvent| {
        send(Typed(if is_multiline {
            event.target_unchecked_into::<HtmlTextAreaElement>().value()
        } else {
            event.target_unchecked_into::<HtmlInputElement>().value()
        }));
    };
    let entered = view.buttons.last().and_then(|button| button.input.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        entered.iter().cloned().for_each(send);
    };
    let (label, most) = (view.label.clone(), view.most_chars.to_string());
    html! {
        <form class="text-box" {onsubmit}>
            if is_multiline {
                <textarea ref={field} rows="5" dir="auto" aria-label={label} maxlength={most} {oninput} />
            } else {
                <input ref={field} dir="auto" aria-label={label.clone()} placeholder={label} maxlength={most} {oninput} />
            }
            { maybe((!view.buttons.is_empty()).then(|| group("div", "sheet-buttons", [buttons("button", &view.buttons)]))) }
        </form>
    }
}

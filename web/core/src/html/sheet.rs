//! The one dialog. The browser makes the page behind it inert, and restores the focus when it closes.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{buttons, field, group, icon, maybe, send, text};
use crate::ui::{CodesView, Paragraph, SheetView};
use crate::{Input, t};

const STOPS: &str = "button, input, textarea, [tabindex]";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: Option<Rc<SheetView>>,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(
        (props.view.as_ref().map(|view| view.title.clone()), node.clone()),
        |(title, node)| {
            match node.cast::<HtmlDialogElement>() {
                // One sheet has taken another's place, and with it whatever had the focus.
                Some(dialog) if title.is_some() && dialog.open() => {
                    let first = dialog.query_selector(STOPS).ok().flatten();
                    drop(first.map(|first| first.unchecked_into::<HtmlElement>().focus()));
                }
                Some(dialog) if title.is_some() => drop(dialog.show_modal()),
                Some(dialog) => dialog.close(),
                None => {}
            }
        },
    );
    let oncancel = |event: Event| {
        event.prevent_default();
        send(Input::CloseSheet);
    };
    // The content covers the whole dialog, so a click on the dialog itself is on its backdrop.
    let needs_answer = props.view.as_ref().is_some_and(|view| view.needs_answer);
    let onclick = move |event: MouseEvent| {
        if !needs_answer
            && event
                .target()
                .is_some_and(|target| target.has_type::<HtmlDialogElement>())
        {
            send(Input::CloseSheet);
        }
    };
    let onkeydown = {
        let node = node.clone();
        move |event: KeyboardEvent| wrap_tab(&node, &event).unwrap_or_default()
    };
    let class = classes!(
        "sheet",
        props
            .view
            .as_ref()
            .filter(|view| view.is_upside_down)
            .map(|_| "upside-down")
    );
    html! {
        <dialog ref={node} {class} aria-labelledby="sheet-title" {oncancel} {onclick} {onkeydown}>
            if let Some(view) = &props.view {
                <><div class="sheet-content" key={view.title.as_str()}>
                    <h2 id="sheet-title">{ &view.title }</h2>
                    <div class="sheet-text" tabindex={(view.paragraphs.len() > 1).then_some("0")}>
                        { for view.paragraphs.iter().map(paragraph) }
                    </div>
                    { maybe((!view.rows.is_empty()).then(|| group("div", "", [buttons("row-button", &view.rows)]))) }
                    { maybe((!view.fields.is_empty()).then(|| group("div", "", view.fields.iter().map(field)))) }
                    { maybe(view.codes.as_ref().map(codes)) }
                    if let Some(form) = &view.form {
                        { form.render() }
                    } else {
                        { group("div", "sheet-buttons", [buttons("button", &view.buttons)]) }
                    }
                </div></>
            }
        </dialog>
    }
}

fn paragraph(view: &Paragraph) -> Html {
    let parts = [
        view.icon.map(icon),
        view.heading.as_ref().map(|heading| text("h3", "", heading)),
        Some(text("p", "", &view.text)),
    ];
    group(
        "div",
        if view.icon.is_some() { "passage step" } else { "passage" },
        parts.into_iter().flatten(),
    )
}

/// Keeps Tab inside the dialog, where the browser would let it out to the toolbar.
fn wrap_tab(node: &NodeRef, event: &KeyboardEvent) -> Option<()> {
    let stops = node
        .cast::<HtmlElement>()
        .filter(|_| event.key() == "Tab")?
        .query_selector_all(STOPS)
        .ok()?;
    let first = stops.get(0)?;
    let last = stops.get(stops.length() - 1)?;
    let (edge, other_end) = if event.shift_key() {
        (first, last)
    } else {
        (last, first)
    };
    if edge.is_same_node(event.target()?.dyn_ref()) {
        event.prevent_default();
        other_end.dyn_ref::<HtmlElement>()?.focus().ok()?;
    }
    Some(())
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

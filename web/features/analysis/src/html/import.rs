//! The import screen's markup.

use std::rc::Rc;

use throughline_core::html::{ViewProps, button, card, group, heading, maybe, send, text};
use throughline_core::t;
use throughline_core::ui::Render;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::import::{ImportAction, ImportView};

impl Render for ImportView {
    fn render(self: Rc<Self>) -> Html {
        html! { <Import view={self} /> }
    }
}

#[component]
fn Import(ViewProps { view }: &ViewProps<ImportView>) -> Html {
    let field = use_node_ref();
    let onsubmit = {
        let field = field.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            if let Some(field) = field.cast::<HtmlTextAreaElement>() {
                send(ImportAction::Paste(field.value()));
            }
        }
    };
    html! {
        <div class="page narrow">
            { heading(&t!("record-title")) }
            <form class="panel import-form" {onsubmit}>
                { text("p", "field-hint", &view.text) }
                <textarea ref={field} rows="5" dir="ltr" aria-label={t!("record-paste")} spellcheck="false" autocapitalize="none" />
                <div class="sheet-buttons">
                    { button("button", &view.choose) }
                    <button class="button primary">{ t!("record-read") }</button>
                </div>
            </form>
            <p class={classes!("import-outcome", view.has_failed.then_some("refusal"))} role="status">{ &view.outcome }</p>
            { group("div", "rows", view.games.iter().map(|game| card("row-card", game, Html::default()))) }
            { maybe(view.more.as_ref().map(|more| button("button", more))) }
        </div>
    }
}

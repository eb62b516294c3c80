//! The markup of the library's cards, and of the import screen.

use std::rc::Rc;

use throughline_core::html::{ViewProps, button, buttons, card, group, heading, maybe, meter, send, text};
use throughline_core::t;
use throughline_core::ui::{Button, Card, Render};
use throughline_game::html::WithPreview;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::import::{ImportAction, ImportView};
use crate::view::Cards;

impl Render for Cards {
    fn render(self: Rc<Self>) -> Html {
        let on_shelf = |(one, _): &(Card, Vec<Button>)| card("mode-card", one, Html::default());
        let in_row = |(one, beside): &(Card, Vec<Button>)| {
            group(
                "div",
                "library-row",
                [card("row-card", one, Html::default()), buttons("icon-button", beside)],
            )
        };
        if self.is_shelf {
            group("div", "mode-cards library-shelf", self.items.iter().map(on_shelf))
        } else if self.has_preview {
            let cards = Vec::from_iter(self.items.iter().map(|(one, _)| one.clone()));
            html! { <WithPreview {cards}>{ group("div", "rows", self.items.iter().map(in_row)) }</WithPreview> }
        } else {
            group("div", "rows", self.items.iter().map(in_row))
        }
    }
}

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
    let list = |class, lines: &[String]| {
        maybe((!lines.is_empty()).then(|| group("ul", class, lines.iter().map(|line| text("li", "", line)))))
    };
    html! {
        <div class="page narrow">
            { heading(&t!("record-title")) }
            <div class="import-news">
                { maybe(view.progress.as_ref().map(|progress| group("div", "import-progress", [meter(progress)]))) }
                <div class="import-result">
                    <p class={classes!("import-outcome", view.has_failed.then_some("refusal"))} role="status">{ &view.outcome }</p>
                    { maybe(view.open.as_ref().map(|open| button("button", open))) }
                </div>
                { list("import-notes", &view.notes) }
                { maybe((!view.faults.is_empty()).then(|| text("h2", "section-title", t!("record-left-out")))) }
                { list("import-notes", &view.faults) }
            </div>
            <form class="panel import-form" {onsubmit}>
                { text("p", "field-hint", &view.text) }
                <textarea ref={field} rows="4" dir="ltr" aria-label={t!("record-paste")} spellcheck="false" autocapitalize="none" />
                <div class="sheet-buttons">
                    { button("button", &view.choose) }
                    <button class="button primary">{ t!("record-read") }</button>
                </div>
            </form>
        </div>
    }
}

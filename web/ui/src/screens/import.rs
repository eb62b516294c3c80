use throughline_app::view::ImportView;
use throughline_app::{Input, t};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::parts::button::button;
use crate::parts::card::card;
use crate::parts::{ViewProps, group, heading, maybe, text};
use crate::runtime::send;

#[component]
pub fn Import(ViewProps { view }: &ViewProps<ImportView>) -> Html {
    let field = use_node_ref();
    let onsubmit = {
        let field = field.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            field
                .cast::<HtmlTextAreaElement>()
                .into_iter()
                .for_each(|field| send(Input::Import(field.value().into_bytes())));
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

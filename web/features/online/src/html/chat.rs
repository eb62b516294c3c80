//! A conversation's markup.

use std::rc::Rc;

use throughline_core::html::{buttons, dom, group, icon, maybe, send, text, warning};
use throughline_core::ui::Render;
use throughline_core::{Icon, t};
use throughline_protocol::chat::MAX_MESSAGE_CHARS;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::Action;
use crate::view::{Bubble, ChatView};

fn bubble((place, view): (usize, &Bubble)) -> Html {
    let speaker = if view.kind == "theirs" {
        "chat-they-said"
    } else {
        "chat-you-said"
    };
    html! {
        <div key={place} class="said" data-kind={view.kind}>
            { maybe(view.at.map(|at| text("time", "", dom::local_time(at)))) }
            { text("span", "spoken", t!(speaker)) }
            <p dir="auto">{ &view.text }</p>
        </div>
    }
}

fn say(event: SubmitEvent) {
    event.prevent_default();
    if let Ok(Some(field)) = event.target_unchecked_into::<Element>().query_selector("input") {
        let field: HtmlInputElement = field.unchecked_into();
        send(Action::Say(field.value()));
        field.set_value("");
    }
}

impl Render for ChatView {
    fn render(self: Rc<Self>) -> Html {
        let log = html! {
            <div class="chat-log" role="log" tabindex="0" aria-label={t!("chats")}>
                { group("div", "", self.bubbles.iter().enumerate().map(bubble)) }
            </div>
        };
        let field = self.can_send.then(|| html! {
            <form class="chat-entry" onsubmit={say}>
                <input class="text-input" dir="auto" autocomplete="off" enterkeyhint="send" maxlength={MAX_MESSAGE_CHARS.to_string()}
                    placeholder={t!("chat-write")} aria-label={t!("chat-write")} />
                <button type="submit" class="button primary" aria-label={t!("chat-send")}>{ icon(Icon::Send) }</button>
            </form>
        });
        let parts = [
            log,
            maybe((!self.note.is_empty()).then(|| text("p", "field-hint", &self.note))),
            maybe(self.error.as_deref().map(warning)),
            maybe(field),
            group("div", "chips", [buttons("chip", &self.buttons)]),
        ];
        group("div", "chat", parts)
    }
}

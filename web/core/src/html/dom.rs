//! The little of the browser that a view may use directly.

use std::cell::{Cell, RefCell};

use gloo::utils::{document, document_element, window};
use js_sys::{Date, Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::Callback;

use crate::Input;
use crate::ui::Widget;

thread_local! {
    static SEND: Cell<fn(Input)> = const { Cell::new(drop) };
    static LATEST_CONTENT: RefCell<Option<Widget>> = const { RefCell::new(None) };
}

/// The shell says where inputs go.
pub fn connect(send: fn(Input)) {
    SEND.set(send);
}

pub fn send(input: impl Into<Input>) {
    SEND.get()(input.into());
}

/// A listener that sends this input, if there is one.
pub fn sending<Event>(input: impl Into<Option<Input>>) -> Callback<Event> {
    let input = input.into();
    Callback::from(move |_| {
        if let Some(input) = &input {
            send(input.clone());
        }
    })
}

pub fn set_latest_content(content: Widget) {
    LATEST_CONTENT.set(Some(content));
}

/// The open screen's content, which Yew may not have drawn yet.
pub fn latest_content() -> Option<Widget> {
    LATEST_CONTENT.with_borrow(Clone::clone)
}

/// The address of one of this build's files, from the root.
pub fn asset(path: &str) -> String {
    document_element().get_attribute("data-assets").unwrap_or_default() + path
}

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn steady_time() -> u64 {
    window().performance().map_or(0.0, |performance| performance.now()) as u64
}

/// A moment as the page's language writes it.
pub fn local_time(wall: u64) -> String {
    let options = Object::new();
    for (name, value) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    let language = document_element().get_attribute("lang").unwrap_or_default();
    Date::new(&(wall as f64).into())
        .to_locale_string(&language, &options)
        .into()
}

//! Small helpers for talking to JavaScript.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Listens for as long as the page lives.
pub fn on(target: &web_sys::EventTarget, event: &'static str, listener: impl FnMut(&web_sys::Event) + 'static) {
    gloo::events::EventListener::new(target, event, listener).forget();
}

/// A method that not every browser has.
pub fn call(owner: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    field(owner, method)?.dyn_into::<Function>()?.call1(owner, argument)
}

pub fn field(owner: &JsValue, name: &str) -> Result<JsValue, JsValue> {
    Reflect::get(owner, &name.into())
}

/// What a call's promise comes to.
pub async fn settled(promise: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::from(promise?)).await
}

/// For what may fail and is no news, such as looking for an update offline.
pub fn ignore_failure(promise: Result<Promise, JsValue>) {
    if let Ok(promise) = promise {
        spawn_local(async move { drop(JsFuture::from(promise).await) });
    }
}

//! The message loop that both Web Workers share.

use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use serde::Serialize;
use serde::de::DeserializeOwned;
use throughline_protocol::FromWorker;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post<T: Serialize>(message: &FromWorker<T>) {
    if let Ok(text) = serde_json::to_string(message) {
        // This fails only when the page is gone, and then there is nobody to tell.
        let _ = scope().post_message(&text.into());
    }
}

/// Tells the page that the worker is ready, and returns its requests. A panic is reported to the page too.
pub fn listen<Request: DeserializeOwned + 'static>() -> UnboundedReceiver<Request> {
    std::panic::set_hook(Box::new(|panic| post::<()>(&FromWorker::Panicked(panic.to_string()))));
    let (sender, receiver) = unbounded();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let text = event.data().as_string().unwrap_or_default();
        let request = serde_json::from_str(&text).expect("the page and its workers come from one build");
        let _ = sender.unbounded_send(request);
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post::<()>(&FromWorker::Ready);
    receiver
}

pub fn reply(reply: impl Serialize) {
    post(&FromWorker::Reply(reply));
}

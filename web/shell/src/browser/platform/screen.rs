//! Keeps the screen from sleeping, where the browser can.

use std::cell::Cell;

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::browser::js::{call, field, ignore_failure};

thread_local! {
    /// Still a promise, so that a lock that is granted late is released too.
    static LOCK: Cell<Option<JsValue>> = const { Cell::new(None) };
}

/// The browser drops the lock of a hidden page, so it has to be asked for again when the page returns.
pub fn keep_awake(is_wanted: bool) {
    let request = || call(&field(&window().navigator(), "wakeLock")?, "request", &"screen".into());
    let lock = is_wanted.then(request).and_then(Result::ok);
    // A phone that is low on power refuses, which is no news.
    ignore_failure(lock.clone().map(Promise::from).ok_or(JsValue::NULL));
    if let Some(earlier) = LOCK.replace(lock) {
        spawn_local(async move {
            let _ = JsFuture::from(Promise::from(earlier))
                .await
                .map(|lock| call(&lock, "release", &JsValue::NULL));
        });
    }
}

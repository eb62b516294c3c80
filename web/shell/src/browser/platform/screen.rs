//! Keeps the screen from sleeping, where the browser can.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::browser::js::{call, field, settled};

thread_local! {
    /// There while a lock is wanted. Safari gives its first lock only after a touch, and any system may take one back.
    static RETRY: RefCell<Option<EventListener>> = const { RefCell::new(None) };
    static LOCK: RefCell<Option<JsValue>> = const { RefCell::new(None) };
    static IS_ASKING: Cell<bool> = const { Cell::new(false) };
}

/// The browser drops the lock of a hidden page, so it has to be asked for again when the page returns.
pub fn keep_awake(is_wanted: bool) {
    RETRY.set(is_wanted.then(|| EventListener::new(&window(), "pointerup", |_| acquire())));
    if is_wanted { acquire() } else { release() }
}

fn acquire() {
    let is_live = |lock: &JsValue| field(lock, "released").is_ok_and(|is_released| is_released.is_falsy());
    if LOCK.with_borrow(|lock| lock.as_ref().is_some_and(is_live)) || IS_ASKING.replace(true) {
        return;
    }
    let request = field(&window().navigator(), "wakeLock").and_then(|locks| call(&locks, "request", &"screen".into()));
    spawn_local(async move {
        // A phone that is low on power refuses, which is no news.
        LOCK.set(settled(request).await.ok());
        IS_ASKING.set(false);
        if RETRY.with_borrow(Option::is_none) {
            release();
        }
    });
}

fn release() {
    if let Some(lock) = LOCK.take() {
        let _ = call(&lock, "release", &JsValue::NULL);
    }
}

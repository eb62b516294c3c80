//! Links out of the app, and what the system opens it with. The manifest has a link navigate the installed app's window,
//! so one arrives as any address does.

use gloo::utils::window;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use crate::browser::js::{call, field};
use crate::browser::page;

/// The address to give others for a path from the site's root.
pub fn address_of(path: &str) -> String {
    page::root() + path
}

/// Only some browsers open files with an installed app.
pub fn on_launch_with_file(open: fn(File)) {
    let first_file = async |launch: JsValue| {
        let handle = field(&launch, "files")?.dyn_into::<Array>()?.get(0);
        JsFuture::from(Promise::from(call(&handle, "getFile", &JsValue::NULL)?))
            .await?
            .dyn_into::<File>()
    };
    let consumer = Closure::<dyn Fn(JsValue)>::new(move |launch| {
        spawn_local(async move {
            if let Ok(file) = first_file(launch).await {
                open(file);
            }
        });
    });
    let _ = field(&window(), "launchQueue").map(|queue| call(&queue, "setConsumer", &consumer.into_js_value()));
}

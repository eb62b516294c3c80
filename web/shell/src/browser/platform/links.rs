//! Links out of the app, and what the system opens it with. The manifest has a link navigate the installed app's window,
//! so one arrives as any address does.

use gloo::utils::window;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, FormData};

use crate::browser::js::{call, field, settled};
use crate::browser::page;

/// The address to give others for a path from the site's root.
pub fn address_of(path: &str) -> String {
    page::root() + path
}

/// Only some browsers open files with an installed app.
pub fn on_launch_with_files(open: fn(Vec<File>)) {
    let consumer = Closure::<dyn Fn(JsValue)>::new(move |launch| {
        spawn_local(async move {
            let mut files = Vec::new();
            for handle in field(&launch, "files")
                .ok()
                .and_then(|all| all.dyn_into::<Array>().ok())
                .unwrap_or_default()
            {
                files.extend(settled(call(&handle, "getFile", &JsValue::NULL)).await.map(File::from));
            }
            open(files);
        });
    });
    let _ = field(&window(), "launchQueue").map(|queue| call(&queue, "setConsumer", &consumer.into_js_value()));
}

/// The service worker keeps what the share sheet has sent in a cache, and opens `import?shared`.
pub fn on_launch_with_share(open: fn(Vec<File>)) {
    if window().location().search().is_ok_and(|query| query == "?shared") {
        spawn_local(async move { take_share().await.into_iter().for_each(open) });
    }
}

async fn take_share() -> Result<Vec<File>, JsValue> {
    let (caches, name) = (field(&window(), "caches")?, JsValue::from(address_of("shared")));
    let response = settled(call(&caches, "match", &name)).await?;
    let form = FormData::from(settled(call(&response, "formData", &JsValue::NULL)).await?);
    settled(call(&caches, "delete", &name)).await?;
    let mut files = Vec::from_iter(
        form.get_all("records")
            .into_iter()
            .filter_map(|file| file.dyn_into::<File>().ok()),
    );
    // A form with no file has an empty one in its place.
    files.retain(|file| file.size() > 0.0);
    // Apps put a link, or a game's moves, in either field.
    let words = ["url", "text"]
        .into_iter()
        .filter_map(|name| form.get(name).as_string())
        .find(|words| !words.is_empty());
    match words.filter(|_| files.is_empty()) {
        Some(words) => Ok(vec![File::new_with_str_sequence(&Array::of1(&words.into()), "")?]),
        None => Ok(files),
    }
}

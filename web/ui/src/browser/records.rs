//! Game records that are chosen, dropped on the page, or opened with the installed app.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use js_sys::Uint8Array;
use throughline_app::{Input, MAX_RECORD_BYTES};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DragEvent, File};

use crate::runtime::send;

/// Reads one byte past the limit, which is enough to refuse a file of any size. One that cannot be read counts as empty.
pub fn import(file: File) {
    spawn_local(async move {
        let read = async {
            JsFuture::from(
                file.slice_with_i32_and_i32(0, MAX_RECORD_BYTES as i32 + 1)?
                    .array_buffer(),
            )
            .await
        };
        send(Input::Import(
            read.await
                .map(|buffer| Uint8Array::new(&buffer).to_vec())
                .unwrap_or_default(),
        ));
    });
}

pub fn listen() {
    for name in ["dragover", "drop"] {
        let on_drag = move |event: &web_sys::Event| {
            let transfer = event.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer);
            if let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0)) {
                event.prevent_default();
                transfer
                    .files()
                    .and_then(|files| files.get(0))
                    .filter(|_| name == "drop")
                    .into_iter()
                    .for_each(import);
            }
        };
        EventListener::new_with_options(&window(), name, EventListenerOptions::enable_prevent_default(), on_drag)
            .forget();
    }
    crate::platform::hear_launches(import);
}

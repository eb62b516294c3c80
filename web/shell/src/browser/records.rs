//! Game records that are chosen, dropped on the page, or opened with the installed app.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use js_sys::Promise;
use throughline_records::{ImportErrorKind, MAX_BYTES, declared_charset};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DragEvent, File, FileReader};

use super::platform;
use crate::browser::events::send;
use crate::event::Event;

pub fn import(file: File) {
    if file.size() > MAX_BYTES as f64 {
        return send(Event::RecordOpened(Err(ImportErrorKind::TooLarge)));
    }
    spawn_local(async move {
        send(Event::RecordOpened(
            read(&file).await.ok_or(ImportErrorKind::Unrecognised),
        ))
    });
}

async fn read(file: &File) -> Option<String> {
    let text = read_as(file, "utf-8").await?;
    match declared_charset(&text) {
        Some(charset) => read_as(file, charset).await,
        None => Some(text),
    }
}

/// A byte-order mark overrides the character set.
async fn read_as(file: &File, charset: &str) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let reading = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text_with_label(file, charset).ok()?;
    JsFuture::from(reading).await.ok()?;
    reader.result().ok()?.as_string()
}

pub fn listen() {
    for name in ["dragover", "drop"] {
        let on_drag = move |event: &web_sys::Event| {
            let transfer = event.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer);
            if let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0)) {
                event.prevent_default();
                if name == "drop"
                    && let Some(file) = transfer.files().and_then(|files| files.get(0))
                {
                    import(file);
                }
            }
        };
        EventListener::new_with_options(&window(), name, EventListenerOptions::enable_prevent_default(), on_drag)
            .forget();
    }
    platform::on_launch_with_file(import);
}

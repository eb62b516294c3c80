//! Game records that are chosen, dropped on the page, or opened with the installed app or shared to it.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::{DragEvent, File};

use super::{files, platform};
use crate::browser::events::send;
use crate::event::Event;

pub fn import(opened: Vec<File>) {
    if !opened.is_empty() {
        send(Event::RecordsOpened(opened.iter().map(files::chosen).collect()));
    }
}

pub fn listen() {
    for name in ["dragover", "drop"] {
        let on_drag = move |event: &web_sys::Event| {
            let transfer = event.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer);
            if let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0)) {
                event.prevent_default();
                if name == "drop" {
                    import(files::listed(transfer.files()));
                }
            }
        };
        EventListener::new_with_options(&window(), name, EventListenerOptions::enable_prevent_default(), on_drag)
            .forget();
    }
    platform::on_launch_with_files(import);
    platform::on_launch_with_share(|shared| {
        if !shared.is_empty() {
            send(Event::RecordsShared(shared.iter().map(files::chosen).collect()));
        }
    });
}

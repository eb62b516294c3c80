//! A busy page shows a sheet a moment after it is opened. A key typed in between is meant for the sheet, so it must not be
//! taken as a shortcut of the screen behind.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};

thread_local! {
    static HAS_SHEET: Cell<bool> = const { Cell::new(false) };
}

/// Whether the latest view has a sheet, shown or not.
pub fn expect_sheet(has_sheet: bool) {
    HAS_SHEET.set(has_sheet);
}

pub fn listen() {
    let options = EventListenerOptions::run_in_capture_phase();
    let listener = EventListener::new_with_options(&window(), "keydown", options, |event| {
        if HAS_SHEET.get() && matches!(document().query_selector("dialog[open]"), Ok(None)) {
            event.stop_propagation();
        }
    });
    listener.forget();
}

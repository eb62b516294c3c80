//! What the app asks of the device beyond a page: haptics, notifications, sharing, links and the screen.
//!
//! The rest of the page knows only the functions named here, so a native shell replaces this module and nothing else.

mod links;
mod notifications;
mod screen;
mod sharing;

use gloo::utils::window;
use js_sys::Array;
use wasm_bindgen::JsValue;

use crate::browser::js::call;

pub use links::{on_launch_with_files, on_launch_with_share};
pub use notifications::perform_push;
pub use screen::keep_awake;
pub use sharing::share;

/// `pulses` are milliseconds, on and off by turns.
pub fn vibrate(pulses: Vec<u16>) {
    let _ = call(
        &window().navigator(),
        "vibrate",
        &pulses.into_iter().map(JsValue::from).collect::<Array>(),
    );
}

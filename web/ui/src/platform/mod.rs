//! What the app asks of the device beyond a page: haptics, notifications, sharing, links and the screen.
//!
//! The rest of the page knows only the functions named here, so a native shell replaces this module and nothing else.

mod links;
mod notifications;
mod screen;
mod sharing;

use gloo::utils::window;
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};

pub use links::hear_launches;
pub use notifications::alert;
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

/// A method that not every browser has.
fn call(owner: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    field(owner, method)?.dyn_into::<Function>()?.call1(owner, argument)
}

fn field(owner: &JsValue, name: &str) -> Result<JsValue, JsValue> {
    Reflect::get(owner, &name.into())
}

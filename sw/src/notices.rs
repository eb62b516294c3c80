//! Pushes. The server sends each one's words ready to show.

use js_sys::{Array, JSON, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{NotificationOptions, WindowClient};

use crate::{scope, settled};

/// Browsers require that every push shows something.
const FALLBACK_TITLE: &str = "Throughline";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = setAppBadge, catch)]
    fn set_app_badge(count: &JsValue) -> Result<Promise, JsValue>;
}

pub async fn show(message: String, icon: String) -> Result<JsValue, JsValue> {
    let message = JSON::parse(&message).unwrap_or_default();
    let field = |name: &str| Reflect::get(&message, &name.into()).unwrap_or_default();
    let options = NotificationOptions::new();
    options.set_tag(&field("tag").as_string().unwrap_or_else(|| FALLBACK_TITLE.to_owned()));
    // A reminder takes the place of its game's earlier notice, and must still be heard.
    options.set_renotify(true);
    options.set_data(&field("path"));
    options.set_icon(&icon);
    let title = field("text").as_string().unwrap_or_else(|| FALLBACK_TITLE.to_owned());
    let shown = settled(
        scope()
            .registration()
            .show_notification_with_options(&title, &options)?,
    )
    .await;
    if let Ok(badge) = set_app_badge(&field("unread")) {
        let _ = settled::<JsValue>(badge).await;
    }
    shown
}

/// In a window that is open already, if there is one.
pub async fn open(path: String) -> Result<JsValue, JsValue> {
    let url = scope().registration().scope() + &path;
    let clients = scope().clients();
    let Ok(window) = settled::<Array>(clients.match_all())
        .await?
        .get(0)
        .dyn_into::<WindowClient>()
    else {
        return settled(clients.open_window(&url)).await;
    };
    // A browser may refuse the focus, and still go there.
    let _ = settled::<JsValue>(window.focus()?).await;
    settled(window.navigate(&url)?).await
}

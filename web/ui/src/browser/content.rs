//! Fetching the build's own files.

use gloo::utils::window;
use throughline_app::Input;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;

use super::page;
use crate::runtime::send;

const WHOLE: &str = "ui-whole_bg.wasm";

async fn response(path: &str) -> Option<Response> {
    let answer = JsFuture::from(window().fetch_with_str(&page::asset(path))).await.ok()?;
    Some(answer.unchecked_into::<Response>()).filter(Response::ok)
}

pub async fn text_of(path: &str) -> Option<String> {
    JsFuture::from(response(path).await?.text().ok()?)
        .await
        .ok()?
        .as_string()
}

pub fn fetch(path: String) {
    spawn_local(async move {
        let text = text_of(&path).await;
        send(Input::Fetched(path, text));
    });
}

/// The page's script picks the build by the address. The download comes first, since a reload with no connection would
/// end on the browser's own error page.
pub fn load_whole() {
    let address = || window().location().href().ok();
    let asked_at = address();
    spawn_local(async move {
        let download = async { JsFuture::from(response(WHOLE).await?.blob().ok()?).await.ok() };
        match download.await {
            Some(_) if address() == asked_at => drop(window().location().reload()),
            _ => send(Input::Fetched(WHOLE.to_owned(), None)),
        }
    });
}

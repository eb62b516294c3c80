//! The network port over `fetch`.

use std::cell::RefCell;

use js_sys::{Date, Promise, Uint8Array};
use throughline_store::{Network, device_label};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, FileReaderSync, Headers, RequestInit, Response};

use crate::scope;

/// For an answer to begin, beyond the time that sending the request takes on a slow connection.
const ANSWER_MS: usize = 10_000;
const SLOW_BYTES_PER_MS: usize = 20;
/// For a full page of changes to arrive on a slow connection.
const BODY_MS: usize = 60_000;

#[derive(Default)]
pub struct Fetch {
    /// The server's address, once it has been read.
    server: RefCell<Option<String>>,
}

/// Waits for a step of a request, and aborts the request if that takes too long.
async fn within(ms: usize, request: &AbortController, step: Promise) -> Result<JsValue, JsValue> {
    let request = request.clone();
    let abort = Closure::<dyn Fn()>::new(move || request.abort());
    let timer =
        scope().set_timeout_with_callback_and_timeout_and_arguments_0(abort.as_ref().unchecked_ref(), ms as i32)?;
    let result = JsFuture::from(step).await;
    scope().clear_timeout_with_handle(timer);
    result
}

async fn fetch(url: &str, options: &RequestInit, sent_bytes: usize) -> Result<(u16, Vec<u8>), JsValue> {
    let request = AbortController::new()?;
    options.set_signal(Some(&request.signal()));
    let answer = scope().fetch_with_str_and_init(url, options);
    let response: Response = within(ANSWER_MS + sent_bytes / SLOW_BYTES_PER_MS, &request, answer)
        .await?
        .dyn_into()?;
    let body = within(BODY_MS, &request, response.array_buffer()?).await?;
    Ok((response.status(), Uint8Array::new(&body).to_vec()))
}

impl Network for Fetch {
    /// The site's `server.txt` holds the server's address, or nothing if that is the site's own.
    async fn server(&self) -> Option<String> {
        if self.server.borrow().is_none() {
            let (status, bytes) = fetch(&format!("{}server.txt", self.site()), &RequestInit::new(), 0)
                .await
                .ok()?;
            let setting = String::from_utf8_lossy(&bytes);
            let address = setting.trim_start_matches('\u{feff}').trim().trim_end_matches('/');
            let server = if address.starts_with("http") {
                format!("{address}/")
            } else {
                self.site()
            };
            self.server
                .replace(Some(server).filter(|_| status == 200 || status == 404));
        }
        self.server.borrow().clone()
    }

    async fn post(&self, path: &str, token: Option<&str>, body: Vec<u8>) -> Option<(u16, Vec<u8>)> {
        let options = RequestInit::new();
        let headers = Headers::new().ok()?;
        headers.set("content-type", "application/json").ok()?;
        if let Some(token) = token {
            headers.set("authorization", &format!("Bearer {token}")).ok()?;
        }
        options.set_method("POST");
        options.set_headers(&headers);
        options.set_body(&Uint8Array::from(body.as_slice()));
        fetch(&(self.server().await? + path), &options, body.len()).await.ok()
    }

    async fn read_file(&self, url: &str) -> Option<String> {
        let response: Response = JsFuture::from(scope().fetch_with_str(url)).await.ok()?.unchecked_into();
        let file = JsFuture::from(response.blob().ok()?).await.ok()?;
        // Unlike `Response.text`, this heeds a byte-order mark: an editor may have saved the file again as UTF-16.
        FileReaderSync::new().ok()?.read_as_text(file.unchecked_ref()).ok()
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn device_label(&self) -> String {
        device_label(&scope().navigator().user_agent().unwrap_or_default())
    }

    fn site(&self) -> String {
        let script = scope().location().href();
        script.rsplit_once("build/").map_or("/", |(root, _)| root).to_owned()
    }
}

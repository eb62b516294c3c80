//! The network port over `fetch`.

use std::cell::RefCell;

use js_sys::{Date, Uint8Array};
use throughline_store::{Network, device_label};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use crate::scope;

/// Time for a full page of changes on a slow connection.
const TIMEOUT_MS: u32 = 60_000;

#[derive(Default)]
pub struct Fetch {
    /// The server's address, once it has been read.
    server: RefCell<Option<String>>,
}

async fn fetch(url: &str, options: &RequestInit) -> Result<(u16, Vec<u8>), JsValue> {
    options.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MS)));
    let response: Response = JsFuture::from(scope().fetch_with_str_and_init(url, options)).await?.dyn_into()?;
    Ok((response.status(), Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec()))
}

impl Network for Fetch {
    /// The site's `server.txt` holds the server's address, or nothing if that is the site's own.
    async fn server(&self) -> Option<String> {
        if self.server.borrow().is_none() {
            let (status, bytes) = fetch(&format!("{}server.txt", self.site()), &RequestInit::new()).await.ok()?;
            let setting = String::from_utf8_lossy(&bytes);
            let address = setting.trim_start_matches('\u{feff}').trim().trim_end_matches('/');
            let server = if address.starts_with("http") { format!("{address}/") } else { self.site() };
            self.server.replace(Some(server).filter(|_| status == 200 || status == 404));
        }
        self.server.borrow().clone()
    }

    async fn post(&self, path: &str, token: Option<&str>, body: Vec<u8>) -> Option<(u16, Vec<u8>)> {
        let (options, headers) = (RequestInit::new(), Headers::new().ok()?);
        headers.set("content-type", "application/json").ok()?;
        if let Some(token) = token {
            headers.set("authorization", &format!("Bearer {token}")).ok()?;
        }
        options.set_method("POST");
        options.set_headers(&headers);
        options.set_body(&Uint8Array::from(body.as_slice()));
        fetch(&(self.server().await? + path), &options).await.ok()
    }

    async fn read_file(&self, url: &str) -> Option<Vec<u8>> {
        fetch(url, &RequestInit::new()).await.ok().map(|(_, bytes)| bytes)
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

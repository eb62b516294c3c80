//! The Web Worker that reads and writes record files.

use futures::StreamExt;
use js_sys::Uint8Array;
use throughline_filing::Clerk;
use throughline_protocol::records::Request;
use throughline_worker_shell::{listen, reply, report_loaded};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Response, WorkerGlobalScope};

fn main() {
    let mut requests = listen::<Request>();
    report_loaded();
    spawn_local(async move {
        let mut clerk = Clerk::default();
        while let Some(request) = requests.next().await {
            clerk.answer(request, fetch, &reply).await;
        }
    });
}

async fn fetch(url: &str) -> Option<Vec<u8>> {
    let scope: WorkerGlobalScope = js_sys::global().unchecked_into();
    let response: Response = JsFuture::from(scope.fetch_with_str(url)).await.ok()?.unchecked_into();
    let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

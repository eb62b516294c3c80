//! The Web Worker that keeps progress in IndexedDB.

mod indexed_db;

use futures::StreamExt;
use throughline_protocol::store::{Failure, Reply, Request};
use throughline_store::{Service, Store};
use throughline_worker_shell::{listen, reply};
use wasm_bindgen::JsCast;
use web_sys::WorkerGlobalScope;

use indexed_db::IndexedDb;

fn main() {
    let mut requests = listen::<Request>();
    wasm_bindgen_futures::spawn_local(async move {
        let mut service = Err(Failure::Blocked);
        while let Some(request) = requests.next().await {
            if service.is_err() {
                service = open().await;
            }
            let replies = match &mut service {
                Ok(service) => service.answer(request).await,
                Err(failure) => vec![Reply::Failed(*failure)],
            };
            // A connection does not survive the site's data being cleared, so the next request opens a new one.
            if replies.contains(&Reply::Failed(Failure::Blocked)) {
                service = Err(Failure::Blocked);
            }
            replies.into_iter().for_each(reply);
        }
    });
}

async fn open() -> Result<Service<IndexedDb>, Failure> {
    Ok(Service::new(Store::open(IndexedDb::open().await?, Box::new(random_bytes)).await?))
}

fn random_bytes() -> [u8; 16] {
    let mut bytes = [0; 16];
    let crypto = js_sys::global().unchecked_into::<WorkerGlobalScope>().crypto();
    crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).expect("workers have `crypto`");
    bytes
}

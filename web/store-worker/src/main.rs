//! The Web Worker that keeps progress in IndexedDB, and syncs it.

mod indexed_db;
mod network;

use std::rc::Rc;

use futures::{FutureExt, StreamExt};
use js_sys::{Promise, Reflect};
use throughline_protocol::store::Request;
use throughline_store::{Client, Store};
use throughline_worker_shell::{listen, reply};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};
use web_sys::WorkerGlobalScope;

use indexed_db::IndexedDb;
use network::Fetch;

#[wasm_bindgen]
extern "C" {
    type LockManager;

    #[wasm_bindgen(method)]
    fn request(this: &LockManager, name: &str, work: &JsValue) -> Promise;
}

fn scope() -> WorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn main() {
    let mut requests = listen::<Request>();
    let client =
        Rc::new(Client::new(Store::new(IndexedDb::default(), Box::new(random_bytes)), Fetch::default(), reply));
    spawn_local(async move {
        while let Some(request) = requests.next().await {
            let (is_sync, is_slow, client) =
                (matches!(request, Request::Sync { .. }), request.is_slow(), Rc::clone(&client));
            let answer = async move { client.answer(request).await };
            match (is_sync, is_slow) {
                (true, _) => spawn_local(one_tab_at_a_time(answer)),
                (_, true) => spawn_local(answer),
                _ => answer.await,
            }
        }
    });
}

/// The lock is taken for each sync and not for a tab's life, since a phone freezes the tabs that are out of sight.
/// Without Web Locks, as on plain HTTP, two tabs may send the same change, which is harmless.
async fn one_tab_at_a_time(work: impl Future<Output = ()> + 'static) {
    let Some(locks) = Reflect::get(&scope().navigator(), &"locks".into()).ok().filter(JsValue::is_object) else {
        return work.await;
    };
    let work = Closure::once_into_js(|| future_to_promise(work.map(|()| Ok(JsValue::NULL))));
    let _ = JsFuture::from(locks.unchecked_into::<LockManager>().request("throughline-sync", &work)).await;
}

fn random_bytes() -> [u8; 16] {
    let mut bytes = [0; 16];
    scope()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
        .expect("workers have `crypto`");
    bytes
}

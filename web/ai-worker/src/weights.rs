//! The bots' weights, each downloaded when a game first needs it.

use std::cell::RefCell;

use js_sys::{Array, Promise, Uint8Array};
use throughline_ai::{Model, Network};
use throughline_rules::Game;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{Response, WorkerGlobalScope};

thread_local! {
    static DOWNLOADS: RefCell<[Option<Promise>; Network::ALL.len()]> = RefCell::default();
}

pub fn scope() -> WorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Makes ready for a search of this game. `None` if its weights could not be had.
pub async fn load_model(game: &Game) -> Option<()> {
    if let Some(model) = Model::of(game.position()).filter(|model| !model.is_installed()) {
        model.install(&download("weights", model.name(), model.file_bytes()).await?);
    }
    Some(())
}

/// The game's large network, if it has one that is not here yet.
pub fn missing_network(game: &Game) -> Option<Network> {
    Network::of(game.position()).filter(|network| !network.is_installed())
}

/// Whether the service worker has the network, so that wanting it costs no download.
pub async fn is_kept(network: Network) -> bool {
    // A page that is not served securely has no caches.
    let Some(caches) = scope().caches().ok().filter(|caches| caches.is_object()) else {
        return false;
    };
    let found = JsFuture::from(caches.match_with_str(&path("networks", network.name()))).await;
    found.is_ok_and(|response| response.is_object())
}

/// Starts the network's download, unless that is under way. One that fails is tried again when it is next wanted.
pub fn want(network: Network) -> Promise {
    let install = async move {
        if let Some(file) = download("networks", network.name(), network.file_bytes()).await {
            network.install(&file);
        }
        DOWNLOADS.with_borrow_mut(|downloads| downloads[network as usize] = None);
        Ok(JsValue::UNDEFINED)
    };
    DOWNLOADS.with_borrow_mut(|downloads| {
        downloads[network as usize]
            .get_or_insert_with(|| future_to_promise(install))
            .clone()
    })
}

pub async fn wait_for(network: Network, most_ms: i32) {
    let time_up = Promise::new(&mut |resolve, _| {
        let _ = scope().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, most_ms);
    });
    let _ = JsFuture::from(Promise::race(&Array::of2(&want(network), &time_up))).await;
}

fn path(folder: &str, name: &str) -> String {
    format!("{folder}/{name}.bin")
}

async fn download(folder: &str, name: &str, size: usize) -> Option<Vec<u8>> {
    let request = scope().fetch_with_str(&path(folder, name));
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let body = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    // A host that falls back to HTML answers a missing file too.
    Some(Uint8Array::new(&body).to_vec()).filter(|file| file.len() == size)
}

//! The service worker. Each build has a cache of its own, filled and verified before the build is ever used.

mod notices;
mod plan;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};
use web_sys::{
    Cache, ClientQueryOptions, FetchEvent, Request, RequestCache, RequestInit, RequestMode, Response, ResponseInit,
    ServiceWorkerGlobalScope,
};

use plan::{Plan, Source};

/// A browser opens six connections to a host, so this leaves two for whatever the player opens meanwhile.
const LANES: usize = 4;

fn scope() -> ServiceWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

async fn settled<T: JsCast>(promise: Promise) -> Result<T, JsValue> {
    Ok(JsFuture::from(promise).await?.unchecked_into())
}

#[wasm_bindgen]
pub struct Build(Rc<Plan>);

#[wasm_bindgen]
impl Build {
    /// `files` has a line for each file: its SHA-256, a space, and its path from the site's root.
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, files: &str) -> Build {
        Build(Rc::new(Plan::new(&scope().registration().scope(), id, files)))
    }

    pub fn install(&self) -> Promise {
        let plan = Rc::clone(&self.0);
        future_to_promise(async move {
            let cache: Cache = settled(scope().caches()?.open(&plan.cache_name())).await?;
            let files = Rc::new(RefCell::new(plan.needed().collect()));
            let lanes = (0..LANES).map(|_| future_to_promise(precache_in_turn(cache.clone(), Rc::clone(&files))));
            settled(Promise::all(&lanes.collect::<Array>())).await
        })
    }

    /// Takes over open pages, so that the first visit already works offline.
    pub fn activate(&self) -> Promise {
        scope().clients().claim()
    }

    /// `message` is a push's JSON.
    pub fn show(&self, message: String) -> Promise {
        future_to_promise(notices::show(message, self.0.icon_url()))
    }

    /// `path` is from the site's root.
    pub fn open(&self, path: String) -> Promise {
        future_to_promise(notices::open(path))
    }

    pub fn answer(&self, event: &FetchEvent) -> Result<(), JsValue> {
        let plan = Rc::clone(&self.0);
        let request = event.request();
        match plan.source(
            &request.method(),
            &request.url(),
            request.mode() == RequestMode::Navigate,
        ) {
            Source::Network => Ok(()),
            Source::Shell => event.respond_with(&future_to_promise(shell(plan, request))),
            Source::Share => event.respond_with(&future_to_promise(keep_share(plan, request))),
            Source::Cache => {
                if plan.is_page_starting(&request.url()) {
                    event.wait_until(&future_to_promise(drop_other_builds(Rc::clone(&plan))))?;
                    // The event does not wait for this, or an update could not take over until it was done.
                    let plan = Rc::clone(&plan);
                    spawn_local(async move { drop(keep_deferred(&plan, |_| !saves_data()).await) });
                }
                event.respond_with(&future_to_promise(async move {
                    // If it cannot be kept, it may still be had from the host.
                    let _ = keep_deferred(&plan, |url| url == request.url()).await;
                    cached_file(request).await
                }))
            }
        }
    }
}

async fn precache_in_turn(cache: Cache, files: Rc<RefCell<VecDeque<(String, String)>>>) -> Result<JsValue, JsValue> {
    let next = || files.borrow_mut().pop_front();
    while let Some((url, hash)) = next() {
        precache(&cache, url, hash).await?;
    }
    Ok(JsValue::UNDEFINED)
}

/// Whether the player has asked the browser to use less data. Not every browser can say.
fn saves_data() -> bool {
    let path = ["navigator", "connection", "saveData"];
    let found = path
        .iter()
        .try_fold(scope().into(), |owner, &name| Reflect::get(&owner, &name.into()));
    found.is_ok_and(|saves_data| saves_data.is_truthy())
}

/// A deferred file is kept when it is first asked for, or when an installed page starts, which leaves the link idle.
async fn keep_deferred(plan: &Plan, is_wanted: impl Fn(&str) -> bool) -> Result<(), JsValue> {
    for (url, hash) in plan.deferred().filter(|(url, _)| is_wanted(url)) {
        precache(&settled(scope().caches()?.open(&plan.cache_name())).await?, url, hash).await?;
    }
    Ok(())
}

/// A host that falls back to HTML answers a missing file with status 200, so only the hash tells.
async fn precache(cache: &Cache, url: String, hash: String) -> Result<JsValue, JsValue> {
    let held: JsValue = settled(cache.match_with_str(&url)).await?;
    if held.is_object() {
        return Ok(held);
    }
    // The page has just downloaded much of this build, so the browser's own cache gets the first try.
    for mode in [RequestCache::Default, RequestCache::Reload] {
        let options = RequestInit::new();
        options.set_cache(mode);
        let response: Response = settled(scope().fetch_with_str_and_init(&url, &options)).await?;
        let body = settled(Response::clone(&response)?.array_buffer()?).await?;
        let digest: JsValue = settled(
            scope()
                .crypto()?
                .subtle()
                .digest_with_str_and_buffer_source("SHA-256", &body)?,
        )
        .await?;
        if hex::encode(Uint8Array::new(&digest).to_vec()) == hash {
            return settled(cache.put_with_str(&url, &response)).await;
        }
    }
    Err(format!("{url} is not the file that this build needs").into())
}

/// Looks in every build's cache, since a page that began under an older build may still be playing.
async fn cached_file(request: Request) -> Result<JsValue, JsValue> {
    let lookup = async { settled::<JsValue>(scope().caches()?.match_with_str(&request.url())).await };
    match lookup.await {
        Ok(response) if response.is_object() => Ok(response),
        _ => settled(scope().fetch_with_request(&request)).await,
    }
}

async fn shell(plan: Rc<Plan>, request: Request) -> Result<JsValue, JsValue> {
    match cached_shell(&plan).await {
        Ok(response) => Ok(response.into()),
        Err(_) => settled(scope().fetch_with_request(&request)).await,
    }
}

/// A page cannot read the request that opened it, so the form waits in a cache.
async fn keep_share(plan: Rc<Plan>, request: Request) -> Result<JsValue, JsValue> {
    let keep = async {
        let form = settled(request.form_data()?).await?;
        let cache: Cache = settled(scope().caches()?.open(&plan.share_url())).await?;
        settled::<JsValue>(cache.put_with_str(&plan.share_url(), &Response::new_with_opt_form_data(Some(&form))?)).await
    };
    // If it cannot be kept, the import screen still offers to choose the file.
    let _ = keep.await;
    Ok(Response::redirect_with_status(&plan.import_url(), 303)?.into())
}

async fn cached_shell(plan: &Plan) -> Result<Response, JsValue> {
    let cache: Cache = settled(scope().caches()?.open(&plan.cache_name())).await?;
    let stored: Response = settled::<JsValue>(cache.match_with_str(&plan.shell_url()))
        .await?
        .dyn_into()?;
    let html = settled::<JsValue>(stored.text()?)
        .await?
        .as_string()
        .unwrap_or_default();
    let options = ResponseInit::new();
    options.set_headers(&stored.headers());
    Response::new_with_opt_str_and_init(Some(&plan.rooted(&html)), &options)
}

/// Older caches go when a page of this build starts alone, and no newer build is on its way in.
async fn drop_other_builds(plan: Rc<Plan>) -> Result<JsValue, JsValue> {
    let everyone = ClientQueryOptions::new();
    everyone.set_include_uncontrolled(true);
    let pages: Array = settled(scope().clients().match_all_with_options(&everyone)).await?;
    let names: Array = settled(scope().caches()?.keys()).await?;
    let registration = scope().registration();
    if pages.length() <= 1 && registration.installing().is_none() && registration.waiting().is_none() {
        for name in names
            .iter()
            .filter_map(|name| name.as_string())
            .filter(|name| plan.is_other_build(name))
        {
            settled::<JsValue>(scope().caches()?.delete(&name)).await?;
        }
    }
    Ok(JsValue::UNDEFINED)
}

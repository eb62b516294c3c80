//! Has tabs take turns: to sync, which saves work, and to load, so that none takes another's load for one that crashed.

use futures::channel::oneshot;
use futures::future::{Either, select};
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::AbortSignal;

use crate::scope;

/// A phone may freeze the tab that has the lock, and Safari may keep it for a page that has been reloaded.
const PATIENCE_MS: u32 = 10_000;

#[wasm_bindgen]
extern "C" {
    type LockManager;

    #[wasm_bindgen(method, catch)]
    fn request(this: &LockManager, name: &str, options: &Object, hold: &JsValue) -> Result<Promise, JsValue>;
}

/// The lock is taken for each piece of work and not for a tab's life. Without Web Locks, as on plain HTTP, the work just runs.
pub async fn one_tab_at_a_time<T>(name: &str, work: impl Future<Output = T>) -> T {
    let _held = match take(name, "signal", AbortSignal::timeout_with_u32(PATIENCE_MS).into()).await {
        None => take(name, "steal", true.into()).await,
        held => held,
    };
    work.await
}

/// Dropping what this returns gives the lock up.
async fn take(name: &str, option: &str, value: JsValue) -> Option<oneshot::Sender<()>> {
    let locks: LockManager = Reflect::get(&scope().navigator(), &"locks".into())
        .ok()?
        .unchecked_into();
    let options = Object::new();
    let (grant, granted) = oneshot::channel();
    Reflect::set(&options, &option.into(), &value).ok()?;
    let hold = Closure::once_into_js(|| {
        let (release, released) = oneshot::channel();
        let _ = grant.send(release);
        future_to_promise(async { Ok(released.await.is_ok().into()) })
    });
    let refused = JsFuture::from(locks.request(name, &options, &hold).ok()?);
    match select(granted, refused).await {
        Either::Left((release, _)) => release.ok(),
        Either::Right(_) => None,
    }
}

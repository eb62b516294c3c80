//! Push subscriptions, and the badge on the app's icon. A browser may lack either.

use gloo::utils::window;
use js_sys::{JSON, Promise, Reflect};
use throughline_app::online::{Action, Alert, PushNews};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Notification, PushManager, PushSubscription, PushSubscriptionOptionsInit, ServiceWorkerRegistration};

use crate::browser::offline;
use crate::runtime::send;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = setAppBadge, catch)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;
}

pub fn alert(alert: Alert) {
    match alert {
        Alert::Badge(count) => offline::ignore_failure(set_app_badge(count)),
        Alert::Unsubscribe if has_push() => spawn_local(async { drop(unsubscribe().await) }),
        Alert::Unsubscribe => {}
        // Safari asks only if this comes straight from the tap.
        Alert::Subscribe(key)
            if has_push()
                && let Ok(permission) = Notification::request_permission() =>
        {
            spawn_local(async move {
                send(Action::Push(subscribe(permission, &key).await.unwrap_or(PushNews::Failed)).into());
            })
        }
        Alert::Subscribe(_) => send(Action::Push(PushNews::Unsupported).into()),
    }
}

fn has_push() -> bool {
    Reflect::has(&window(), &"PushManager".into()) == Ok(true)
}

async fn manager() -> Result<PushManager, JsValue> {
    JsFuture::from(window().navigator().service_worker().ready()?)
        .await?
        .unchecked_into::<ServiceWorkerRegistration>()
        .push_manager()
}

async fn unsubscribe() -> Result<JsValue, JsValue> {
    let subscription = JsFuture::from(manager().await?.get_subscription()?).await?;
    JsFuture::from(subscription.dyn_into::<PushSubscription>()?.unsubscribe()?).await
}

async fn subscribe(permission: Promise, key: &str) -> Result<PushNews, JsValue> {
    if JsFuture::from(permission).await? != "granted" {
        return Ok(PushNews::Denied);
    }
    let (manager, options) = (manager().await?, PushSubscriptionOptionsInit::new());
    options.set_user_visible_only(true);
    Reflect::set(&options, &"applicationServerKey".into(), &key.into())?;
    let subscription = match JsFuture::from(manager.subscribe_with_options(&options)?).await {
        Ok(subscription) => subscription,
        // One that was made with the server's earlier key stands in the way.
        Err(_) => {
            unsubscribe().await.and_then(|_| manager.subscribe_with_options(&options)).map(JsFuture::from)?.await?
        }
    };
    let fields = JSON::parse(&String::from(JSON::stringify(&subscription)?))?;
    let text = |object: &JsValue, name: &str| Reflect::get(object, &name.into())?.as_string().ok_or(JsValue::NULL);
    let keys = Reflect::get(&fields, &"keys".into())?;
    Ok(PushNews::Subscribed {
        endpoint: text(&fields, "endpoint")?,
        p256dh: text(&keys, "p256dh")?,
        auth: text(&keys, "auth")?,
    })
}

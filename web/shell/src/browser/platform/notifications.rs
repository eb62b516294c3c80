//! Push subscriptions, and the badge on the app's icon. A browser may lack either.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gloo::utils::window;
use js_sys::{JSON, Promise, Reflect, Uint8Array};
use throughline_core::{PushCommand, PushEvent, ServiceEvent};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Notification, NotificationPermission, PushManager, PushSubscription, PushSubscriptionOptionsInit,
    ServiceWorkerRegistration,
};

use crate::browser::events::send;
use crate::browser::js::{field, ignore_failure};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = setAppBadge, catch)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;
}

pub fn perform_push(command: PushCommand) {
    match command {
        PushCommand::Badge(count) => ignore_failure(set_app_badge(count)),
        PushCommand::Unsubscribe if has_push() => spawn_local(async { drop(unsubscribe().await) }),
        PushCommand::Unsubscribe => {}
        PushCommand::Subscribe(_) | PushCommand::Renew(_) if !has_push() => {
            send(ServiceEvent::Push(PushEvent::Unsupported))
        }
        PushCommand::Renew(_) if Notification::permission() != NotificationPermission::Granted => {
            send(ServiceEvent::Push(PushEvent::Denied));
        }
        PushCommand::Subscribe(key) => report(async move { subscribe(&key, true).await }),
        PushCommand::Renew(key) => report(async move { subscribe(&key, false).await }),
    }
}

fn report(subscribing: impl Future<Output = Result<PushEvent, JsValue>> + 'static) {
    spawn_local(async move {
        let event = subscribing.await.unwrap_or_else(|_| match Notification::permission() {
            NotificationPermission::Denied => PushEvent::Denied,
            _ => PushEvent::Failed,
        });
        send(ServiceEvent::Push(event));
    });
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

fn is_for_key(subscription: &JsValue, key: &str) -> bool {
    let made_with = field(subscription, "options").and_then(|options| field(&options, "applicationServerKey"));
    made_with.is_ok_and(|bytes| URL_SAFE_NO_PAD.encode(Uint8Array::new(&bytes).to_vec()) == key)
}

/// Safari refuses to subscribe, or to ask for permission, outside a tap. So with none, a subscription that there is stands.
/// Subscribing asks for permission itself; asking first would use the tap up.
async fn subscribe(key: &str, is_tapped: bool) -> Result<PushEvent, JsValue> {
    let manager = manager().await?;
    let options = PushSubscriptionOptionsInit::new();
    options.set_user_visible_only(true);
    Reflect::set(&options, &"applicationServerKey".into(), &key.into())?;
    let subscribe = async || JsFuture::from(manager.subscribe_with_options(&options)?).await;
    if is_tapped && let Ok(subscription) = subscribe().await {
        return describe(&subscription);
    }
    let present = JsFuture::from(manager.get_subscription()?).await?;
    if is_for_key(&present, key) {
        return describe(&present);
    }
    match (present.is_null(), is_tapped) {
        (true, true) => return Err(JsValue::NULL),
        (true, false) => {}
        // One that was made with the server's earlier key stands in the way, and no push can reach it any more.
        (false, _) => drop(unsubscribe().await?),
    }
    describe(&subscribe().await?)
}

fn describe(subscription: &JsValue) -> Result<PushEvent, JsValue> {
    let fields = JSON::parse(&String::from(JSON::stringify(subscription)?))?;
    let text = |object: &JsValue, name: &str| Reflect::get(object, &name.into())?.as_string().ok_or(JsValue::NULL);
    let keys = Reflect::get(&fields, &"keys".into())?;
    Ok(PushEvent::Subscribed {
        endpoint: text(&fields, "endpoint")?,
        p256dh: text(&keys, "p256dh")?,
        auth: text(&keys, "auth")?,
    })
}

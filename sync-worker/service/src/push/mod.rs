//! Web Push: a message encrypted by RFC 8291, from a sender identified by VAPID (RFC 8292).

pub(crate) mod types;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use p256::PublicKey;
use p256::ecdsa::Signature;
use p256::ecdsa::signature::Signer;
use serde_json::json;
use throughline_protocol::api::ApiError;
use throughline_protocol::social::Subscription;
use web_push_native::Auth;

use crate::error::Result;
use crate::host::Host;
use crate::settings::Settings;
use types::{PushMessage, decode, signing_key};

pub use types::{Keys, Post, Receipt};

const FIRST_RETRY_SECONDS: u64 = 2;
/// With the longest name and path, a message still fits one record.
const MAX_WORDS_BYTES: usize = 500;
const TOKEN_SECONDS: u64 = 12 * 3_600;

pub(crate) enum Delivery {
    /// It was accepted, or never will be.
    Finished,
    SubscriptionIsDead,
    Retry {
        parcel: PushMessage,
        after_ms: u64,
    },
}

/// The endpoint's origin, if that is listed. Anything in it that a URL parser might read another way is refused.
fn listed_origin<'a>(settings: &Settings, endpoint: &'a str) -> Option<&'a str> {
    let (scheme, rest) = endpoint.split_once("://")?;
    let (host, _) = rest.split_once('/')?;
    let origin = &endpoint[..scheme.len() + 3 + host.len()];
    let is_plain = host
        .bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b".-:".contains(&byte));
    let is_listed = settings
        .push_services
        .iter()
        .any(|service| match service.split_once("://*") {
            Some((own_scheme, ending)) => own_scheme == scheme && ending.starts_with('.') && host.ends_with(ending),
            None => service == origin,
        });
    (is_plain && is_listed).then_some(origin)
}

fn receiver(subscription: &Subscription) -> Option<(PublicKey, Auth)> {
    let auth: [u8; 16] = decode(&subscription.auth)?.try_into().ok()?;
    Some((
        PublicKey::from_sec1_bytes(&decode(&subscription.p256dh)?).ok()?,
        auth.into(),
    ))
}

pub(crate) fn check(settings: &Settings, subscription: &Subscription) -> Result<()> {
    settings.push_keys.as_ref().ok_or(ApiError::NotFound)?;
    listed_origin(settings, &subscription.endpoint).ok_or(ApiError::UnknownPushService)?;
    let are_words_short = subscription.words.values().all(|words| words.len() <= MAX_WORDS_BYTES);
    receiver(subscription)
        .filter(|_| are_words_short)
        .map(drop)
        .ok_or(ApiError::BadRequest)
}

fn authorization(keys: &Keys, origin: &str, now: u64) -> Option<String> {
    let claims = json!({ "aud": origin, "exp": now / 1_000 + TOKEN_SECONDS, "sub": keys.contact });
    let signed = [json!({ "typ": "JWT", "alg": "ES256" }), claims]
        .map(|part| URL_SAFE_NO_PAD.encode(part.to_string()))
        .join(".");
    let signature: Signature = signing_key(&keys.private)?.try_sign(signed.as_bytes()).ok()?;
    Some(format!(
        "vapid t={signed}.{}, k={}",
        URL_SAFE_NO_PAD.encode(signature.to_bytes()),
        keys.public
    ))
}

fn request(parcel: &PushMessage, token: String) -> Option<Post> {
    let (key, auth) = receiver(&parcel.subscription)?;
    let body = web_push_native::encrypt(parcel.message.clone().into_bytes(), &key, &auth).ok()?;
    let headers = vec![
        ("authorization", token),
        ("content-encoding", "aes128gcm".to_owned()),
        ("content-type", "application/octet-stream".to_owned()),
        ("ttl", parcel.life_seconds.to_string()),
        ("urgency", if parcel.is_urgent { "high" } else { "normal" }.to_owned()),
    ];
    Some(Post {
        url: parcel.subscription.endpoint.clone(),
        headers,
        body,
    })
}

/// A service that is busy, broken or silent is tried again, twice as late each time, for as long as the message matters.
pub(crate) async fn deliver(host: &impl Host, parcel: PushMessage) -> Delivery {
    let settings = host.settings();
    // The list may have changed since the device subscribed.
    let Some(origin) = listed_origin(settings, &parcel.subscription.endpoint) else {
        return Delivery::SubscriptionIsDead;
    };
    let token = settings
        .push_keys
        .as_ref()
        .and_then(|keys| authorization(keys, origin, host.now()));
    let Some(post) = token.and_then(|token| request(&parcel, token)) else {
        return Delivery::Finished;
    };
    let asked_seconds = match host.push(post).await {
        Some(Receipt { status: 404 | 410, .. }) => return Delivery::SubscriptionIsDead,
        Some(Receipt {
            status: 429 | 500..600,
            retry_after_s,
        }) => retry_after_s.unwrap_or(0),
        Some(_) => return Delivery::Finished,
        None => 0,
    };
    let wait_seconds = (FIRST_RETRY_SECONDS << parcel.failures).max(asked_seconds);
    if wait_seconds >= parcel.life_seconds {
        return Delivery::Finished;
    }
    let parcel = PushMessage {
        life_seconds: parcel.life_seconds - wait_seconds,
        failures: parcel.failures + 1,
        ..parcel
    };
    Delivery::Retry {
        parcel,
        after_ms: 1_000 * wait_seconds,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_address_at_a_listed_service_passes() -> std::result::Result<(), String> {
        let settings =
            Settings::read(|name| (name == "PUSH_SERVICES").then(|| "https://a.test, https://*.b.test".into()))?;
        for endpoint in ["https://a.test/x", "https://web.b.test/x?y"] {
            assert!(listed_origin(&settings, endpoint).is_some(), "{endpoint}");
        }
        for endpoint in [
            "http://a.test/x",
            "https://a.test",
            "https://a.test:8/x",
            "https://a.test.c.test/x",
            "https://a.test@c.test/x",
            "https://c.test/a.test/",
            "https://c.test#.b.test/x",
            "https://c.test\\.b.test/x",
            "https://c.test?.b.test/x",
            "https://cb.test/x",
        ] {
            assert_eq!(listed_origin(&settings, endpoint), None, "{endpoint}");
        }
        Ok(())
    }
}

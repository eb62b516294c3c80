//! Web Push: a message encrypted by RFC 8291, from a sender identified by VAPID (RFC 8292).

use aes_gcm::aead::Aead;
use aes_gcm::{Aes128Gcm, KeyInit};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hkdf::Hkdf;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use p256::elliptic_curve::sec1::ToSec1Point;
use p256::{PublicKey, SecretKey};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::Sha256;
use throughline_protocol::api::Refusal;
use throughline_protocol::social::Subscription;

use crate::{Host, Result, Settings};

const RECORD_BYTES: u32 = 4_096;
/// With the longest name and path, a message still fits one record.
const MAX_WORDS_BYTES: usize = 500;
const TOKEN_SECONDS: u64 = 12 * 3_600;

/// The keys are in base64url. The contact is a `mailto:` or `https:` address, for a push service to complain to.
pub struct Keys {
    pub public: String,
    pub private: String,
    pub contact: String,
}

#[derive(Clone, Debug)]
pub struct Post {
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Parcel {
    pub subscription: Subscription,
    pub message: String,
    /// How long the service may hold it for a device that is off.
    pub life_seconds: u64,
}

fn decode(text: &str) -> Option<Vec<u8>> {
    URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok()
}

/// The endpoint's origin, if that is listed. Anything in it that a URL parser might read another way is refused.
fn listed_origin<'a>(settings: &Settings, endpoint: &'a str) -> Option<&'a str> {
    let (scheme, rest) = endpoint.split_once("://")?;
    let (host, _) = rest.split_once('/')?;
    let origin = &endpoint[..scheme.len() + 3 + host.len()];
    let is_plain =
        host.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b".-:".contains(&byte));
    let is_listed = settings.push_services.iter().any(|service| match service.split_once("://*") {
        Some((own_scheme, ending)) => own_scheme == scheme && ending.starts_with('.') && host.ends_with(ending),
        None => service == origin,
    });
    (is_plain && is_listed).then_some(origin)
}

fn receiver(subscription: &Subscription) -> Option<(PublicKey, Vec<u8>)> {
    let auth = decode(&subscription.auth).filter(|auth| auth.len() == 16)?;
    Some((PublicKey::from_sec1_bytes(&decode(&subscription.p256dh)?).ok()?, auth))
}

pub(crate) fn check(settings: &Settings, subscription: &Subscription) -> Result<()> {
    settings.push_keys.as_ref().ok_or(Refusal::NotFound)?;
    listed_origin(settings, &subscription.endpoint).ok_or(Refusal::UnknownPushService)?;
    let are_words_short = subscription.words.values().all(|words| words.len() <= MAX_WORDS_BYTES);
    receiver(subscription).filter(|_| are_words_short).map(drop).ok_or(Refusal::BadRequest)
}

fn expand<const BYTES: usize>(salt: &[u8], secret: &[u8], info: &[u8]) -> Option<[u8; BYTES]> {
    let mut key = [0; BYTES];
    Hkdf::<Sha256>::new(Some(salt), secret).expand(info, &mut key).ok().map(|()| key)
}

/// `secret` and `salt` must be fresh for each message.
fn encrypt(subscription: &Subscription, message: &[u8], secret: &[u8], salt: &[u8]) -> Option<Vec<u8>> {
    let ((theirs, auth), own) = (receiver(subscription)?, SecretKey::from_slice(secret).ok()?);
    let shared = p256::ecdh::diffie_hellman(own.to_nonzero_scalar(), theirs.as_affine());
    let [theirs, own] = [theirs, own.public_key()].map(|key| key.to_sec1_point(false).as_bytes().to_vec());
    let keying: [u8; 32] =
        expand(&auth, shared.raw_secret_bytes(), &[&b"WebPush: info\0"[..], &theirs, &own].concat())?;
    let key: [u8; 16] = expand(salt, &keying, b"Content-Encoding: aes128gcm\0")?;
    let nonce: [u8; 12] = expand(salt, &keying, b"Content-Encoding: nonce\0")?;
    // The 2 marks the last record.
    let sealed = Aes128Gcm::new(&key.into()).encrypt(&nonce.into(), &[message, &[2]].concat()[..]).ok()?;
    Some([salt, &RECORD_BYTES.to_be_bytes(), &[own.len() as u8], &own, &sealed].concat())
}

fn authorization(keys: &Keys, origin: &str, now: u64) -> Option<String> {
    let claims = json!({ "aud": origin, "exp": now / 1_000 + TOKEN_SECONDS, "sub": keys.contact });
    let signed = [json!({ "typ": "JWT", "alg": "ES256" }), claims]
        .map(|part| URL_SAFE_NO_PAD.encode(part.to_string()))
        .join(".");
    let signature: Signature =
        SigningKey::from_slice(&decode(&keys.private)?).ok()?.try_sign(signed.as_bytes()).ok()?;
    Some(format!("vapid t={signed}.{}, k={}", URL_SAFE_NO_PAD.encode(signature.to_bytes()), keys.public))
}

/// Tries once, since the notice is in the inbox anyway. Says whether the subscription is dead.
pub(crate) async fn deliver(host: &impl Host, settings: &Settings, parcel: Parcel) -> Result<bool> {
    let Parcel { subscription, message, life_seconds } = parcel;
    // The list may have changed since the device subscribed.
    let Some(origin) = listed_origin(settings, &subscription.endpoint) else { return Ok(true) };
    let (mut secret, mut salt) = ([0; 32], [0; 16]);
    host.fill_random(&mut secret)?;
    host.fill_random(&mut salt)?;
    let token = settings.push_keys.as_ref().and_then(|keys| authorization(keys, origin, host.now()));
    let Some((token, body)) = token.zip(encrypt(&subscription, message.as_bytes(), &secret, &salt)) else {
        return Ok(false);
    };
    let headers = vec![
        ("authorization", token),
        ("content-encoding", "aes128gcm".to_owned()),
        ("content-type", "application/octet-stream".to_owned()),
        ("ttl", life_seconds.to_string()),
    ];
    Ok(matches!(host.push(Post { url: subscription.endpoint, headers, body }).await, Some(404 | 410)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values are those of RFC 8291, section 5.
    #[test]
    fn the_example_of_the_rfc_is_encrypted_to_the_same_bytes() {
        let subscription = Subscription {
            endpoint: String::new(),
            p256dh: "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4".into(),
            auth: "BTBZMqHH6r4Tts7J_aSIgg".into(),
            words: Default::default(),
        };
        let bytes = |text| decode(text).unwrap_or_default();
        let (secret, salt) = (bytes("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"), bytes("DGv6ra1nlYgDCS1FRnbzlw"));
        let expected = concat!(
            "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml",
            "mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT",
            "pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
        );
        let sealed = encrypt(&subscription, b"When I grow up, I want to be a watermelon", &secret, &salt);
        assert_eq!(sealed.map(|sealed| URL_SAFE_NO_PAD.encode(sealed)).as_deref(), Some(expected));
    }

    #[test]
    fn only_a_plain_address_at_a_listed_service_passes() {
        let settings =
            Settings::read(|name| (name == "PUSH_SERVICES").then(|| "https://a.test, https://*.b.test".into()));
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
    }
}

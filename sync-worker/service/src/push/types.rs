//! What the settings, the outbox and the platform know of Web Push.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use p256::ecdsa::SigningKey;
use serde::{Deserialize, Serialize};
use throughline_protocol::social::Subscription;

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

/// A push service's answer.
#[derive(Clone, Copy, Debug)]
pub struct Receipt {
    pub status: u16,
    pub retry_after_s: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PushMessage {
    pub subscription: Subscription,
    pub message: String,
    /// For how much longer it is worth delivering, by us or by the service to a device that is off.
    pub life_seconds: u64,
    /// Somebody is waiting, so it may wake a phone that is saving its battery.
    #[serde(default)]
    pub is_urgent: bool,
    #[serde(default)]
    pub failures: u32,
}

pub(crate) fn decode(text: &str) -> Option<Vec<u8>> {
    URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok()
}

pub(crate) fn signing_key(private: &str) -> Option<SigningKey> {
    SigningKey::from_slice(&decode(private)?).ok()
}

pub(crate) fn is_key_pair(public: &str, private: &str) -> bool {
    let derived = signing_key(private).map(|key| key.verifying_key().to_encoded_point(false));
    derived.is_some_and(|point| URL_SAFE_NO_PAD.encode(point) == public)
}

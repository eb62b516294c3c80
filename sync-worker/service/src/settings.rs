//! What an operator can set.

use std::net::IpAddr;

use throughline_protocol::limits::DEFAULT_QUOTA_BYTES;

use crate::{address, push};

const MIN_ADMIN_TOKEN_CHARS: usize = 24;
const PUSH_SERVICES: &str = "https://fcm.googleapis.com https://updates.push.services.mozilla.com
    https://*.push.apple.com https://*.notify.windows.com";

pub struct Settings {
    /// Sites on other origins that may call the API.
    pub allowed_origins: Vec<String>,
    pub trusted_proxies: Vec<IpAddr>,
    pub quota_bytes: u64,
    pub sign_ups_per_hour: u64,
    pub sockets_per_minute: u64,
    /// How long a dropped player has to come back.
    pub grace_ms: u64,
    /// How long a casual search goes on before a bot is offered.
    pub backfill_ms: u64,
    pub season_days: u64,
    pub arena_ms: u64,
    pub arena_every_ms: u64,
    pub admin_token: Option<String>,
    pub push_keys: Option<push::Keys>,
    /// Origins, in which `*` stands for any subdomain.
    pub push_services: Vec<String>,
}

fn words(text: &str) -> Vec<String> {
    text.replace(',', " ").split_whitespace().map(|word| word.trim_end_matches('/').to_lowercase()).collect()
}

impl Settings {
    /// From the worker's variables. One that is missing or empty takes its default.
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Settings {
        let text = |name| variable(name).map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
        let list = |name| words(&text(name).unwrap_or_default());
        let number = |name| text(name).and_then(|text| text.parse().ok());
        let arena_every_minutes = number("ARENA_EVERY_MINUTES").unwrap_or(180).clamp(1, 525_600);
        let push_keys = (text("PUSH_PUBLIC_KEY"), text("PUSH_PRIVATE_KEY"), text("PUSH_CONTACT"));
        Settings {
            allowed_origins: list("ALLOWED_ORIGINS"),
            trusted_proxies: list("TRUSTED_PROXIES").iter().filter_map(|proxy| address::parse(proxy)).collect(),
            quota_bytes: number("QUOTA_BYTES").unwrap_or(DEFAULT_QUOTA_BYTES),
            sign_ups_per_hour: number("SIGN_UPS_PER_HOUR").unwrap_or(30),
            sockets_per_minute: number("SOCKETS_PER_MINUTE").unwrap_or(300),
            grace_ms: 1_000 * number("GRACE_SECONDS").unwrap_or(45).clamp(1, 3_600),
            backfill_ms: 1_000 * number("BACKFILL_SECONDS").unwrap_or(20).min(3_600),
            season_days: number("SEASON_DAYS").unwrap_or(56).clamp(1, 3_650),
            arena_ms: 60_000 * number("ARENA_MINUTES").unwrap_or(30).clamp(1, arena_every_minutes),
            arena_every_ms: 60_000 * arena_every_minutes,
            admin_token: text("ADMIN_TOKEN").filter(|token| token.chars().count() >= MIN_ADMIN_TOKEN_CHARS),
            push_keys: match push_keys {
                (Some(public), Some(private), Some(contact)) => Some(push::Keys { public, private, contact }),
                _ => None,
            },
            push_services: words(&text("PUSH_SERVICES").unwrap_or_else(|| PUSH_SERVICES.to_owned())),
        }
    }
}

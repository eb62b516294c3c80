//! What an operator can set.

use std::ops::RangeInclusive;

use throughline_protocol::limits::{DEFAULT_QUOTA_BYTES, DEFAULT_UPLOAD_BYTES};

use crate::client_address::{self, Proxies};
use crate::push::types::{Keys, is_key_pair};

const MIN_ADMIN_TOKEN_CHARS: usize = 24;
const PUSH_SERVICES: &str = "https://fcm.googleapis.com https://updates.push.services.mozilla.com
    https://*.push.apple.com https://*.notify.windows.com";
const ANY_NUMBER: RangeInclusive<u64> = 0..=999_999_999_999_999_999;

pub struct Settings {
    /// Sites on other origins that may call the API.
    pub allowed_origins: Vec<String>,
    pub trusted_proxies: Proxies,
    pub quota_bytes: u64,
    /// What an account can send at once.
    pub upload_bytes: u64,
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
    pub push_keys: Option<Keys>,
    /// Origins, in which `*` stands for any subdomain.
    pub push_services: Vec<String>,
    /// By which a self-hosted server's own process is known. It is made afresh for each run, and no operator sets it.
    pub host_secret: Option<String>,
}

/// An error is a sentence for the operator, and names the setting.
type Read<T> = Result<T, String>;

impl Settings {
    /// From the worker's variables. One that is missing or empty takes its default.
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Read<Settings> {
        let text = |name: &str| {
            variable(name)
                .map(|text| text.trim().to_owned())
                .filter(|text| !text.is_empty())
        };
        let number = |name: &str, default: u64, range| text(name).map_or(Ok(default), |text| whole(name, &text, range));
        let arena_every_minutes = number("ARENA_EVERY_MINUTES", 180, 1..=525_600)?;
        let arena_minutes = number("ARENA_MINUTES", arena_every_minutes.min(30), 1..=525_600)?;
        if arena_minutes > arena_every_minutes {
            return Err("ARENA_MINUTES cannot be more than ARENA_EVERY_MINUTES".to_owned());
        }
        let push_services = text("PUSH_SERVICES").unwrap_or_else(|| PUSH_SERVICES.to_owned());
        Ok(Settings {
            allowed_origins: origins("ALLOWED_ORIGINS", &text("ALLOWED_ORIGINS").unwrap_or_default(), "")?,
            trusted_proxies: text("TRUSTED_PROXIES").map_or(Ok(Proxies::default()), |text| proxies(&text))?,
            quota_bytes: number("QUOTA_BYTES", DEFAULT_QUOTA_BYTES, ANY_NUMBER)?,
            upload_bytes: number("UPLOAD_BYTES", DEFAULT_UPLOAD_BYTES, 1..=*ANY_NUMBER.end())?,
            sign_ups_per_hour: number("SIGN_UPS_PER_HOUR", 30, ANY_NUMBER)?,
            sockets_per_minute: number("SOCKETS_PER_MINUTE", 300, ANY_NUMBER)?,
            grace_ms: 1_000 * number("GRACE_SECONDS", 45, 1..=3_600)?,
            backfill_ms: 1_000 * number("BACKFILL_SECONDS", 20, 0..=3_600)?,
            season_days: number("SEASON_DAYS", 56, 1..=3_650)?,
            arena_ms: 60_000 * arena_minutes,
            arena_every_ms: 60_000 * arena_every_minutes,
            admin_token: text("ADMIN_TOKEN").filter(|token| token.chars().count() >= MIN_ADMIN_TOKEN_CHARS),
            push_keys: push_keys(text("PUSH_PUBLIC_KEY"), text("PUSH_PRIVATE_KEY"), text("PUSH_CONTACT"))?,
            push_services: origins("PUSH_SERVICES", &push_services, "*.")?,
            host_secret: text("HOST_SECRET"),
        })
    }
}

fn whole(name: &str, text: &str, range: RangeInclusive<u64>) -> Read<u64> {
    text.parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| match range.into_inner() {
            (least, most) if most == *ANY_NUMBER.end() => {
                format!("{name} must be a whole number, and at least {least}")
            }
            (least, most) => format!("{name} must be a whole number from {least} to {most}"),
        })
}

fn words(text: &str) -> Vec<String> {
    text.replace(',', " ")
        .split_whitespace()
        .map(str::to_lowercase)
        .collect()
}

/// A host may begin with `wildcard`.
fn origins(name: &str, text: &str, wildcard: &str) -> Read<Vec<String>> {
    let is_origin = |origin: &str| {
        let (scheme, host) = origin.split_once("://").unwrap_or_default();
        let host = host.strip_prefix(wildcard).unwrap_or(host);
        let is_plain = host
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte));
        !scheme.is_empty() && !host.is_empty() && is_plain
    };
    let read = |word: String| match word.trim_end_matches('/') {
        origin if is_origin(origin) => Ok(origin.to_owned()),
        _ => Err(format!(
            "{name} must list origins such as https://example.org, and {word} is not one"
        )),
    };
    words(text).into_iter().map(read).collect()
}

fn proxies(text: &str) -> Read<Proxies> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Proxies::Listed(Vec::new()));
    }
    let read = |word: String| {
        client_address::parse_range(&word).ok_or_else(|| {
            format!("TRUSTED_PROXIES must list addresses or ranges such as 10.0.0.0/8, and {word} is neither")
        })
    };
    words(text)
        .into_iter()
        .map(read)
        .collect::<Read<_>>()
        .map(Proxies::Listed)
}

fn push_keys(public: Option<String>, private: Option<String>, contact: Option<String>) -> Read<Option<Keys>> {
    if contact
        .as_ref()
        .is_some_and(|contact| !contact.starts_with("mailto:") && !contact.starts_with("https:"))
    {
        return Err("PUSH_CONTACT must begin with mailto: or https:".to_owned());
    }
    let (Some(public), Some(private)) = (public, private) else {
        return Ok(None);
    };
    if !is_key_pair(&public, &private) {
        return Err("PUSH_PUBLIC_KEY and PUSH_PRIVATE_KEY must be a pair from push-keys".to_owned());
    }
    Ok(contact.map(|contact| Keys {
        public,
        private,
        contact,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(name: &str, value: &str) -> Option<String> {
        Settings::read(|asked| (asked == name).then(|| value.to_owned())).err()
    }

    #[test]
    fn a_setting_that_cannot_be_read_is_refused_by_name() {
        for (name, value) in [
            ("TRUSTED_PROXIES", "10.0.0.0/8, proxy.example.org"),
            ("TRUSTED_PROXIES", "10.0.0.0/33"),
            ("ALLOWED_ORIGINS", "example.org"),
            ("ALLOWED_ORIGINS", "https://example.org/games"),
            ("ALLOWED_ORIGINS", "https://*.example.org"),
            ("PUSH_SERVICES", "*"),
            ("PUSH_CONTACT", "me@example.org"),
            ("QUOTA_BYTES", "500MB"),
            ("UPLOAD_BYTES", "0"),
            ("GRACE_SECONDS", "0"),
            ("SEASON_DAYS", "1.5"),
            ("ARENA_MINUTES", "181"),
        ] {
            assert!(
                error(name, value).is_some_and(|message| message.starts_with(name)),
                "{name}={value}"
            );
        }
    }

    #[test]
    fn lists_are_read_as_people_type_them() {
        assert_eq!(error("TRUSTED_PROXIES", " 127.0.0.1, ::1 2001:DB8::/32,"), None);
        assert_eq!(error("TRUSTED_PROXIES", "None"), None);
        assert_eq!(
            error("ALLOWED_ORIGINS", "https://Example.org/, http://localhost:8080"),
            None
        );
    }
}

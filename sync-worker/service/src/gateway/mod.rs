//! The stateless front: checks a request, and has the objects do the work.

mod entry;
mod online;
mod own;

use std::net::IpAddr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use throughline_protocol::api::{self, Call, Refusal};
use throughline_protocol::limits::{DEFAULT_QUOTA_BYTES, MAX_REQUEST_BYTES, MAX_SMALL_REQUEST_BYTES};

use crate::directory::{self, Holder};
use crate::object::{ask, write};
use crate::password::{self, Hashed, Recipe};
use crate::throttle::{self, Rate};
use crate::{Host, Kind, Object, Result, address, secret};

pub use online::socket_holder;

const HEALTH: &str = "api/health";
const GUESSES_FROM_AN_ADDRESS: Rate = Rate { attempts: 30, minutes: 15 };
const GUESSES_AT_A_NAME: Rate = Rate { attempts: 10, minutes: 15 };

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
}

impl Settings {
    /// From the worker's variables. One that is missing or empty takes its default.
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Settings {
        let list = |name| {
            variable(name)
                .unwrap_or_default()
                .replace(',', " ")
                .split_whitespace()
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        let number = |name| variable(name).and_then(|text| text.trim().parse().ok());
        Settings {
            allowed_origins: list("ALLOWED_ORIGINS")
                .iter()
                .map(|origin| origin.trim_end_matches('/').to_lowercase())
                .collect(),
            trusted_proxies: list("TRUSTED_PROXIES").iter().filter_map(|proxy| address::parse(proxy)).collect(),
            quota_bytes: number("QUOTA_BYTES").unwrap_or(DEFAULT_QUOTA_BYTES),
            sign_ups_per_hour: number("SIGN_UPS_PER_HOUR").unwrap_or(30),
            sockets_per_minute: number("SOCKETS_PER_MINUTE").unwrap_or(300),
            grace_ms: 1_000 * number("GRACE_SECONDS").unwrap_or(45).clamp(1, 3_600),
            backfill_ms: 1_000 * number("BACKFILL_SECONDS").unwrap_or(20).min(3_600),
            season_days: number("SEASON_DAYS").unwrap_or(56).clamp(1, 3_650),
        }
    }
}

/// A header that was not sent is empty.
#[derive(Clone, Default)]
pub struct Request {
    pub method: String,
    /// Without its leading slash.
    pub path: String,
    pub host: String,
    pub origin: String,
    pub authorization: String,
    /// The address at the other end of the connection.
    pub peer: String,
    pub forwarded_for: String,
    /// Reading may stop one byte past [`body_limit`].
    pub body: Vec<u8>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

pub fn body_limit(path: &str) -> usize {
    if path == api::Sync::PATH { MAX_REQUEST_BYTES } else { MAX_SMALL_REQUEST_BYTES }
}

pub async fn answer(host: &impl Host, settings: &Settings, request: &Request) -> Response {
    let is_listed = settings.allowed_origins.contains(&request.origin);
    let mut headers = vec![("content-type", "application/json"), ("cache-control", "no-store"), ("vary", "origin")];
    if is_listed {
        headers.extend([
            ("access-control-allow-origin", request.origin.as_str()),
            ("access-control-allow-headers", "authorization, content-type"),
            ("access-control-max-age", "86400"),
        ]);
    }
    let mut headers: Vec<_> = headers.into_iter().map(|(name, value)| (name, value.to_owned())).collect();
    let gateway = Gateway { host, settings, request };
    match gateway.route().await {
        Ok(body) => Response { status: 200, headers, body },
        Err(refusal) => {
            if let Refusal::Throttled { retry_after_s } = refusal {
                headers.push(("retry-after", retry_after_s.to_string()));
            }
            Response { status: refusal.status(), headers, body: write(&refusal).unwrap_or_default() }
        }
    }
}

struct Gateway<'a, H> {
    host: &'a H,
    settings: &'a Settings,
    request: &'a Request,
}

impl<H: Host> Gateway<'_, H> {
    fn check_origin(&self) -> Result<()> {
        let Request { origin, host, .. } = self.request;
        let is_own = origin.is_empty() || origin.split_once("://").is_some_and(|(_, name)| name == host);
        if is_own || self.settings.allowed_origins.contains(origin) { Ok(()) } else { Err(Refusal::ForeignOrigin) }
    }

    async fn route(&self) -> Result<String> {
        self.check_origin()?;
        let path = self.request.path.as_str();
        match self.request.method.as_str() {
            _ if path != HEALTH && !api::PATHS.contains(&path) => return Err(Refusal::NotFound),
            "OPTIONS" => return write(&api::Done {}),
            "GET" | "HEAD" if path == HEALTH => return write(&serde_json::json!({ "ok": true, "api": api::VERSION })),
            "POST" if self.request.body.len() > body_limit(path) => return Err(Refusal::RequestTooLarge),
            "POST" => {}
            _ => return Err(Refusal::WrongMethod),
        }
        match path {
            api::CreateAccount::PATH => write(&self.create_account(self.call()?).await?),
            api::SignIn::PATH => write(&self.evenly(self.sign_in(self.call()?)).await?),
            api::Recover::PATH => write(&self.evenly(self.recover(self.call()?)).await?),
            api::UseLink::PATH => write(&self.use_link(self.call()?).await?),
            api::ReadLadder::PATH => write(&self.read_ladder(self.call()?).await?),
            api::ListGames::PATH => write(&self.list_games(self.call()?).await?),
            HEALTH => Err(Refusal::WrongMethod),
            _ => self.route_own(path, &self.caller()?).await,
        }
    }

    fn call<C: Call>(&self) -> Result<C> {
        serde_json::from_slice(&self.request.body).map_err(|_| Refusal::BadRequest)
    }

    async fn ask<T: DeserializeOwned>(&self, object: Object, order: &impl Serialize) -> Result<T> {
        ask(self.host, object, order).await
    }

    async fn directory(&self, key: &str, order: directory::Order) -> Result<Option<Holder>> {
        self.ask(Object::shard(Kind::Directory, key), &(key, order)).await
    }

    async fn hash(&self, password: &str, recipe: Recipe) -> Result<Hashed> {
        let order = password::Order { password: password.to_owned(), recipe: recipe.clone() };
        Ok(Hashed { hash: self.ask(Object::shard(Kind::Hasher, &recipe.salt), &order).await?, recipe })
    }

    async fn hash_new(&self, password: &str) -> Result<Hashed> {
        self.hash(password, Recipe::current(secret::random_hex(self.host, 16)?)).await
    }

    /// What the throttle knows this client by, for one kind of attempt.
    fn client(&self, attempt: &str) -> String {
        let Request { peer, forwarded_for, .. } = self.request;
        format!("{attempt} from {}", address::client(peer, forwarded_for, &self.settings.trusted_proxies))
    }

    /// The throttle holds hashes, so it keeps no names or addresses in the clear.
    async fn count(&self, key: &str, rate: Rate) -> Result<()> {
        self.ask(Object::shard(Kind::Throttle, key), &throttle::Order::Count(secret::hash(key), rate)).await
    }

    /// Runs an attempt that could be a guess. It counts against the address and the target unless it succeeds.
    async fn guess<T>(&self, target: Option<String>, attempt: impl Future<Output = Result<T>>) -> Result<T> {
        let keys = [Some((self.client("guess"), GUESSES_FROM_AN_ADDRESS)), target.map(|key| (key, GUESSES_AT_A_NAME))];
        for (key, rate) in keys.iter().flatten() {
            self.count(key, *rate).await?;
        }
        let success = attempt.await?;
        for (key, _) in keys.iter().flatten() {
            // The attempt has taken effect, and must be reported even if this fails.
            let _: Result<()> =
                self.ask(Object::shard(Kind::Throttle, key), &throttle::Order::Forgive(secret::hash(key))).await;
        }
        Ok(success)
    }
}

fn name_entry(name_key: &str) -> String {
    format!("name:{name_key}")
}

fn link_entry(link_hash: &str) -> String {
    format!("link:{link_hash}")
}

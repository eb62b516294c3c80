//! The stateless front: checks a request, and has the objects do the work.

mod admin;
mod backfill;
mod chat;
mod context;
mod entry;
mod leaving;
mod limits;
mod naming;
mod online;
mod own;
mod player_page;
mod rooms;
mod social;
mod tournaments;
mod usage;

use throughline_protocol::api::{self, ApiError, Call};
use throughline_protocol::limits::{MAX_REQUEST_BYTES, MAX_SMALL_REQUEST_BYTES};

use crate::error::Result;
use crate::host::Host;
use crate::json::write;
use context::Gateway;

pub use context::{Request, Response};
pub use online::{Destination, socket_destination};

const HEALTH: &str = "api/health";

pub fn body_limit(path: &str) -> usize {
    if path == api::Sync::PATH {
        MAX_REQUEST_BYTES
    } else {
        MAX_SMALL_REQUEST_BYTES
    }
}

pub async fn answer(host: &impl Host, request: &Request) -> Response {
    let settings = host.settings();
    let gateway = Gateway {
        host,
        settings,
        request,
    };
    if let Some(page) = gateway.admin_page().await {
        return page;
    }
    let is_listed = settings.allowed_origins.contains(&request.origin);
    let mut headers = vec![
        ("content-type", "application/json"),
        ("cache-control", "no-store"),
        ("vary", "origin"),
    ];
    headers.extend([
        ("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
        ("x-content-type-options", "nosniff"),
    ]);
    if is_listed {
        headers.extend([
            ("access-control-allow-origin", request.origin.as_str()),
            ("access-control-allow-headers", "authorization, content-type"),
            ("access-control-max-age", "86400"),
        ]);
    }
    let mut headers: Vec<_> = headers
        .into_iter()
        .map(|(name, value)| (name, value.to_owned()))
        .collect();
    match gateway.route().await {
        Ok((status, body)) => Response { status, headers, body },
        Err(error) => {
            if let ApiError::Throttled { retry_after_s } = error {
                headers.push(("retry-after", retry_after_s.to_string()));
            }
            Response {
                status: error.status(),
                headers,
                body: write(&error).unwrap_or_default(),
            }
        }
    }
}

impl<H: Host> Gateway<'_, H> {
    /// Gives the status and the body.
    async fn route(&self) -> Result<(u16, String)> {
        self.check_origin()?;
        self.check_path_length()?;
        let path = self.request.path.as_str();
        let is_known = path == HEALTH
            || api::PATHS.contains(&path)
            || self.is_admin_call()
            || path == leaving::DELETE_AGAIN && self.is_from_host();
        match self.request.method.as_str() {
            _ if !is_known => Err(ApiError::NotFound),
            "OPTIONS" => Ok((200, write(&api::Done {})?)),
            "GET" | "HEAD" if path == HEALTH => self.health().await,
            "POST" if self.request.body.len() > body_limit(path) => Err(ApiError::RequestTooLarge),
            "POST" if self.request.has_stalled => Err(ApiError::RequestTooSlow),
            "POST" => Ok((200, self.route_call(path).await?)),
            _ => Err(ApiError::WrongMethod),
        }
    }

    async fn route_call(&self, path: &str) -> Result<String> {
        match path {
            leaving::DELETE_AGAIN => write(&self.delete_again(self.call()?).await?),
            api::Revoke::PATH => write(&self.revoke_token(self.call()?).await?),
            api::CreateAccount::PATH => write(&self.create_account(self.call()?).await?),
            api::SignIn::PATH => write(&self.evenly(self.sign_in(self.call()?)).await?),
            api::Recover::PATH => write(&self.evenly(self.recover(self.call()?)).await?),
            api::UseLink::PATH => write(&self.use_link(self.call()?).await?),
            api::ReadLadder::PATH => write(&self.read_ladder(self.call()?).await?),
            api::ReadPlayer::PATH => write(&self.read_player(self.call()?).await?),
            api::ListGames::PATH => write(&self.list_games(self.call()?).await?),
            api::CountPlayers::PATH => write(&self.count_players(self.call()?).await?),
            api::ListArenas::PATH => write(&self.list_arenas(self.call()?).await?),
            api::Tell::PATH => write(&self.record_usage(self.call()?).await?),
            HEALTH => Err(ApiError::WrongMethod),
            _ if self.is_admin_call() => self.admin_call().await,
            _ => self.route_own(path, &self.caller()?).await,
        }
    }
}

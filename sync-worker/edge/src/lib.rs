//! The edge worker: `throughline-service` on Cloudflare Workers or workerd.
//!
//! A panic resets every object in the isolate, so nothing here may unwrap.

#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod host;
mod live_objects;
mod machine;
mod objects;

use std::pin::pin;
use std::time::Duration;

use futures::StreamExt;
use futures::future::{Either, select};
use throughline_protocol::live::{self, CloseReason, ServerFrame};
use throughline_service::gateway::{self, Destination};
use throughline_service::{helper, site};
use worker::js_sys::{JSON, Reflect};
use worker::{Context, Date, Delay, EncodeBody, Env, Headers, Method, Request, Response, Result, WebSocketPair, event};

/// A body may pause for this long, and may fall this far behind the slowest rate that is put up with.
const BODY_PATIENCE_MS: u64 = 10_000;
const SLOWEST_BYTES_PER_MS: u64 = 4;

#[event(fetch)]
async fn fetch(mut request: Request, env: Env, _: Context) -> Result<Response> {
    let path = request.path().trim_start_matches('/').to_owned();
    if variable(&env, "IS_HELPER").is_some() {
        helper::answer(&path, &request.text().await?).map_or_else(|error| Response::error(error, 400), Response::ok)
    } else if path == "api" || path.starts_with("api/") {
        api(request, path, env).await
    } else {
        static_file(&request, &path, &env).await
    }
}

async fn api(mut request: Request, path: String, env: Env) -> Result<Response> {
    let is_socket = path.starts_with(live::PATH)
        && request
            .headers()
            .get("upgrade")?
            .is_some_and(|to| to.eq_ignore_ascii_case("websocket"));
    let body = if is_socket {
        Some(Vec::new())
    } else {
        read_body(&mut request, gateway::body_limit(&path)).await
    };
    let header = |name| request.headers().get(name).ok().flatten().unwrap_or_default();
    let call = gateway::Request {
        method: request.inner().method(),
        host: header("host"),
        origin: header("origin"),
        authorization: header("authorization"),
        // Cloudflare sets its header itself. Bare workerd would pass on a forged one, but always names the peer.
        peer: socket_peer(&request).unwrap_or_else(|| header("cf-connecting-ip")),
        forwarded_for: header("x-forwarded-for"),
        accept_language: header("accept-language"),
        path,
        has_stalled: body.is_none(),
        body: body.unwrap_or_default(),
    };
    let platform = match host::Platform::new(env) {
        Ok(platform) => platform,
        Err(error) => return objects::respond(Err(error)),
    };
    if is_socket {
        return match gateway::socket_destination(&platform, &call).await {
            Ok(Destination::Object(object)) => platform.stub(&object)?.fetch_with_request(request).await,
            Ok(Destination::Nowhere(reason)) => turn_away(reason),
            Err(error) => objects::respond(Err(error)),
        };
    }
    let answer = gateway::answer(&platform, &call).await;
    let headers: Headers = answer
        .headers
        .iter()
        .map(|(name, value)| (*name, value.as_str()))
        .collect();
    Ok(Response::from_bytes(answer.body.into_bytes())?
        .with_status(answer.status)
        .with_headers(headers))
}

/// A page cannot read why an upgrade was refused, so the socket is opened to say it.
fn turn_away(reason: CloseReason) -> Result<Response> {
    let WebSocketPair { client, server } = WebSocketPair::new()?;
    server.accept()?;
    server.send(&ServerFrame::Bye { reason })?;
    server.close(Some(1000), Some(""))?;
    Response::from_websocket(client)
}

/// workerd binds an unset variable to null, on which `Env::var` throws. Wrangler's can be any JSON.
fn variable(env: &Env, name: &str) -> Option<String> {
    let value = Reflect::get(env, &name.into())
        .ok()
        .filter(|value| !value.is_null_or_undefined())?;
    value
        .as_string()
        .or_else(|| JSON::stringify(&value).ok().map(String::from))
}

fn socket_peer(request: &Request) -> Option<String> {
    let properties = Reflect::get(request.inner(), &"cf".into())
        .ok()
        .filter(|properties| properties.is_object())?;
    Reflect::get(&properties, &"clientIp".into()).ok()?.as_string()
}

/// Stops just past the limit, whatever length was declared. A body that breaks off is one that does not parse.
/// `None` if it stalls, or only trickles.
async fn read_body(request: &mut Request, limit: usize) -> Option<Vec<u8>> {
    let mut body = Vec::new();
    let began_at = Date::now().as_millis();
    let Ok(mut chunks) = request.stream() else {
        return Some(body);
    };
    while body.len() <= limit {
        let due_at = began_at + BODY_PATIENCE_MS + body.len() as u64 / SLOWEST_BYTES_PER_MS;
        let patience_ms = due_at.saturating_sub(Date::now().as_millis()).min(BODY_PATIENCE_MS);
        match select(chunks.next(), pin!(Delay::from(Duration::from_millis(patience_ms)))).await {
            Either::Left((Some(Ok(chunk)), _)) => body.extend(chunk),
            Either::Left(_) => break,
            Either::Right(_) => return None,
        }
    }
    Some(body)
}

/// On Cloudflare the platform serves the site before the worker is asked, and there is no `SITE`.
async fn static_file(request: &Request, path: &str, env: &Env) -> Result<Response> {
    if !matches!(request.method(), Method::Get | Method::Head) {
        return Response::error("Method not allowed", 405);
    }
    let Ok(folder) = env.service("SITE") else {
        return Response::error("Not found", 404);
    };
    let open = |file: &str| folder.fetch(format!("http://site/{file}"), None);
    let listing = open(site::HEADERS_FILE).await?.text().await?;
    for candidate in site::candidates(path, &request.headers().get("accept-encoding")?.unwrap_or_default()) {
        let found = open(&candidate.file).await?;
        if found.status_code() == 200 {
            let headers = site::security_headers(&listing).chain(candidate.headers).collect();
            return Ok(found
                .with_status(candidate.status)
                .with_headers(headers)
                .with_encode_body(EncodeBody::Manual));
        }
    }
    Response::error("Not found", 404)
}

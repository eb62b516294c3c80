//! The edge worker: `throughline-service` on Cloudflare Workers or workerd.
//!
//! A panic resets every object in the isolate, so nothing here may unwrap.

#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod host;
mod objects;
mod stations;

use futures::StreamExt;
use throughline_protocol::live;
use throughline_service::{Settings, gateway, site};
use worker::js_sys::Reflect;
use worker::{Context, EncodeBody, Env, Headers, Method, Request, Response, Result, event};

#[event(fetch)]
async fn fetch(request: Request, env: Env, _: Context) -> Result<Response> {
    let path = request.path().trim_start_matches('/').to_owned();
    if path == "api" || path.starts_with("api/") {
        api(request, path, env).await
    } else {
        static_file(&request, &path, &env).await
    }
}

async fn api(mut request: Request, path: String, env: Env) -> Result<Response> {
    let is_socket = path.starts_with(live::PATH)
        && request.headers().get("upgrade")?.is_some_and(|to| to.eq_ignore_ascii_case("websocket"));
    let body = if is_socket { Vec::new() } else { read_body(&mut request, gateway::body_limit(&path)).await };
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
        body,
    };
    let (settings, platform) = (settings(&env), host::Platform(env));
    if is_socket {
        return match gateway::socket_holder(&platform, &settings, &call).await {
            Ok(object) => platform.stub(&object)?.fetch_with_request(request).await,
            Err(refusal) => objects::respond(Err(refusal)),
        };
    }
    let answer = gateway::answer(&platform, &settings, &call).await;
    let headers: Headers = answer.headers.iter().map(|(name, value)| (*name, value.as_str())).collect();
    Ok(Response::from_bytes(answer.body.into_bytes())?.with_status(answer.status).with_headers(headers))
}

fn settings(env: &Env) -> Settings {
    Settings::read(|name| variable(env, name))
}

/// workerd binds an unset variable to null, on which `Env::var` throws.
fn variable(env: &Env, name: &str) -> Option<String> {
    let value = Reflect::get(env, &name.into()).ok()?;
    value.as_string().or_else(|| value.as_f64().map(|number| (number as u64).to_string()))
}

fn socket_peer(request: &Request) -> Option<String> {
    let properties = Reflect::get(request.inner(), &"cf".into()).ok().filter(|properties| properties.is_object())?;
    Reflect::get(&properties, &"clientIp".into()).ok()?.as_string()
}

/// Stops just past the limit, whatever length was declared. A body that breaks off is one that does not parse.
async fn read_body(request: &mut Request, limit: usize) -> Vec<u8> {
    let mut body = Vec::new();
    if let Ok(mut chunks) = request.stream() {
        while body.len() <= limit
            && let Some(Ok(chunk)) = chunks.next().await
        {
            body.extend(chunk);
        }
    }
    body
}

/// On Cloudflare the platform serves the site before the worker is asked, and there is no `SITE`.
async fn static_file(request: &Request, path: &str, env: &Env) -> Result<Response> {
    if !matches!(request.method(), Method::Get | Method::Head) {
        return Response::error("Method not allowed", 405);
    }
    let Ok(folder) = env.service("SITE") else { return Response::error("Not found", 404) };
    let open = |file: &str| folder.fetch(format!("http://site/{file}"), None);
    let listing = open(site::HEADERS_FILE).await?.text().await?;
    for candidate in site::candidates(path, &request.headers().get("accept-encoding")?.unwrap_or_default()) {
        let found = open(&candidate.file).await?;
        if found.status_code() == 200 {
            let headers = site::security_headers(&listing).chain(candidate.headers).collect();
            return Ok(found.with_status(candidate.status).with_headers(headers).with_encode_body(EncodeBody::Manual));
        }
    }
    Response::error("Not found", 404)
}

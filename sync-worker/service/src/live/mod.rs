//! Runs the live objects: those that hold sockets or keep time. These functions are what the platform calls.

mod alarm;
mod delivery;
mod greeting;
mod platform;
mod transaction;

use throughline_protocol::live::{ClientFrame, CloseReason, MAX_FRAME_BYTES, ServerFrame, VERSION};

use crate::error::Result;
use crate::event::Event;
use crate::event::peer::Role;
use crate::host::Host;
use crate::json::write;
use delivery::process;

pub use crate::event::peer::{Peer, Sockets};
pub use crate::event::scratch::Scratch;
pub use platform::LiveObject;

/// A socket has been accepted. `id` is random, and `path` is the socket's, after the protocol's own.
pub async fn opened(instance: &impl LiveObject, id: String, path: String) -> Result<()> {
    instance.keep(&Peer::new(id, path, instance.host().now()));
    process(instance, Event::Opened).await.map(drop)
}

/// `text` is `None` for a binary frame.
pub async fn received(instance: &impl LiveObject, mut peer: Peer, text: Option<&str>) -> Result<()> {
    let frame = text
        .filter(|text| text.len() <= MAX_FRAME_BYTES)
        .ok_or(CloseReason::BadFrame)
        .and_then(parse);
    let is_allowed = peer.spend(&frame, instance.host().now());
    let verdict = match (frame, peer.role.clone()) {
        (Err(fault), _) => Err(fault),
        (Ok(ClientFrame::Emote { .. }), Role::Player(_) | Role::Device(_)) if is_allowed == Some(false) => {
            instance.keep(&peer);
            Ok(())
        }
        _ if is_allowed.is_none() => Err(CloseReason::TooFast),
        (Ok(ClientFrame::Hello(hello)), Role::Unknown) => {
            peer.role = Role::Greeting;
            instance.keep(&peer);
            greeting::greet(instance, &peer, hello).await
        }
        (Ok(ClientFrame::Hello(_)), _) | (_, Role::Unknown | Role::Greeting | Role::Watcher) => {
            Err(CloseReason::BadFrame)
        }
        (Ok(frame), Role::Player(_) | Role::Device(_)) => {
            instance.keep(&peer);
            process(instance, Event::Frame(peer.clone(), frame))
                .await
                .map(drop)
                .map_err(|_| CloseReason::ServerFault)
        }
    };
    let Err(reason) = verdict else { return Ok(()) };
    instance.send(&peer.id, &write(&ServerFrame::Bye { reason })?);
    closed(instance, peer).await
}

/// The version is read first, so that a greeting of any other shape still gets its "please update".
fn parse(text: &str) -> std::result::Result<ClientFrame, CloseReason> {
    let frame: serde_json::Value = serde_json::from_str(text).map_err(|_| CloseReason::BadFrame)?;
    if frame["type"] == "hello" && frame["version"] != VERSION {
        return Err(CloseReason::PleaseUpdate);
    }
    serde_json::from_value(frame).map_err(|_| CloseReason::BadFrame)
}

pub async fn closed(instance: &impl LiveObject, peer: Peer) -> Result<()> {
    instance.close(&peer.id);
    process(instance, Event::Left(peer)).await.map(drop)
}

/// A tick that fails sets the alarm itself, since the platform would give up after a few tries.
pub async fn tick(instance: &impl LiveObject) -> Result<()> {
    // If the object crashes instead, its sockets come back and wake it. With none, only an alarm set beforehand can.
    if instance.peers().is_empty() {
        alarm::retry_soon(instance).await?;
    }
    match process(instance, Event::Tick).await {
        Ok(_) => Ok(()),
        Err(_) => alarm::retry_soon(instance).await,
    }
}

/// A request and its answer are JSON.
pub async fn handle_request(instance: &impl LiveObject, request: &str) -> Result<String> {
    process(instance, Event::Request(request.to_owned())).await
}

//! The Durable Objects that hold sockets or keep time. The sockets hibernate: what is known of each is attached to it.

use std::cell::Cell;
use std::rc::Rc;

use throughline_protocol::api::ApiError;
use throughline_protocol::live::{self as protocol, PING, PONG};
use throughline_service::live::{self, LiveObject, Peer, Scratch, Sockets};
use throughline_service::sql::Sql;
use throughline_service::{Cleanup, Host, Kind};
use wasm_bindgen::prelude::*;
use worker::js_sys::Date;
use worker::worker_sys::WebSocketRequestResponsePair;
use worker::{
    DurableObject, Env, Request, Response, ScheduledTime, State, WebSocket, WebSocketIncomingMessage, WebSocketPair,
    durable_object,
};

use crate::host::{Platform, fault};
use crate::machine;
use crate::objects::{Storage, respond};

// The `worker` crate has no binding for the first, and copies a text out of wasm for each socket that it goes to.
#[wasm_bindgen]
extern "C" {
    type SocketState;

    #[wasm_bindgen(method, js_name = getWebSocketAutoResponseTimestamp)]
    fn pinged_at(this: &SocketState, socket: &JsValue) -> Option<Date>;

    type RawSocket;

    #[wasm_bindgen(method, catch)]
    fn send(this: &RawSocket, text: &JsValue) -> Result<(), JsValue>;
}

struct Runtime {
    kind: Kind,
    state: State,
    storage: Storage,
    platform: Platform,
    is_fresh: Cell<bool>,
    scratch: Rc<Scratch>,
}

impl Runtime {
    fn new(kind: Kind, state: State, env: Env) -> Result<Runtime, ApiError> {
        if let Ok(pair) = WebSocketRequestResponsePair::new(PING, PONG) {
            state.set_websocket_auto_response(&pair);
        }
        let storage = Storage::of(state.as_raw());
        Ok(Runtime {
            kind,
            state,
            storage,
            platform: Platform::new(env)?,
            is_fresh: true.into(),
            scratch: Rc::default(),
        })
    }

    fn socket(&self, id: &str) -> Option<WebSocket> {
        self.state.get_websockets_with_tag(id).pop()
    }

    /// `None` once it has been hung up.
    fn peer_of(&self, socket: &WebSocket) -> Option<Peer> {
        let mut peer: Peer = serde_json::from_str(&socket.deserialize_attachment::<String>().ok()??).ok()?;
        let pinged_at = self
            .state
            .as_raw()
            .unchecked_ref::<SocketState>()
            .pinged_at(socket.as_ref());
        peer.heard_at = peer.heard_at.max(pinged_at.map_or(0, |date| date.get_time() as u64));
        Some(peer)
    }

    /// A socket from the gateway, or a request.
    async fn fetch(&self, mut request: Request) -> worker::Result<Response> {
        let Some(path) = request
            .path()
            .trim_start_matches('/')
            .strip_prefix(protocol::PATH)
            .map(str::to_owned)
        else {
            return respond(live::handle_request(self, &request.text().await?).await);
        };
        let WebSocketPair { client, server } = WebSocketPair::new()?;
        let mut bytes = [0; 8];
        report(self.platform.fill_random(&mut bytes))?;
        let id = format!("{:x}", u64::from_le_bytes(bytes));
        self.state.accept_websocket_with_tags(&server, &[&id]);
        report(live::opened(self, id, path).await)?;
        Response::from_websocket(client)
    }

    async fn message(&self, socket: &WebSocket, message: WebSocketIncomingMessage) -> worker::Result<()> {
        let text = if let WebSocketIncomingMessage::String(text) = &message {
            Some(text.as_str())
        } else {
            None
        };
        let Some(peer) = self.peer_of(socket) else {
            return Ok(());
        };
        report(live::received(self, peer, text).await)
    }

    async fn closed(&self, socket: &WebSocket) -> worker::Result<()> {
        let Some(peer) = self.peer_of(socket) else {
            return Ok(());
        };
        close(socket);
        report(live::closed(self, peer).await)
    }

    async fn on_alarm(&self) -> worker::Result<Response> {
        report(live::tick(self).await)?;
        Response::empty()
    }
}

fn report<T>(result: Result<T, ApiError>) -> worker::Result<T> {
    result.map_err(|error| worker::Error::RustError(format!("{error:?}")))
}

/// Either step fails if the other end has gone first, which comes to the same.
fn close(socket: &WebSocket) {
    let _ = socket.serialize_attachment("");
    let _ = socket.close(Some(1000), Some(""));
}

impl Sockets for Runtime {
    fn peer(&self, id: &str) -> Option<Peer> {
        self.peer_of(&self.socket(id)?)
    }

    fn peers(&self) -> Vec<Peer> {
        self.state
            .get_websockets()
            .iter()
            .filter_map(|socket| self.peer_of(socket))
            .collect()
    }

    fn keep(&self, peer: &Peer) {
        if let (Some(socket), Ok(text)) = (self.socket(&peer.id), serde_json::to_string(peer)) {
            let _ = socket.serialize_attachment(text);
        }
    }

    /// The platform holds it back until every write before it is on disk.
    fn send(&self, id: &str, text: &str) {
        let _ = self.socket(id).map(|socket| socket.send_with_str(text));
    }

    fn send_to_all(&self, ids: &[String], text: &str) {
        let text = JsValue::from(text);
        for socket in ids.iter().filter_map(|id| self.socket(id)) {
            let _ = socket.as_ref().unchecked_ref::<RawSocket>().send(&text);
        }
    }

    fn close(&self, id: &str) {
        if let Some(socket) = self.socket(id) {
            close(&socket);
        }
    }
}

impl LiveObject for Runtime {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn host(&self) -> &impl Host {
        &self.platform
    }

    fn transact(&self, work: &mut dyn FnMut(&dyn Sql) -> Result<(), ApiError>) -> Result<(), ApiError> {
        self.storage.transact(work)
    }

    fn take_is_fresh(&self) -> bool {
        self.is_fresh.replace(false)
    }

    fn scratch(&self) -> Rc<Scratch> {
        Rc::clone(&self.scratch)
    }

    async fn alarm(&self) -> Result<Option<u64>, ApiError> {
        Ok(self
            .state
            .storage()
            .get_alarm()
            .await
            .map_err(fault)?
            .map(|time| time as u64))
    }

    async fn set_alarm(&self, time: Option<u64>) -> Result<(), ApiError> {
        let storage = self.state.storage();
        match time {
            Some(time) => {
                storage
                    .set_alarm(ScheduledTime::new(Date::new(&(time as f64).into())))
                    .await
            }
            None => storage.delete_alarm().await,
        }
        .map_err(fault)
    }

    async fn clean_up(&self, cleanup: Cleanup) -> Result<(), ApiError> {
        machine::clean_up(self.kind, &self.state, &self.platform.env, cleanup)
            .await
            .map_err(fault)
    }
}

macro_rules! instance {
    ($name:ident) => {
        #[durable_object]
        pub struct $name {
            place: Result<Runtime, ApiError>,
        }

        impl $name {
            fn place(&self) -> worker::Result<&Runtime> {
                report(self.place.as_ref().map_err(|&error| error))
            }
        }

        impl DurableObject for $name {
            fn new(state: State, env: Env) -> Self {
                $name {
                    place: Runtime::new(Kind::$name, state, env),
                }
            }

            async fn fetch(&self, request: Request) -> worker::Result<Response> {
                self.place()?.fetch(request).await
            }

            async fn alarm(&self) -> worker::Result<Response> {
                self.place()?.on_alarm().await
            }

            async fn websocket_message(
                &self,
                socket: WebSocket,
                message: WebSocketIncomingMessage,
            ) -> worker::Result<()> {
                self.place()?.message(&socket, message).await
            }

            async fn websocket_close(&self, socket: WebSocket, _: usize, _: String, _: bool) -> worker::Result<()> {
                self.place()?.closed(&socket).await
            }

            async fn websocket_error(&self, socket: WebSocket, _: worker::Error) -> worker::Result<()> {
                self.place()?.closed(&socket).await
            }
        }
    };
}

instance!(Queue);
instance!(Match);
instance!(Inbox);
instance!(Tournament);
instance!(Referee);
instance!(Office);
instance!(Lobby);
instance!(Bulletin);

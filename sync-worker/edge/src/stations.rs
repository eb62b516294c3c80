//! The Durable Objects that hold sockets or keep time. The sockets hibernate: what is known of each is attached to it.

use std::cell::Cell;

use throughline_protocol::api::Refusal;
use throughline_protocol::live::{self as protocol, PING, PONG};
use throughline_service::live::{self, Peer, Sockets, Station};
use throughline_service::sql::Sql;
use throughline_service::{Host, Kind, Object, Settings, push};
use wasm_bindgen::prelude::*;
use worker::js_sys::Date;
use worker::worker_sys::WebSocketRequestResponsePair;
use worker::{
    DurableObject, Env, Request, Response, ScheduledTime, State, WebSocket, WebSocketIncomingMessage, WebSocketPair,
    durable_object,
};

use crate::host::{Platform, fault};
use crate::objects::{Storage, respond};

// The `worker` crate has no binding for this.
#[wasm_bindgen]
extern "C" {
    type SocketState;

    #[wasm_bindgen(method, js_name = getWebSocketAutoResponseTimestamp)]
    fn pinged_at(this: &SocketState, socket: &JsValue) -> Option<Date>;
}

struct Place {
    kind: Kind,
    state: State,
    storage: Storage,
    platform: Platform,
    settings: Settings,
    is_fresh: Cell<bool>,
    /// When the alarm is set for, as far as this instance knows.
    alarm_at: Cell<u64>,
}

impl Place {
    fn new(kind: Kind, state: State, env: Env) -> Place {
        if let Ok(pair) = WebSocketRequestResponsePair::new(PING, PONG) {
            state.set_websocket_auto_response(&pair);
        }
        let (storage, settings) = (Storage::of(state.as_raw()), crate::settings(&env));
        Place {
            kind,
            state,
            storage,
            platform: Platform(env),
            settings,
            is_fresh: true.into(),
            alarm_at: u64::MAX.into(),
        }
    }

    fn socket(&self, id: &str) -> Option<WebSocket> {
        self.state.get_websockets_with_tag(id).pop()
    }

    /// `None` once it has been hung up.
    fn peer_of(&self, socket: &WebSocket) -> Option<Peer> {
        let mut peer: Peer = serde_json::from_str(&socket.deserialize_attachment::<String>().ok()??).ok()?;
        let pinged_at = self.state.as_raw().unchecked_ref::<SocketState>().pinged_at(socket.as_ref());
        peer.heard_at = peer.heard_at.max(pinged_at.map_or(0, |date| date.get_time() as u64));
        Some(peer)
    }

    /// A socket from the gateway, or an order.
    async fn fetch(&self, mut request: Request) -> worker::Result<Response> {
        let Some(path) = request.path().trim_start_matches('/').strip_prefix(protocol::PATH).map(str::to_owned) else {
            return respond(live::obey(self, &request.text().await?).await);
        };
        let (WebSocketPair { client, server }, mut bytes) = (WebSocketPair::new()?, [0; 8]);
        report(self.fill_random(&mut bytes))?;
        let id = format!("{:x}", u64::from_le_bytes(bytes));
        self.state.accept_websocket_with_tags(&server, &[&id]);
        report(live::opened(self, id, path).await)?;
        Response::from_websocket(client)
    }

    async fn message(&self, socket: &WebSocket, message: WebSocketIncomingMessage) -> worker::Result<()> {
        let text = if let WebSocketIncomingMessage::String(text) = &message { Some(text.as_str()) } else { None };
        let Some(peer) = self.peer_of(socket) else { return Ok(()) };
        report(live::heard(self, peer, text).await)
    }

    async fn closed(&self, socket: &WebSocket) -> worker::Result<()> {
        let Some(peer) = self.peer_of(socket) else { return Ok(()) };
        hang_up(socket);
        report(live::closed(self, peer).await)
    }

    /// The platform calls it again if it fails.
    async fn alarm(&self) -> worker::Result<Response> {
        self.alarm_at.set(u64::MAX);
        report(live::tick(self).await)?;
        Response::empty()
    }
}

fn report(result: Result<(), Refusal>) -> worker::Result<()> {
    result.map_err(|refusal| worker::Error::RustError(format!("{refusal:?}")))
}

/// Either step fails if the other end has gone first, which comes to the same.
fn hang_up(socket: &WebSocket) {
    let _ = socket.serialize_attachment("");
    let _ = socket.close(Some(1000), Some(""));
}

impl Sockets for Place {
    fn peer(&self, id: &str) -> Option<Peer> {
        self.peer_of(&self.socket(id)?)
    }

    fn peers(&self) -> Vec<Peer> {
        self.state.get_websockets().iter().filter_map(|socket| self.peer_of(socket)).collect()
    }

    fn keep(&self, peer: &Peer) {
        if let (Some(socket), Ok(text)) = (self.socket(&peer.id), serde_json::to_string(peer)) {
            let _ = socket.serialize_attachment(text);
        }
    }

    /// The platform holds it back until every write before it is on disk.
    fn say(&self, id: &str, text: &str) {
        let _ = self.socket(id).map(|socket| socket.send_with_str(text));
    }

    fn hang_up(&self, id: &str) {
        self.socket(id).iter().for_each(hang_up);
    }
}

impl Host for Place {
    async fn send(&self, object: &Object, order: String) -> Result<String, Refusal> {
        self.platform.send(object, order).await
    }

    async fn push(&self, post: push::Post) -> Option<u16> {
        self.platform.push(post).await
    }

    fn now(&self) -> u64 {
        self.platform.now()
    }

    async fn sleep(&self, ms: u64) {
        self.platform.sleep(ms).await;
    }

    fn fill_random(&self, bytes: &mut [u8]) -> Result<(), Refusal> {
        self.platform.fill_random(bytes)
    }
}

impl Station for Place {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn transact(&self, work: &mut dyn FnMut(&dyn Sql) -> Result<(), Refusal>) -> Result<(), Refusal> {
        self.storage.transact(work)
    }

    fn take_is_fresh(&self) -> bool {
        self.is_fresh.replace(false)
    }

    async fn wake_by(&self, time: u64) {
        if time < self.alarm_at.get() {
            self.alarm_at.set(time);
            if let Err(error) =
                self.state.storage().set_alarm(ScheduledTime::new(Date::new(&(time as f64).into()))).await
            {
                self.alarm_at.set(u64::MAX);
                fault(error);
            }
        }
    }
}

macro_rules! station {
    ($name:ident) => {
        #[durable_object]
        pub struct $name {
            place: Place,
        }

        impl DurableObject for $name {
            fn new(state: State, env: Env) -> Self {
                $name { place: Place::new(Kind::$name, state, env) }
            }

            async fn fetch(&self, request: Request) -> worker::Result<Response> {
                self.place.fetch(request).await
            }

            async fn alarm(&self) -> worker::Result<Response> {
                self.place.alarm().await
            }

            async fn websocket_message(
                &self,
                socket: WebSocket,
                message: WebSocketIncomingMessage,
            ) -> worker::Result<()> {
                self.place.message(&socket, message).await
            }

            async fn websocket_close(&self, socket: WebSocket, _: usize, _: String, _: bool) -> worker::Result<()> {
                self.place.closed(&socket).await
            }

            async fn websocket_error(&self, socket: WebSocket, _: worker::Error) -> worker::Result<()> {
                self.place.closed(&socket).await
            }
        }
    };
}

station!(Queue);
station!(Match);
station!(Inbox);
station!(Tournament);
station!(Referee);
station!(Office);

//! What the gateway needs from the platform.

use std::time::Duration;

use throughline_protocol::api::Refusal;
use throughline_service::{Host, Kind, Object, push};
use wasm_bindgen::prelude::*;
use worker::js_sys::Uint8Array;
use worker::web_sys::AbortSignal;
use worker::{
    Date, Delay, Env, Fetch, Method, Request, RequestInit, RequestRedirect, Stub, console_error, console_warn,
};

const PUSH_TIMEOUT_MS: u32 = 4_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues, catch)]
    fn get_random_values(array: &Uint8Array) -> Result<JsValue, JsValue>;
}

/// The client learns only that the fault was ours; the log gets the cause.
pub fn fault(cause: impl std::fmt::Debug) -> Refusal {
    console_error!("{cause:?}");
    Refusal::ServerFault
}

pub struct Platform(pub Env);

impl Platform {
    pub fn stub(&self, object: &Object) -> worker::Result<Stub> {
        let binding = match object.kind {
            Kind::Account => "ACCOUNTS",
            Kind::Directory => "DIRECTORY",
            Kind::Throttle => "THROTTLE",
            Kind::Hasher => "HASHERS",
            Kind::Queue => "QUEUES",
            Kind::Match => "MATCHES",
            Kind::Ladder => "LADDERS",
            Kind::Gallery => "GALLERIES",
            Kind::Thinker => "THINKERS",
            Kind::Inbox => "INBOXES",
            Kind::Roster => "ROSTER",
            Kind::Tournament => "TOURNAMENTS",
            Kind::Referee => "REFEREES",
            Kind::Office => "OFFICE",
            Kind::Tally => "TALLY",
        };
        self.0.durable_object(binding)?.id_from_name(&object.name)?.get_stub()
    }

    async fn post(&self, object: &Object, order: String) -> worker::Result<(u16, String)> {
        let mut options = RequestInit::new();
        options.with_method(Method::Post).with_body(Some(order.into()));
        let mut answer =
            self.stub(object)?.fetch_with_request(Request::new_with_init("http://object/", &options)?).await?;
        Ok((answer.status_code(), answer.text().await?))
    }
}

impl Host for Platform {
    async fn send(&self, object: &Object, order: String) -> Result<String, Refusal> {
        match self.post(object, order).await.map_err(fault)? {
            (200, answer) => Ok(answer),
            (_, refusal) => Err(serde_json::from_str(&refusal).unwrap_or_else(fault)),
        }
    }

    async fn push(&self, push::Post { url, headers, body }: push::Post) -> Option<u16> {
        let mut options = RequestInit::new();
        options
            .with_method(Method::Post)
            .with_redirect(RequestRedirect::Manual)
            .with_body(Some(Uint8Array::from(&body[..]).into()));
        options.with_headers(headers.iter().map(|(name, value)| (*name, value.as_str())).collect());
        let request = Fetch::Request(Request::new_with_init(&url, &options).ok()?);
        let answer = request.send_with_signal(&AbortSignal::timeout_with_u32(PUSH_TIMEOUT_MS).into()).await;
        let status = answer.ok().map(|answer| answer.status_code());
        // The address is the device's secret, so it is not logged.
        if !matches!(status, Some(200..300 | 404 | 410)) {
            console_warn!("a push was not accepted: {status:?}");
        }
        status
    }

    fn now(&self) -> u64 {
        Date::now().as_millis()
    }

    async fn sleep(&self, ms: u64) {
        Delay::from(Duration::from_millis(ms)).await;
    }

    fn fill_random(&self, bytes: &mut [u8]) -> Result<(), Refusal> {
        let array = Uint8Array::new_with_length(bytes.len() as u32);
        get_random_values(&array).map_err(fault)?;
        array.copy_to(bytes);
        Ok(())
    }
}

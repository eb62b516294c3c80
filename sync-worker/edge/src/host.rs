//! What the gateway needs from the platform.

use std::time::Duration;

use throughline_protocol::api::ApiError;
use throughline_service::{Host, Kind, MachineStatus, Object, Settings, push};
use wasm_bindgen::prelude::*;
use worker::js_sys::Uint8Array;
use worker::web_sys::AbortSignal;
use worker::{
    Date, Delay, Env, Fetch, Method, Request, RequestInit, RequestRedirect, Stub, console_error, console_warn,
};

use crate::machine::{self, Machine};

const PUSH_TIMEOUT_MS: u32 = 4_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues, catch)]
    fn get_random_values(array: &Uint8Array) -> Result<JsValue, JsValue>;
}

/// The client learns only that the fault was ours; the log gets the cause.
pub fn fault(cause: impl std::fmt::Debug) -> ApiError {
    console_error!("{cause:?}");
    ApiError::ServerFault
}

pub struct Platform {
    pub env: Env,
    settings: Settings,
    machine: Option<Machine>,
}

impl Platform {
    /// Fails, and says why in the log, if a setting cannot be read.
    pub fn new(env: Env) -> Result<Platform, ApiError> {
        let settings = Settings::read(|name| crate::variable(&env, name)).map_err(fault)?;
        Ok(Platform {
            machine: Machine::of(&env),
            env,
            settings,
        })
    }

    pub fn stub(&self, object: &Object) -> worker::Result<Stub> {
        self.env
            .durable_object(machine::names(object.kind).0)?
            .id_from_name(&object.name)?
            .get_stub()
    }

    fn id(&self, kind: Kind, name: &str) -> worker::Result<String> {
        Ok(self
            .env
            .durable_object(machine::names(kind).0)?
            .id_from_name(name)?
            .to_string())
    }

    async fn post(&self, object: &Object, request: String) -> worker::Result<(u16, String)> {
        let mut options = RequestInit::new();
        options.with_method(Method::Post).with_body(Some(request.into()));
        let mut answer = self
            .stub(object)?
            .fetch_with_request(Request::new_with_init("http://object/", &options)?)
            .await?;
        Ok((answer.status_code(), answer.text().await?))
    }
}

impl Host for Platform {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    async fn send(&self, object: &Object, request: String) -> Result<String, ApiError> {
        match (&self.machine, object.kind) {
            (Some(machine), Kind::Hasher) => machine.ask("hash", request).await.map_err(fault),
            (Some(machine), Kind::Thinker) => machine.ask("think", request).await.map_err(fault),
            _ => match self.post(object, request).await.map_err(fault)? {
                (200, answer) => Ok(answer),
                (_, error) => Err(serde_json::from_str(&error).unwrap_or_else(fault)),
            },
        }
    }

    async fn lacks_file(&self, object: &Object) -> Result<bool, ApiError> {
        let Some(machine) = &self.machine else { return Ok(false) };
        let id = self.id(object.kind, &object.name).map_err(fault)?;
        Ok(!machine.has_file(object.kind, &id).await.map_err(fault)?)
    }

    async fn machine_status(&self) -> Result<Option<MachineStatus>, ApiError> {
        let Some(machine) = &self.machine else { return Ok(None) };
        serde_json::from_str(&machine.ask("status", String::new()).await.map_err(fault)?).map_err(fault)
    }

    /// An object's id is an HMAC of its name, under a key that Cloudflare keeps. On one machine that key is in the open
    /// configuration, so the host's secret goes into the name.
    fn keyed_hash(&self, text: &str) -> Result<String, ApiError> {
        let secret = self.settings.host_secret.as_deref().unwrap_or_default();
        self.id(Kind::Throttle, &format!("{secret} {text}")).map_err(fault)
    }

    async fn push(&self, push::Post { url, headers, body }: push::Post) -> Option<push::Receipt> {
        let mut options = RequestInit::new();
        options
            .with_method(Method::Post)
            .with_redirect(RequestRedirect::Manual)
            .with_body(Some(Uint8Array::from(&body[..]).into()));
        options.with_headers(headers.iter().map(|(name, value)| (*name, value.as_str())).collect());
        let request = Fetch::Request(Request::new_with_init(&url, &options).ok()?);
        let answer = request
            .send_with_signal(&AbortSignal::timeout_with_u32(PUSH_TIMEOUT_MS).into())
            .await;
        let receipt = answer.ok().map(|answer| push::Receipt {
            status: answer.status_code(),
            retry_after_s: answer
                .headers()
                .get("retry-after")
                .ok()
                .flatten()
                .and_then(|text| text.parse().ok()),
        });
        let status = receipt.map(|receipt| receipt.status);
        // The address is the device's secret, so it is not logged.
        if !matches!(status, Some(200..300 | 404 | 410)) {
            console_warn!("a push was not accepted: {status:?}");
        }
        receipt
    }

    fn now(&self) -> u64 {
        Date::now().as_millis()
    }

    async fn sleep(&self, ms: u64) {
        Delay::from(Duration::from_millis(ms)).await;
    }

    fn fill_random(&self, bytes: &mut [u8]) -> Result<(), ApiError> {
        let array = Uint8Array::new_with_length(bytes.len() as u32);
        get_random_values(&array).map_err(fault)?;
        array.copy_to(bytes);
        Ok(())
    }
}

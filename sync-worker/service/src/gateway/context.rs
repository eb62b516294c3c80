//! A request at the gateway, and what every handler of one may use.

use serde::de::DeserializeOwned;
use throughline_protocol::api::ApiError;
use throughline_protocol::limits::MAX_PATH_BYTES;

use crate::call::ask;
use crate::error::Result;
use crate::host::Host;
use crate::password::{HashParams, Hashed};
use crate::random;
use crate::requests::directory::{DirectoryAction, DirectoryRequest, Holder};
use crate::requests::hasher::HasherRequest;
use crate::settings::Settings;
use crate::stub::{self, Stub};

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
    pub accept_language: String,
    /// Reading may stop one byte past [`body_limit`].
    pub body: Vec<u8>,
    /// The body stopped coming, and reading was given up.
    pub has_stalled: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

pub(super) struct Gateway<'a, H> {
    pub host: &'a H,
    pub settings: &'a Settings,
    pub request: &'a Request,
}

impl<H: Host> Gateway<'_, H> {
    pub fn is_from_own_origin(&self) -> bool {
        self.request
            .origin
            .split_once("://")
            .is_some_and(|(_, name)| name == self.request.host)
    }

    pub fn check_origin(&self) -> Result<()> {
        let origin = &self.request.origin;
        let is_own = origin.is_empty() || self.is_from_own_origin();
        if is_own || self.settings.allowed_origins.contains(origin) {
            Ok(())
        } else {
            Err(ApiError::ForeignOrigin)
        }
    }

    pub fn check_path_length(&self) -> Result<()> {
        if self.request.path.len() > MAX_PATH_BYTES {
            Err(ApiError::RequestTooLarge)
        } else {
            Ok(())
        }
    }

    pub fn call<C: DeserializeOwned>(&self) -> Result<C> {
        serde_json::from_slice(&self.request.body).map_err(|_| ApiError::BadRequest)
    }

    pub async fn ask<T: DeserializeOwned, R: stub::Request>(&self, object: Stub<R>, request: &R) -> Result<T> {
        ask(self.host, object, request).await
    }

    pub async fn directory(&self, key: &str, request: DirectoryAction) -> Result<Option<Holder>> {
        self.ask(Stub::shard(key), &DirectoryRequest(key.to_owned(), request))
            .await
    }

    pub async fn hash(&self, password: &str, recipe: HashParams) -> Result<Hashed> {
        let request = HasherRequest {
            password: password.to_owned(),
            recipe: recipe.clone(),
        };
        Ok(Hashed {
            hash: self.ask(Stub::shard(&recipe.salt), &request).await?,
            recipe,
        })
    }

    pub async fn hash_new(&self, password: &str) -> Result<Hashed> {
        self.hash(password, HashParams::current(random::hex(self.host, 16)?))
            .await
    }
}

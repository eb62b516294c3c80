//! JSON between our own objects.

use serde::Serialize;
use serde::de::DeserializeOwned;
use throughline_protocol::api::ApiError;

use crate::error::Result;

/// Between our own objects, so a failure is our fault.
pub(crate) fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| ApiError::ServerFault)
}

pub(crate) fn write(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|_| ApiError::ServerFault)
}

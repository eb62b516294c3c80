//! Whatever fails here, the client is told one of the API's errors.

pub(crate) type Result<T> = std::result::Result<T, throughline_protocol::api::ApiError>;

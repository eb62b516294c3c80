//! The edge worker without the edge.
//!
//! The [`gateway`] turns an HTTP request into calls on objects. An object is a function from its own SQL database and a
//! typed request to an answer, and a Durable Object only runs that function in a transaction. Those that also hold
//! sockets or keep time are run by [`live`].
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod call;
mod client_address;
mod durations;
mod error;
mod event;
pub mod gateway;
pub mod helper;
mod host;
mod json;
pub mod live;
#[cfg(feature = "memory")]
pub mod memory;
pub mod names;
mod object;
mod objects;
mod password;
pub mod push;
mod random;
mod requests;
mod secret;
mod settings;
pub mod site;
pub mod sql;
mod stub;

pub use host::{Host, MachineStatus};
pub use object::{Cleanup, Handled, Kind, Object};
pub use objects::handle_request;
pub use settings::Settings;

//! Progress as Automerge documents, kept in a key-value [`Storage`].
//!
//! A document's raw changes are the truth, and are only ever added to. That is why several tabs can share the storage
//! without a lock, and why a cached summary is good exactly when it was made from as many changes as are stored.

mod document;
pub mod memory;
mod service;
mod storage;
mod store;
mod summary;

pub use service::Service;
pub use storage::{Storage, Table, Write};
pub use store::{Entropy, FACTS_PER_DOCUMENT, Store};

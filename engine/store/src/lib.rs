//! Progress as Automerge documents, kept in a key-value [`Storage`] and synced through a [`Network`].
//!
//! A document's raw changes are the truth, and are only ever added to. That is why several tabs can share the storage
//! without a lock, and why a cached summary is good exactly when it was made from as many changes as are stored. The
//! one exception is signing out, so every commit requires the device's identity to be the one that it started from.

pub mod backup;
mod client;
mod doctrines;
mod document;
mod download;
mod exchange;
mod identity;
mod loading;
mod membership;
pub mod memory;
mod rows;
mod storage;
mod store;
mod studies;
mod summary;

pub use client::{Client, Network, device_label};
pub use storage::{Storage, Table, Write};
pub use store::{Entropy, FACTS_PER_DOCUMENT, Store};

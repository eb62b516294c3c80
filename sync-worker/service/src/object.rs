//! The kinds of object, and how an order reaches one.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use throughline_protocol::api::Refusal;

use crate::sql::Sql;
use crate::{Result, account, directory, password, throttle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Account,
    Directory,
    Throttle,
    Hasher,
}

impl Kind {
    /// Carries out an order, given and answered as JSON. The caller must undo its writes if it is refused.
    pub fn obey(self, database: &dyn Sql, order: &str, now: u64) -> Result<String> {
        match self {
            Kind::Account => account::obey(database, read(order)?, now),
            Kind::Directory => directory::obey(database, read(order)?, now),
            Kind::Throttle => throttle::obey(database, read(order)?, now),
            Kind::Hasher => write(&password::hash(&read(order)?)?),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Object {
    pub kind: Kind,
    pub name: String,
}

impl Object {
    pub(crate) fn account(id: &str) -> Object {
        Object { kind: Kind::Account, name: id.to_owned() }
    }

    /// The directory's 256 shards are part of the stored format: a name is only ever looked for in its own.
    pub(crate) fn shard(kind: Kind, key: &str) -> Object {
        let byte = Sha256::digest(key)[0];
        // Each hasher holds 19 MiB while it works, so there are few of them.
        Object { kind, name: (if kind == Kind::Hasher { byte % 4 } else { byte }).to_string() }
    }
}

/// What the gateway needs from the platform.
#[expect(async_fn_in_trait, reason = "workers run on one thread, so the futures need not be Send")]
pub trait Host {
    /// Has the object obey the order, in one transaction.
    async fn send(&self, object: &Object, order: String) -> Result<String>;

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    async fn sleep(&self, ms: u64);

    /// Fills the buffer from a secure generator.
    fn fill_random(&self, bytes: &mut [u8]) -> Result<()>;
}

/// Between our own objects, so a failure is our fault.
pub(crate) fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| Refusal::ServerFault)
}

pub(crate) fn write(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|_| Refusal::ServerFault)
}

//! The kinds of object, and how an order reaches one.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use throughline_protocol::api::Refusal;
use throughline_protocol::live::{searchable, tidy_code};
use throughline_protocol::tournament::tidy_id;

use crate::sql::Sql;
use crate::{Result, account, directory, gallery, ladder, password, push, roster, secret, tally, thinker, throttle};

/// How many hashers, thinkers, referees and galleries there are.
pub(crate) const POOL_SIZE: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    Account,
    Directory,
    Throttle,
    Hasher,
    Queue,
    Match,
    Ladder,
    Gallery,
    Thinker,
    Inbox,
    Roster,
    Tournament,
    Referee,
    Office,
    Tally,
}

impl Kind {
    /// Whether it is one of the objects in [`crate::live`].
    pub fn is_station(self) -> bool {
        matches!(self, Kind::Queue | Kind::Match | Kind::Inbox | Kind::Tournament | Kind::Referee | Kind::Office)
    }

    /// Carries out an order, given and answered as JSON. The caller must undo its writes if it is refused.
    pub fn obey(self, database: &dyn Sql, order: &str, now: u64) -> Result<String> {
        match self {
            Kind::Account => account::obey(database, read(order)?, now),
            Kind::Directory => directory::obey(database, read(order)?, now),
            Kind::Throttle => throttle::obey(database, read(order)?, now),
            Kind::Hasher => write(&password::hash(&read(order)?)?),
            Kind::Ladder => ladder::obey(database, read(order)?, now),
            Kind::Gallery => gallery::obey(database, read(order)?, now),
            Kind::Thinker => write(&thinker::think(&read(order)?)?),
            Kind::Roster => roster::obey(database, read(order)?),
            Kind::Tally => tally::obey(database, read(order)?, now),
            _ => Err(Refusal::ServerFault),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Object {
    pub kind: Kind,
    pub name: String,
}

impl Object {
    pub(crate) fn account(id: &str) -> Object {
        Object { kind: Kind::Account, name: id.to_owned() }
    }

    pub(crate) fn inbox(account: &str) -> Object {
        Object { kind: Kind::Inbox, name: account.to_owned() }
    }

    /// `None` if it is no game's code.
    pub(crate) fn game(code: &str) -> Option<Object> {
        Some(Object { kind: Kind::Match, name: tidy_code(code)? })
    }

    pub(crate) fn tournament(id: &str) -> Option<Object> {
        Some(Object { kind: Kind::Tournament, name: tidy_id(id)? })
    }

    /// The office and the tally, of which there is one each.
    pub(crate) fn sole(kind: Kind) -> Object {
        Object { kind, name: "all".to_owned() }
    }

    /// The directory's 256 shards are part of the stored format: a name is only ever looked for in its own.
    pub(crate) fn shard(kind: Kind, key: &str) -> Object {
        let byte = Sha256::digest(key)[0];
        // Hashers and thinkers hold megabytes while they work, and a listing reads every gallery, so those are few.
        let is_pooled = matches!(kind, Kind::Hasher | Kind::Thinker | Kind::Referee | Kind::Gallery);
        Object { kind, name: (if is_pooled { byte % POOL_SIZE } else { byte }).to_string() }
    }

    /// The object at a socket's path.
    pub(crate) fn at_socket(path: &str) -> Option<Object> {
        match path.split_once('/')? {
            ("match", code) => Object::game(code),
            ("inbox", account) => Some(Object::inbox(secret::account_of(account).ok()?)),
            ("tournament", id) => Object::tournament(id),
            (stakes @ ("casual" | "ranked"), key) => {
                Some(Object { kind: Kind::Queue, name: searchable(key, stakes == "ranked")?.key.to_owned() })
            }
            _ => None,
        }
    }
}

/// What the gateway needs from the platform.
#[expect(async_fn_in_trait, reason = "workers run on one thread, so the futures need not be Send")]
pub trait Host {
    /// Has the object obey the order, in one transaction.
    async fn send(&self, object: &Object, order: String) -> Result<String>;

    /// Posts to a push service, following no redirect. Gives the answer's status, if one came in time.
    async fn push(&self, post: push::Post) -> Option<u16>;

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    async fn sleep(&self, ms: u64);

    /// Fills the buffer from a secure generator.
    fn fill_random(&self, bytes: &mut [u8]) -> Result<()>;
}

pub(crate) async fn ask<T: DeserializeOwned>(host: &impl Host, object: Object, order: &impl Serialize) -> Result<T> {
    read(&host.send(&object, write(order)?).await?)
}

/// Between our own objects, so a failure is our fault.
pub(crate) fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| Refusal::ServerFault)
}

pub(crate) fn write(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|_| Refusal::ServerFault)
}

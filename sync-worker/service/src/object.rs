//! The kinds of object, and how an order reaches one.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use throughline_protocol::api::Refusal;
use throughline_protocol::live::{searchable, tidy_code};
use throughline_protocol::tournament::tidy_id;

use crate::sql::Sql;
use crate::{Host, Result, account, directory, gallery, helper, ladder, roster, secret, tally, throttle, vacant};

/// How many hashers, thinkers, referees and galleries there are.
const POOL_SIZE: u8 = 4;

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
        matches!(
            self,
            Kind::Queue | Kind::Match | Kind::Inbox | Kind::Tournament | Kind::Referee | Kind::Office
        )
    }

    /// Carries out an order, given and answered as JSON. The caller must undo its writes if it is refused.
    pub fn obey(self, database: &dyn Sql, order: &str, now: u64) -> Result<Obeyed> {
        match self {
            Kind::Account => account::obey(database, read(order)?, now),
            Kind::Directory => directory::obey(database, read(order)?, now),
            Kind::Ladder => ladder::obey(database, read(order)?, now),
            Kind::Gallery => gallery::obey(database, read(order)?, now),
            Kind::Roster => roster::obey(database, read(order)?),
            Kind::Throttle => throttle::obey(database, read(order)?, now).map(Obeyed::from),
            Kind::Tally => tally::obey(database, read(order)?, now).map(Obeyed::from),
            Kind::Hasher => helper::hash(order).map(Obeyed::from),
            Kind::Thinker => helper::think(order).map(Obeyed::from),
            _ => Err(Refusal::ServerFault),
        }
    }
}

/// What the platform has to do before an answer goes out, since SQLite keeps the bytes of deleted rows.
/// If it fails, so does the order, and the sender tries again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cleanup {
    /// Somebody has been forgotten here, and nothing but the live rows may stay on the disk.
    Scrub,
    /// The object is empty for good.
    Erase,
}

pub struct Obeyed {
    pub answer: String,
    pub cleanup: Option<Cleanup>,
}

impl Obeyed {
    pub(crate) fn scrubbing(answer: String, needs_scrub: bool) -> Obeyed {
        Obeyed {
            answer,
            cleanup: needs_scrub.then_some(Cleanup::Scrub),
        }
    }
}

impl From<String> for Obeyed {
    fn from(answer: String) -> Obeyed {
        Obeyed { answer, cleanup: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Object {
    pub kind: Kind,
    pub name: String,
}

impl Object {
    pub(crate) fn account(id: &str) -> Object {
        Object {
            kind: Kind::Account,
            name: id.to_owned(),
        }
    }

    pub(crate) fn inbox(account: &str) -> Object {
        Object {
            kind: Kind::Inbox,
            name: account.to_owned(),
        }
    }

    /// `None` if it is no game's code.
    pub(crate) fn game(code: &str) -> Option<Object> {
        Some(Object {
            kind: Kind::Match,
            name: tidy_code(code)?,
        })
    }

    pub(crate) fn tournament(id: &str) -> Option<Object> {
        Some(Object {
            kind: Kind::Tournament,
            name: tidy_id(id)?,
        })
    }

    /// The office and the tally, of which there is one each.
    pub(crate) fn sole(kind: Kind) -> Object {
        Object {
            kind,
            name: "all".to_owned(),
        }
    }

    /// Every hasher, thinker, referee or gallery.
    pub(crate) fn pool(kind: Kind) -> impl Iterator<Item = Object> {
        (0..POOL_SIZE).map(move |number| Object {
            kind,
            name: number.to_string(),
        })
    }

    /// The directory's 256 shards are part of the stored format: a name is only ever looked for in its own.
    pub(crate) fn shard(kind: Kind, key: &str) -> Object {
        let byte = Sha256::digest(key)[0];
        // Hashers and thinkers hold megabytes while they work, and a listing reads every gallery, so those are few.
        let is_pooled = matches!(kind, Kind::Hasher | Kind::Thinker | Kind::Referee | Kind::Gallery);
        Object {
            kind,
            name: (if is_pooled { byte % POOL_SIZE } else { byte }).to_string(),
        }
    }

    /// The object at a socket's path.
    pub(crate) fn at_socket(path: &str) -> Option<Object> {
        match path.split_once('/')? {
            ("match", code) => Object::game(code),
            ("inbox", account) => Some(Object::inbox(secret::account_of(account).ok()?)),
            ("tournament", id) => Object::tournament(id),
            (stakes @ ("casual" | "ranked"), key) => Some(Object {
                kind: Kind::Queue,
                name: searchable(key, stakes == "ranked")?.key.to_owned(),
            }),
            _ => None,
        }
    }
}

pub(crate) async fn send(host: &impl Host, object: &Object, order: String) -> Result<String> {
    match vacant::answer(host, object, &order).await? {
        Some(answer) => Ok(answer),
        None => host.send(object, order).await,
    }
}

pub(crate) async fn ask<T: DeserializeOwned>(host: &impl Host, object: Object, order: &impl Serialize) -> Result<T> {
    read(&send(host, &object, write(order)?).await?)
}

/// Between our own objects, so a failure is our fault.
pub(crate) fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| Refusal::ServerFault)
}

pub(crate) fn write(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|_| Refusal::ServerFault)
}

//! The kinds of object, and their names.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use throughline_protocol::ids::AccountId;
use throughline_protocol::live::{searchable, tidy_code};
use throughline_protocol::tournament::tidy_id;

use crate::secret;

/// How many hashers, thinkers, referees and galleries there are.
pub(crate) const POOL_SIZE: u8 = 4;
const LOBBIES: u8 = 32;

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
    Lobby,
    Bulletin,
}

impl Kind {
    /// Whether it holds sockets or keeps time.
    pub fn is_live(self) -> bool {
        matches!(
            self,
            Kind::Queue
                | Kind::Match
                | Kind::Inbox
                | Kind::Tournament
                | Kind::Referee
                | Kind::Office
                | Kind::Lobby
                | Kind::Bulletin
        )
    }
}

/// What the platform has to do before an answer goes out, since SQLite keeps the bytes of deleted rows.
/// If it fails, so does the request, and the sender tries again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cleanup {
    /// Somebody has been forgotten here, and nothing but the live rows may stay on the disk.
    Scrub,
    /// The object is empty for good.
    Erase,
}

pub struct Handled {
    pub answer: String,
    pub cleanup: Option<Cleanup>,
}

impl Handled {
    pub(crate) fn scrubbing(answer: String, needs_scrub: bool) -> Handled {
        Handled {
            answer,
            cleanup: needs_scrub.then_some(Cleanup::Scrub),
        }
    }
}

impl From<String> for Handled {
    fn from(answer: String) -> Handled {
        Handled { answer, cleanup: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Object {
    pub kind: Kind,
    pub name: String,
}

impl Object {
    pub(crate) fn inbox(account: &AccountId) -> Object {
        Object {
            kind: Kind::Inbox,
            name: account.to_string(),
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
            name: tidy_id(id)?.into(),
        })
    }

    /// The office, the tally and the bulletin, of which there is one each.
    pub(crate) fn sole(kind: Kind) -> Object {
        Object {
            kind,
            name: "all".to_owned(),
        }
    }

    /// The directory's 256 shards are part of the stored format: a name is only ever looked for in its own.
    pub(crate) fn shard(kind: Kind, key: &str) -> Object {
        let byte = Sha256::digest(key)[0];
        let number = match kind {
            // Hashers and thinkers hold megabytes while they work, and a listing reads every gallery, so those are few.
            Kind::Hasher | Kind::Thinker | Kind::Referee | Kind::Gallery => byte % POOL_SIZE,
            Kind::Lobby => byte % LOBBIES,
            _ => byte,
        };
        Object {
            kind,
            name: number.to_string(),
        }
    }

    /// The object at a socket's path.
    pub(crate) fn at_socket(path: &str) -> Option<Object> {
        match path.split_once('/')? {
            ("match", code) => Object::game(code),
            ("inbox", account) => Some(Object::inbox(&secret::account_of(account).ok()?)),
            ("lobby", word) => Some(Object::shard(Kind::Lobby, word)),
            ("tournament", id) => Object::tournament(id),
            (stakes @ ("casual" | "ranked"), key) => Some(Object {
                kind: Kind::Queue,
                name: searchable(key, stakes == "ranked")?.key.to_owned(),
            }),
            _ => None,
        }
    }
}

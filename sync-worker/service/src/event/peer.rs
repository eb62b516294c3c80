//! What is known of each of an object's sockets.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::{AccountId, PlayerTag};
use throughline_protocol::live::{ClientFrame, CloseReason, DEAD_MS, GREETING_MS, PING_MS};
use throughline_protocol::social::Presence;

/// Each is a burst, and the time in which one more is earned.
const FRAMES: (u64, u64) = (30, 100);

const EMOTES: (u64, u64) = (3, 5_000);

/// A socket to an inbox or the lobby is idle for hours, so it is looked at less often.
const IDLE_DEAD_MS: u64 = 3 * DEAD_MS;

/// A phone freezes a page without closing its sockets, so one that has not pinged for this long may not be there.
const AWAKE_MS: u64 = 2 * PING_MS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    Unknown,
    /// Its greeting is being checked.
    Greeting,
    Watcher,
    Player(AccountId),
    /// At an inbox, whose sockets are all of one account. With the device's id.
    Device(String),
}

/// What is known of a socket. It is attached to the socket, and so outlasts hibernation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Peer {
    pub id: String,
    pub(crate) path: String,
    pub(crate) role: Role,
    /// What its page has told an inbox.
    pub(crate) presence: Presence,
    /// An onlooker's, if they are signed in, so that a block can send them away.
    #[serde(default)]
    pub(crate) tag: Option<PlayerTag>,
    pub(crate) opened_at: u64,
    /// When it last sent a frame or a ping.
    pub heard_at: u64,
    /// When each allowance will be whole again.
    frames_full_at: u64,
    emotes_full_at: u64,
}

fn spend(full_at: &mut u64, (burst, each_ms): (u64, u64), now: u64) -> bool {
    let next = now.max(*full_at) + each_ms;
    let is_allowed = next <= now + burst * each_ms;
    *full_at = if is_allowed { next } else { *full_at };
    is_allowed
}

impl Peer {
    pub(crate) fn new(id: String, path: String, now: u64) -> Peer {
        let role = Role::Unknown;
        let presence = Presence::Online;
        Peer {
            id,
            path,
            role,
            presence,
            tag: None,
            opened_at: now,
            heard_at: now,
            frames_full_at: 0,
            emotes_full_at: 0,
        }
    }

    /// `None` if it sends too much of anything, and false if only too many emotes.
    pub(crate) fn spend(&mut self, frame: &std::result::Result<ClientFrame, CloseReason>, now: u64) -> Option<bool> {
        self.heard_at = now;
        let is_emote = matches!(frame, Ok(ClientFrame::Emote { .. }));
        spend(&mut self.frames_full_at, FRAMES, now).then(|| !is_emote || spend(&mut self.emotes_full_at, EMOTES, now))
    }

    pub(crate) fn admitted(&self, role: Role) -> Peer {
        Peer { role, ..self.clone() }
    }

    pub(crate) fn doing(self, presence: Presence) -> Peer {
        Peer { presence, ..self }
    }

    pub(crate) fn is_admitted(&self) -> bool {
        matches!(self.role, Role::Watcher | Role::Player(_) | Role::Device(_))
    }

    pub(crate) fn is_awake(&self, now: u64) -> bool {
        now < self.heard_at + AWAKE_MS
    }

    pub(crate) fn dropped_at(&self) -> u64 {
        let dead_ms = if self.path.starts_with("inbox/") || self.path.starts_with("lobby/") {
            IDLE_DEAD_MS
        } else {
            DEAD_MS
        };
        if self.is_admitted() {
            self.heard_at + dead_ms
        } else {
            self.opened_at + GREETING_MS
        }
    }
}

/// An object's open sockets.
pub trait Sockets {
    fn peer(&self, id: &str) -> Option<Peer>;

    fn peers(&self) -> Vec<Peer>;

    fn keep(&self, peer: &Peer);

    fn send(&self, id: &str, text: &str);

    fn send_to_all(&self, ids: &[String], text: &str) {
        ids.iter().for_each(|id| self.send(id, text));
    }

    /// After this, it is not among the peers.
    fn close(&self, id: &str);
}

pub(crate) struct NoSockets;

impl Sockets for NoSockets {
    fn peer(&self, _: &str) -> Option<Peer> {
        None
    }

    fn peers(&self) -> Vec<Peer> {
        Vec::new()
    }

    fn keep(&self, _: &Peer) {}

    fn send(&self, _: &str, _: &str) {}

    fn close(&self, _: &str) {}
}

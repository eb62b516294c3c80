//! One event's view of its object, and of the sockets.

use serde::{Deserialize, Serialize};
use throughline_protocol::live::{DEAD_MS, Down, Farewell, GREETING_MS, PING_MS, Up};
use throughline_protocol::social::Presence;
use throughline_rules::Rng;

use super::outbox::Letter;
use crate::sql::{Migrations, Sql, drop_all};
use crate::{Cleanup, Result, Settings, secret};

/// Each is a burst, and the time in which one more is earned.
const FRAMES: (u64, u64) = (30, 100);
const EMOTES: (u64, u64) = (3, 5_000);
/// An inbox's socket is idle for hours, so it is looked at less often.
const INBOX_DEAD_MS: u64 = 3 * DEAD_MS;
/// A phone freezes a page without closing its sockets, so one that has not pinged for this long may not be there.
const AWAKE_MS: u64 = 2 * PING_MS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    Unknown,
    /// Its greeting is being checked.
    Greeting,
    Watcher,
    /// With the account or, at an inbox, the device.
    Player(String),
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
    pub(crate) tag: Option<String>,
    opened_at: u64,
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
        let (role, presence) = (Role::Unknown, Presence::Online);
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
    pub(crate) fn spend(&mut self, frame: &std::result::Result<Up, Farewell>, now: u64) -> Option<bool> {
        self.heard_at = now;
        let is_emote = matches!(frame, Ok(Up::Emote { .. }));
        spend(&mut self.frames_full_at, FRAMES, now).then(|| !is_emote || spend(&mut self.emotes_full_at, EMOTES, now))
    }

    pub(crate) fn admitted(&self, role: Role) -> Peer {
        Peer { role, ..self.clone() }
    }

    pub(crate) fn doing(self, presence: Presence) -> Peer {
        Peer { presence, ..self }
    }

    pub(crate) fn is_admitted(&self) -> bool {
        matches!(self.role, Role::Watcher | Role::Player(_))
    }

    pub(crate) fn is_awake(&self, now: u64) -> bool {
        now < self.heard_at + AWAKE_MS
    }

    fn dropped_at(&self) -> u64 {
        let dead_ms = if self.path.starts_with("inbox/") {
            INBOX_DEAD_MS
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

    fn say(&self, id: &str, text: &str);

    /// After this, it is not among the peers.
    fn hang_up(&self, id: &str);
}

pub(super) struct NoSockets;

impl Sockets for NoSockets {
    fn peer(&self, _: &str) -> Option<Peer> {
        None
    }

    fn peers(&self) -> Vec<Peer> {
        Vec::new()
    }

    fn keep(&self, _: &Peer) {}

    fn say(&self, _: &str, _: &str) {}

    fn hang_up(&self, _: &str) {}
}

pub(crate) struct Scene<'a> {
    pub database: &'a dyn Sql,
    sockets: &'a dyn Sockets,
    pub settings: &'a Settings,
    pub now: u64,
    /// Whether the object has only just been started.
    pub is_fresh: bool,
    /// Seeded by the secure generator.
    pub rng: Rng,
    /// False for an object that does not exist, which must write nothing.
    pub has_tables: bool,
    pub said: Vec<(String, Down)>,
    pub kept: Vec<Peer>,
    pub wake_at: Option<u64>,
    /// Those that go out as soon as the event has been saved.
    pub letters: Vec<Letter>,
    pub cleanup: Option<Cleanup>,
}

impl<'a> Scene<'a> {
    pub fn new(
        database: &'a dyn Sql,
        sockets: &'a dyn Sockets,
        settings: &'a Settings,
        now: u64,
        is_fresh: bool,
        seed: u64,
    ) -> Scene<'a> {
        let (said, kept, wake_at, letters, cleanup) = Default::default();
        Scene {
            database,
            sockets,
            settings,
            now,
            is_fresh,
            rng: Rng::new(seed),
            has_tables: true,
            said,
            kept,
            wake_at,
            letters,
            cleanup,
        }
    }

    /// As this event has left it.
    fn current(&self, peer: Peer) -> Option<Peer> {
        let is_dismissed = self
            .said
            .iter()
            .any(|(id, frame)| *id == peer.id && matches!(frame, Down::Bye { .. }));
        (!is_dismissed).then(|| {
            self.kept
                .iter()
                .rfind(|kept| kept.id == peer.id)
                .cloned()
                .unwrap_or(peer)
        })
    }

    pub fn is_open(&self, id: &str) -> bool {
        self.sockets.peer(id).and_then(|peer| self.current(peer)).is_some()
    }

    pub fn is_awake(&self, id: &str) -> bool {
        self.sockets
            .peer(id)
            .and_then(|peer| self.current(peer))
            .is_some_and(|peer| peer.is_awake(self.now))
    }

    pub fn peers(&self) -> Vec<Peer> {
        self.sockets
            .peers()
            .into_iter()
            .filter_map(|peer| self.current(peer))
            .collect()
    }

    pub fn say(&mut self, socket: &str, frame: Down) {
        self.said.push((socket.to_owned(), frame));
    }

    pub fn dismiss(&mut self, socket: &str, reason: Farewell) {
        self.say(socket, Down::Bye { reason });
    }

    pub fn admit(&mut self, peer: &Peer, role: Role) {
        let peer = peer.admitted(role);
        self.wake_by(peer.dropped_at());
        self.kept.push(peer);
    }

    /// In groups of four characters.
    pub fn new_code(&mut self, groups: usize) -> String {
        secret::code_from(&Vec::from_iter((0..4 * groups).map(|_| self.rng.next_u32() as u8)))
    }

    pub fn erase(&mut self, migrations: Migrations) -> Result<()> {
        self.has_tables = false;
        self.cleanup = Some(Cleanup::Erase);
        drop_all(self.database, migrations)
    }

    /// Has the bytes of what this event deleted, and of the letters that it sends, taken off the disk.
    pub fn scrub(&mut self) {
        self.cleanup = self.cleanup.max(Some(Cleanup::Scrub));
    }

    pub fn dismiss_all(&mut self, reason: Farewell) {
        self.peers().iter().for_each(|peer| self.dismiss(&peer.id, reason));
    }

    pub fn wake_by(&mut self, time: u64) {
        self.wake_at = Some(self.wake_at.map_or(time, |earlier| earlier.min(time)));
    }

    /// Drops sockets that never greeted or have gone silent, and returns their ids.
    pub fn sweep(&mut self) -> Vec<String> {
        let (dead, living): (Vec<Peer>, Vec<Peer>) =
            self.peers().into_iter().partition(|peer| peer.dropped_at() <= self.now);
        living.iter().for_each(|peer| self.wake_by(peer.dropped_at()));
        dead.iter().for_each(|peer| self.dismiss(&peer.id, Farewell::Silent));
        dead.into_iter().map(|peer| peer.id).collect()
    }

    /// The oldest of the sockets that have not greeted makes room, so that idle ones cannot keep a player out.
    pub fn limit_strangers(&mut self, most: usize) {
        let strangers = Vec::from_iter(self.peers().into_iter().filter(|peer| peer.role == Role::Unknown));
        if let Some(oldest) = strangers
            .iter()
            .min_by_key(|peer| peer.opened_at)
            .filter(|_| strangers.len() > most)
        {
            self.dismiss(&oldest.id, Farewell::Crowded);
        }
        self.wake_by(self.now + GREETING_MS);
    }
}

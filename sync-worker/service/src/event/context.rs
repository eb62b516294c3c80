//! One event's view of its object, and of the sockets.

use std::rc::Rc;

use throughline_protocol::live::{CloseReason, GREETING_MS, ServerFrame};
use throughline_rules::Rng;

use super::message::OutboxMessage;
use super::peer::{Peer, Role, Sockets};
use super::scratch::Scratch;
use crate::error::Result;
use crate::object::Cleanup;
use crate::secret;
use crate::settings::Settings;
use crate::sql::{Migrations, Sql, drop_all};

pub(crate) struct EventContext<'a> {
    pub database: &'a dyn Sql,
    sockets: &'a dyn Sockets,
    pub settings: &'a Settings,
    pub scratch: Rc<Scratch>,
    pub now: u64,
    /// Whether the object has only just been started.
    pub is_fresh: bool,
    /// Seeded by the secure generator.
    pub rng: Rng,
    /// False for an object that does not exist, which must write nothing.
    pub has_tables: bool,
    /// Each with the sockets that it goes to.
    pub frames: Vec<(Vec<String>, ServerFrame)>,
    pub changed_peers: Vec<Peer>,
    pub wake_at: Option<u64>,
    /// Those that go out as soon as the event has been saved.
    pub messages: Vec<OutboxMessage>,
    pub cleanup: Option<Cleanup>,
}

impl<'a> EventContext<'a> {
    pub fn new(
        database: &'a dyn Sql,
        sockets: &'a dyn Sockets,
        settings: &'a Settings,
        now: u64,
        is_fresh: bool,
        seed: u64,
    ) -> EventContext<'a> {
        EventContext {
            database,
            sockets,
            settings,
            now,
            is_fresh,
            scratch: Rc::default(),
            rng: Rng::new(seed),
            has_tables: true,
            frames: Vec::new(),
            changed_peers: Vec::new(),
            wake_at: None,
            messages: Vec::new(),
            cleanup: None,
        }
    }

    /// As this event has left it.
    fn current(&self, peer: Peer) -> Option<Peer> {
        let is_dismissed = self
            .frames
            .iter()
            .any(|(ids, frame)| matches!(frame, ServerFrame::Bye { .. }) && ids.contains(&peer.id));
        (!is_dismissed).then(|| {
            self.changed_peers
                .iter()
                .rfind(|changed_peers| changed_peers.id == peer.id)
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

    pub fn send(&mut self, socket: &str, frame: ServerFrame) {
        self.frames.push((vec![socket.to_owned()], frame));
    }

    pub fn disconnect(&mut self, socket: &str, reason: CloseReason) {
        self.send(socket, ServerFrame::Bye { reason });
    }

    pub fn admit(&mut self, peer: &Peer, role: Role) {
        let peer = peer.admitted(role);
        self.wake_by(peer.dropped_at());
        self.changed_peers.push(peer);
    }

    /// In groups of four characters.
    pub fn new_code<Code: From<String>>(&mut self, groups: usize) -> Code {
        secret::code_from(&Vec::from_iter((0..4 * groups).map(|_| self.rng.next_u32() as u8))).into()
    }

    pub fn erase(&mut self, migrations: Migrations) -> Result<()> {
        self.has_tables = false;
        self.cleanup = Some(Cleanup::Erase);
        drop_all(self.database, migrations)
    }

    /// Has the bytes of what this event deleted, and of the messages that it sends, taken off the disk.
    pub fn scrub(&mut self) {
        self.cleanup = self.cleanup.max(Some(Cleanup::Scrub));
    }

    pub fn disconnect_all(&mut self, reason: CloseReason) {
        for peer in self.peers().iter() {
            self.disconnect(&peer.id, reason);
        }
    }

    pub fn wake_by(&mut self, time: u64) {
        self.wake_at = Some(self.wake_at.map_or(time, |earlier| earlier.min(time)));
    }

    /// Drops sockets that never greeted or have gone silent, and returns their ids.
    pub fn sweep(&mut self) -> Vec<String> {
        let (dead, living): (Vec<Peer>, Vec<Peer>) =
            self.peers().into_iter().partition(|peer| peer.dropped_at() <= self.now);
        for peer in living.iter() {
            self.wake_by(peer.dropped_at());
        }
        for peer in dead.iter() {
            self.disconnect(&peer.id, CloseReason::Silent);
        }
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
            self.disconnect(&oldest.id, CloseReason::Crowded);
        }
        self.wake_by(self.now + GREETING_MS);
    }
}

//! Sockets, alarms and restarts for the edge in memory.

use std::collections::{BTreeMap, BTreeSet};

use throughline_protocol::live::{PATH, PING, PONG};

use super::Edge;
use crate::gateway::{self, Request};
use crate::live::{self, Peer, Sockets, Station};
use crate::sql::Sql;
use crate::{Host, Kind, Object, Result, Settings, push, secret};

#[derive(Default)]
pub(super) struct Wires {
    /// The open sockets, by id.
    open: BTreeMap<String, (Object, Option<Peer>)>,
    /// What each has been sent, and has not yet read.
    unread: BTreeMap<String, Vec<String>>,
    alarms: BTreeMap<Object, u64>,
    started: BTreeSet<Object>,
}

pub(super) struct Place<'a>(pub &'a Edge, pub Object);

impl Edge {
    /// `path` follows the protocol's own. Gives the socket's id.
    pub async fn connect(&self, path: &str) -> Result<String> {
        let object = gateway::socket_holder(
            self,
            &self.settings,
            &Request { path: format!("{PATH}{path}"), ..Request::default() },
        )
        .await?;
        let id = secret::random_hex(self, 8)?;
        self.wires.borrow_mut().open.insert(id.clone(), (object.clone(), None));
        live::opened(&Place(self, object), id.clone(), path.to_owned()).await.map(|()| id)
    }

    fn holder(&self, socket: &str) -> Option<(Place<'_>, Peer)> {
        let (object, peer) = self.wires.borrow().open.get(socket).cloned()?;
        Some((Place(self, object), peer?))
    }

    pub fn is_open(&self, socket: &str) -> bool {
        self.holder(socket).is_some()
    }

    pub async fn write(&self, socket: &str, text: &str) {
        match self.holder(socket) {
            Some((place, mut peer)) if text == PING => {
                peer.heard_at = self.now();
                place.keep(&peer);
                place.say(socket, PONG);
            }
            Some((place, peer)) => live::heard(&place, peer, Some(text)).await.unwrap(),
            None => {}
        }
    }

    pub fn read(&self, socket: &str) -> Vec<String> {
        self.wires.borrow_mut().unread.remove(socket).unwrap_or_default()
    }

    pub async fn close(&self, socket: &str) {
        if let Some((place, peer)) = self.holder(socket) {
            live::closed(&place, peer).await.unwrap();
        }
    }

    /// Lets time pass, and rings each alarm when it falls due.
    pub async fn advance(&self, ms: u64) {
        let end = self.now() + ms;
        let next = || self.wires.borrow().alarms.iter().map(|(object, &time)| (time, object.clone())).min();
        while let Some((time, object)) = next().filter(|&(time, _)| time <= end) {
            self.now.set(self.now().max(time));
            self.wires.borrow_mut().alarms.remove(&object);
            live::tick(&Place(self, object)).await.unwrap();
        }
        self.now.set(end);
    }

    /// As a deploy does: every socket is lost without a word, and nothing runs for a while.
    pub fn restart_after(&self, ms: u64) {
        let mut wires = self.wires.borrow_mut();
        (wires.open, wires.started) = Default::default();
        self.now.set(self.now() + ms);
    }
}

impl Sockets for Place<'_> {
    fn peer(&self, id: &str) -> Option<Peer> {
        self.0.holder(id).map(|(_, peer)| peer)
    }

    fn peers(&self) -> Vec<Peer> {
        self.0
            .wires
            .borrow()
            .open
            .values()
            .filter(|(object, _)| *object == self.1)
            .filter_map(|(_, peer)| peer.clone())
            .collect()
    }

    fn keep(&self, peer: &Peer) {
        self.0.wires.borrow_mut().open.entry(peer.id.clone()).and_modify(|(_, kept)| *kept = Some(peer.clone()));
    }

    fn say(&self, id: &str, text: &str) {
        if self.0.is_open(id) {
            self.0.wires.borrow_mut().unread.entry(id.to_owned()).or_default().push(text.to_owned());
        }
    }

    fn hang_up(&self, id: &str) {
        self.0.wires.borrow_mut().open.remove(id);
    }
}

impl Host for Place<'_> {
    async fn send(&self, object: &Object, order: String) -> Result<String> {
        self.0.send(object, order).await
    }

    async fn push(&self, post: push::Post) -> Option<u16> {
        self.0.push(post).await
    }

    fn now(&self) -> u64 {
        self.0.now()
    }

    async fn sleep(&self, ms: u64) {
        self.0.sleep(ms).await;
    }

    fn fill_random(&self, bytes: &mut [u8]) -> Result<()> {
        self.0.fill_random(bytes)
    }
}

impl Station for Place<'_> {
    fn kind(&self) -> Kind {
        self.1.kind
    }

    fn settings(&self) -> &Settings {
        &self.0.settings
    }

    fn transact(&self, work: &mut dyn FnMut(&dyn Sql) -> Result<()>) -> Result<()> {
        self.0.transact(&self.1, |database| work(database))
    }

    fn take_is_fresh(&self) -> bool {
        self.0.wires.borrow_mut().started.insert(self.1.clone())
    }

    async fn wake_by(&self, time: u64) {
        self.0.wires.borrow_mut().alarms.entry(self.1.clone()).and_modify(|set| *set = time.min(*set)).or_insert(time);
    }
}

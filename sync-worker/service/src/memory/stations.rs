//! Sockets, alarms and restarts for the edge in memory.

use std::collections::{BTreeMap, BTreeSet};

use throughline_protocol::live::{Down, PATH, PING, PONG};

use super::Edge;
use crate::gateway::{self, Destination, Request};
use crate::live::{self, Peer, Sockets, Station};
use crate::object::write;
use crate::sql::Sql;
use crate::{Cleanup, Host, Kind, Object, Result, secret};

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
        let request = Request {
            path: format!("{PATH}{path}"),
            ..Request::default()
        };
        let destination = gateway::socket_destination(self, &request).await?;
        let id = secret::random_hex(self, 8)?;
        let object = match destination {
            Destination::Object(object) => object,
            Destination::Nowhere(reason) => {
                self.wires
                    .borrow_mut()
                    .unread
                    .insert(id.clone(), vec![write(&Down::Bye { reason })?]);
                return Ok(id);
            }
        };
        self.wires.borrow_mut().open.insert(id.clone(), (object.clone(), None));
        live::opened(&Place(self, object), id.clone(), path.to_owned())
            .await
            .map(|()| id)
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
        let next = || {
            self.wires
                .borrow()
                .alarms
                .iter()
                .map(|(object, &time)| (time, object.clone()))
                .min()
        };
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
        self.0
            .wires
            .borrow_mut()
            .open
            .entry(peer.id.clone())
            .and_modify(|(_, kept)| *kept = Some(peer.clone()));
    }

    fn say(&self, id: &str, text: &str) {
        if self.0.is_open(id) {
            self.0
                .wires
                .borrow_mut()
                .unread
                .entry(id.to_owned())
                .or_default()
                .push(text.to_owned());
        }
    }

    fn hang_up(&self, id: &str) {
        self.0.wires.borrow_mut().open.remove(id);
    }
}

impl Station for Place<'_> {
    fn kind(&self) -> Kind {
        self.1.kind
    }

    fn host(&self) -> &impl Host {
        self.0
    }

    fn transact(&self, work: &mut dyn FnMut(&dyn Sql) -> Result<()>) -> Result<()> {
        self.0.transact(&self.1, |database| work(database))
    }

    fn take_is_fresh(&self) -> bool {
        self.0.wires.borrow_mut().started.insert(self.1.clone())
    }

    async fn alarm(&self) -> Result<Option<u64>> {
        Ok(self.0.wires.borrow().alarms.get(&self.1).copied())
    }

    async fn set_alarm(&self, time: Option<u64>) -> Result<()> {
        self.0.alarms_set.update(|count| count + 1);
        let alarms = &mut self.0.wires.borrow_mut().alarms;
        match time {
            Some(time) => alarms.insert(self.1.clone(), time),
            None => alarms.remove(&self.1),
        };
        Ok(())
    }

    async fn clean_up(&self, cleanup: Cleanup) -> Result<()> {
        self.0
            .cleanups
            .borrow_mut()
            .push((self.0.now(), self.1.clone(), cleanup));
        Ok(())
    }
}

//! Calls, sockets, alarms and restarts for the edge in memory.

use std::rc::Rc;

use sha2::{Digest, Sha256};
use throughline_protocol::api::ApiError;
use throughline_protocol::live::{PATH, PING, PONG, ServerFrame};

use super::edge::Edge;
use crate::error::Result;
use crate::event::peer::{Peer, Sockets};
use crate::gateway::{self, Destination, Request};
use crate::host::{Host, MachineStatus};
use crate::json::write;
use crate::live::{self, LiveObject, Scratch};
use crate::object::{Cleanup, Kind, Object};
use crate::settings::Settings;
use crate::sql::Sql;
use crate::{push, random, secret};

pub(super) struct Runtime<'a>(pub &'a Edge, pub Object);

impl Edge {
    /// `path` follows the protocol's own. Gives the socket's id.
    pub async fn connect(&self, path: &str) -> Result<String> {
        let request = Request {
            path: format!("{PATH}{path}"),
            ..Request::default()
        };
        let destination = gateway::socket_destination(self, &request).await?;
        let id = random::hex(self, 8)?;
        let object = match destination {
            Destination::Object(object) => object,
            Destination::Nowhere(reason) => {
                self.connections
                    .borrow_mut()
                    .unread
                    .insert(id.clone(), vec![write(&ServerFrame::Bye { reason })?]);
                return Ok(id);
            }
        };
        self.connections
            .borrow_mut()
            .open
            .insert(id.clone(), (object.clone(), None));
        live::opened(&Runtime(self, object), id.clone(), path.to_owned())
            .await
            .map(|()| id)
    }

    fn holder(&self, socket: &str) -> Option<(Runtime<'_>, Peer)> {
        let (object, peer) = self.connections.borrow().open.get(socket).cloned()?;
        Some((Runtime(self, object), peer?))
    }

    pub fn is_open(&self, socket: &str) -> bool {
        self.holder(socket).is_some()
    }

    pub async fn write(&self, socket: &str, text: &str) {
        match self.holder(socket) {
            Some((place, mut peer)) if text == PING => {
                peer.heard_at = self.now();
                place.keep(&peer);
                place.send(socket, PONG);
            }
            Some((place, peer)) => live::received(&place, peer, Some(text)).await.unwrap(),
            None => {}
        }
    }

    pub fn read(&self, socket: &str) -> Vec<String> {
        self.connections.borrow_mut().unread.remove(socket).unwrap_or_default()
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
            self.connections
                .borrow()
                .alarms
                .iter()
                .map(|(object, &time)| (time, object.clone()))
                .min()
        };
        while let Some((time, object)) = next().filter(|&(time, _)| time <= end) {
            self.now.set(self.now().max(time));
            self.connections.borrow_mut().alarms.remove(&object);
            live::tick(&Runtime(self, object)).await.unwrap();
        }
        self.now.set(end);
    }

    /// As the platform may at any time: every object loses what it had in memory, and keeps its sockets.
    pub fn hibernate(&self) {
        self.connections.borrow_mut().scratches.clear();
    }

    /// As a deploy does: every socket is lost without a word, and nothing runs for a while.
    pub fn restart_after(&self, ms: u64) {
        let mut connections = self.connections.borrow_mut();
        (connections.open, connections.started, connections.scratches) = Default::default();
        self.now.set(self.now() + ms);
    }
}

impl Sockets for Runtime<'_> {
    fn peer(&self, id: &str) -> Option<Peer> {
        self.0.holder(id).map(|(_, peer)| peer)
    }

    fn peers(&self) -> Vec<Peer> {
        self.0
            .connections
            .borrow()
            .open
            .values()
            .filter(|(object, _)| *object == self.1)
            .filter_map(|(_, peer)| peer.clone())
            .collect()
    }

    fn keep(&self, peer: &Peer) {
        self.0
            .connections
            .borrow_mut()
            .open
            .entry(peer.id.clone())
            .and_modify(|(_, changed_peers)| *changed_peers = Some(peer.clone()));
    }

    fn send(&self, id: &str, text: &str) {
        if self.0.is_open(id) {
            self.0
                .connections
                .borrow_mut()
                .unread
                .entry(id.to_owned())
                .or_default()
                .push(text.to_owned());
        }
    }

    fn close(&self, id: &str) {
        self.0.connections.borrow_mut().open.remove(id);
    }
}

impl LiveObject for Runtime<'_> {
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
        self.0.connections.borrow_mut().started.insert(self.1.clone())
    }

    fn scratch(&self) -> Rc<Scratch> {
        Rc::clone(
            self.0
                .connections
                .borrow_mut()
                .scratches
                .entry(self.1.clone())
                .or_default(),
        )
    }

    async fn alarm(&self) -> Result<Option<u64>> {
        Ok(self.0.connections.borrow().alarms.get(&self.1).copied())
    }

    async fn set_alarm(&self, time: Option<u64>) -> Result<()> {
        self.0.alarms_set.update(|count| count + 1);
        let alarms = &mut self.0.connections.borrow_mut().alarms;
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

impl Host for Edge {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    async fn lacks_file(&self, object: &Object) -> Result<bool> {
        Ok(self.machine.borrow().is_some() && !self.databases.borrow().contains_key(object))
    }

    async fn machine_status(&self) -> Result<Option<MachineStatus>> {
        Ok(self.machine.borrow().clone())
    }

    fn keyed_hash(&self, text: &str) -> Result<String> {
        Ok(secret::hash(&format!("{} {text}", self.secret)))
    }

    async fn send(&self, object: &Object, request: String) -> Result<String> {
        self.calls_left
            .set(self.calls_left.get().checked_sub(1).ok_or(ApiError::ServerFault)?);
        self.calls.borrow_mut().push(object.kind);
        if self.has_latency {
            self.travel().await;
        }
        if object.kind == Kind::Hasher && !self.hashes_for_real {
            return Ok(format!("\"{}\"", secret::hash(&request)));
        }
        let answer = match object.kind {
            kind if kind.is_live() => Box::pin(live::handle_request(&Runtime(self, object.clone()), &request)).await,
            _ => self.handle_request(object, &request),
        };
        if self.deaf_to.get() == Some(object.kind) {
            Err(ApiError::ServerFault)
        } else {
            answer
        }
    }

    async fn push(&self, post: push::Post) -> Option<push::Receipt> {
        self.pushes.borrow_mut().push(post);
        self.push_receipt.get()
    }

    fn now(&self) -> u64 {
        self.now.get()
    }

    async fn sleep(&self, ms: u64) {
        self.now.set(self.now() + ms);
    }

    fn fill_random(&self, bytes: &mut [u8]) -> Result<()> {
        self.draws.set(self.draws.get() + 1);
        for (byte, drawn) in bytes.iter_mut().zip(Sha256::digest(self.draws.get().to_le_bytes())) {
            *byte = drawn;
        }
        Ok(())
    }
}

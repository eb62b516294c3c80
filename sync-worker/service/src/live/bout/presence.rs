//! Who is there, and what the passing of time does: clocks, grace and outages.

use throughline_protocol::live::{DEAD_MS, Farewell, LAG_MS, MAX_WATCHERS, Phase, Stakes};
use throughline_rules::{Ending, Seat};

use super::Bout;
use crate::Result;
use crate::live::scene::{Role, Scene};
use crate::live::{Entrant, Peer};

const HEARTBEAT_MS: u64 = 4_000;
/// A longer gap between heartbeats was an outage, and is charged to nobody.
const OUTAGE_MS: u64 = 5_000;
/// After an outage everyone is reconnecting at once, so the grace is this many times as long.
const OUTAGE_GRACES: u64 = 3;

impl Bout {
    pub(super) fn remaining(&self, seat: Seat, now: u64) -> u64 {
        let since = self.running_since.filter(|_| self.game.to_move() == Some(seat));
        self.chairs[seat.index()].banked_ms.saturating_sub(since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub(super) fn stop_clock(&mut self, time: u64) {
        for seat in Seat::BOTH {
            self.chairs[seat.index()].banked_ms = self.remaining(seat, time);
        }
        self.running_since = None;
    }

    /// A move may still be on its way, so the flag falls a little after the time is gone.
    fn flag_falls_at(&self) -> Option<u64> {
        let (since, seat) = self.timing.and(self.running_since).zip(self.game.to_move())?;
        Some(since + self.chairs[seat.index()].banked_ms + LAG_MS)
    }

    pub(super) fn deadlines(&self) -> impl Iterator<Item = u64> {
        let heartbeat = (self.phase == Phase::Playing).then_some(self.alive_at + HEARTBEAT_MS);
        [self.chairs[0].forfeits_at, self.chairs[1].forfeits_at, self.flag_falls_at(), heartbeat].into_iter().flatten()
    }

    /// Comes before every event. `leaving` is a socket that has just said that it is closed.
    pub(super) fn catch_up(&mut self, scene: &mut Scene, leaving: Option<&str>) -> Result<()> {
        let sockets = self.chairs.iter().filter_map(|chair| chair.socket.clone());
        let vanished =
            Vec::from_iter(sockets.filter(|socket| Some(socket.as_str()) != leaving && !scene.is_open(socket)));
        vanished.iter().for_each(|socket| self.lose(scene, socket));
        let was_restarted = scene.is_fresh && !vanished.is_empty();
        if self.phase == Phase::Playing && (was_restarted || scene.now > self.alive_at + OUTAGE_MS) {
            self.stop_clock(self.alive_at);
            for chair in self.chairs.iter_mut().filter(|chair| !chair.is_present()) {
                (chair.forfeits_at, chair.is_stranded) =
                    (Some(scene.now + OUTAGE_GRACES * scene.settings.grace_ms), true);
            }
            self.resume(scene);
        }
        let graces =
            Seat::BOTH.map(|seat| self.chairs[seat.index()].forfeits_at.map(|time| (time, Ending::Resign(seat))));
        let flag = self.flag_falls_at().zip(self.game.to_move().map(Ending::Timeout));
        let due = graces
            .into_iter()
            .chain([flag])
            .flatten()
            .filter(|&(time, _)| time <= scene.now)
            .min_by_key(|&(time, _)| time);
        match due {
            None => Ok(()),
            Some((_, ending @ Ending::Timeout(_))) => self.end(scene, Some(ending), Phase::Over),
            // Nobody is to blame if the game never began, or if both were lost together.
            _ if self.phase == Phase::Waiting || self.chairs[0].forfeits_at == self.chairs[1].forfeits_at => {
                self.end(scene, None, Phase::Void)
            }
            Some((_, ending)) => self.end(scene, Some(ending), Phase::Forfeited),
        }
    }

    fn resume(&mut self, scene: &Scene) {
        let is_back = self.game.to_move().is_some_and(|seat| self.chairs[seat.index()].is_present());
        if self.phase == Phase::Playing && is_back {
            self.running_since.get_or_insert(scene.now);
        }
    }

    pub(super) fn lose(&mut self, scene: &Scene, socket: &str) {
        let forfeits_at = self.is_awaited().then_some(scene.now + scene.settings.grace_ms);
        if let Some(chair) = self.seat_at(socket).map(|seat| &mut self.chairs[seat.index()]) {
            (chair.socket, chair.forfeits_at, chair.wants_rematch) = (None, forfeits_at, false);
        }
    }

    /// Lets an account go elsewhere, or gives the code of this game if it is being played.
    pub(super) fn release(&mut self, scene: &mut Scene, account: &str) -> Result<Option<String>> {
        let Some(seat) = self.seat_of(account) else { return Ok(None) };
        if self.phase == Phase::Playing {
            return Ok(Some(self.code.clone()));
        }
        if self.is_awaited() {
            self.end(scene, None, Phase::Void)?;
        }
        if let Some(socket) = self.chairs[seat.index()].socket.clone() {
            scene.dismiss(&socket, Farewell::Displaced);
            self.lose(scene, &socket);
        }
        Ok(None)
    }

    pub(super) fn admit(&mut self, scene: &mut Scene, peer: &Peer, entrant: Option<Entrant>) -> Result<()> {
        scene.wake_by(scene.now + DEAD_MS);
        let Some((seat, entrant)) = entrant.and_then(|entrant| Some((self.seat_for(&entrant.account)?, entrant)))
        else {
            match scene.peers().iter().filter(|other| other.role == Role::Watcher).count() {
                _ if self.stakes == Stakes::Room => scene.dismiss(&peer.id, Farewell::Private),
                MAX_WATCHERS.. => scene.dismiss(&peer.id, Farewell::Crowded),
                _ => scene.admit(peer, Role::Watcher),
            }
            return Ok(());
        };
        scene.admit(peer, Role::Player(entrant.account.clone()));
        let chair = &mut self.chairs[seat.index()];
        chair.socket.replace(peer.id.clone()).into_iter().for_each(|older| scene.dismiss(&older, Farewell::Displaced));
        (chair.forfeits_at, chair.is_stranded) = (None, false);
        // Once the game has begun, the rating shown is the one that it began with.
        if self.phase == Phase::Waiting {
            chair.entrant = Some(entrant);
        }
        if self.phase == Phase::Waiting && self.chairs.iter().all(|chair| chair.is_present()) {
            return self.begin(scene);
        }
        self.resume(scene);
        Ok(())
    }
}

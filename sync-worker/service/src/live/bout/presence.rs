//! Who is there, and the clocks that run meanwhile, through outages too.

use std::ops::RangeInclusive;

use throughline_protocol::live::{Down, Farewell, MAX_WATCHERS, Phase, Up};
use throughline_rules::Seat;

use super::{Bout, Chair};
use crate::live::inbox::Pass;
use crate::live::scene::{Role, Scene};
use crate::live::{Amendment, Peer};
use crate::{DAY_MS, HOUR_MS, Result};

/// An outage gives back what was thought since the last heartbeat. Each is a write, so they come seldom while the clock is long.
const HEARTBEAT_MS: RangeInclusive<u64> = 4_000..=20_000;
const HEARTBEATS_IN_A_CLOCK: u64 = 15;
/// A heartbeat that is later than this marks an outage, which is charged to nobody.
const OUTAGE_MS: u64 = 1_000;
/// After an outage everyone is reconnecting at once, so the grace is this many times as long.
const OUTAGE_GRACES: u64 = 3;
/// If a game by mail is first looked at this long after it fell due, the server was down, and its player gets a reprieve.
const MAIL_OUTAGE_MS: u64 = 60_000;
const REPRIEVE_MS: u64 = 12 * HOUR_MS;

impl Bout {
    pub(super) fn remaining(&self, seat: Seat, now: u64) -> u64 {
        let since = self.running_since.filter(|_| self.game.to_move() == Some(seat));
        self.chairs[seat.index()]
            .banked_ms
            .saturating_sub(since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub(super) fn stop_clock(&mut self, time: u64) {
        for seat in Seat::BOTH {
            self.chairs[seat.index()].banked_ms = self.remaining(seat, time);
        }
        self.running_since = None;
    }

    pub(super) fn has_heartbeat(&self) -> bool {
        self.phase == Phase::Playing && !self.is_mail() && !self.is_idle_room()
    }

    pub(super) fn heartbeat_due_at(&self) -> Option<u64> {
        let (least, most) = HEARTBEAT_MS.into_inner();
        let clock_ms = self
            .timing
            .and(self.game.to_move())
            .map(|seat| self.remaining(seat, self.alive_at));
        let interval = clock_ms.map_or(most, |clock_ms| (clock_ms / HEARTBEATS_IN_A_CLOCK).clamp(least, most));
        self.has_heartbeat().then_some(self.alive_at + interval)
    }

    pub(super) fn mail_due_at(&self) -> Option<u64> {
        Some(self.running_since? + DAY_MS * u64::from(self.days?))
    }

    /// Comes before every event. `leaving` is a socket that has just said that it is closed.
    pub(super) fn catch_up(&mut self, scene: &mut Scene, leaving: Option<&str>) -> Result<()> {
        // A match may have been stored with its clock running before a move.
        if !self.has_begun() && !self.is_mail() {
            self.running_since = None;
        }
        let sockets = self.chairs.iter().filter_map(|chair| chair.socket.clone());
        let vanished =
            Vec::from_iter(sockets.filter(|socket| Some(socket.as_str()) != leaving && !scene.is_open(socket)));
        vanished.iter().for_each(|socket| self.lose(scene, socket));
        let was_restarted = scene.is_fresh && !vanished.is_empty();
        if self
            .heartbeat_due_at()
            .is_some_and(|due_at| was_restarted || scene.now > due_at + OUTAGE_MS)
        {
            self.stop_clock(self.alive_at);
            let reprieve_ends_at = Some(scene.now + OUTAGE_GRACES * scene.settings.grace_ms);
            let grace_ends_at = self
                .grace_ms(scene)
                .and_then(|grace_ms| reprieve_ends_at.max(Some(scene.now + grace_ms)));
            for chair in self.chairs.iter_mut().filter(|chair| !chair.is_present()) {
                (chair.grace_ends_at, chair.is_stranded) = (grace_ends_at, true);
            }
            self.first_move_due_at = reprieve_ends_at.filter(|_| self.awaits_first_move());
            self.resume(scene);
        }
        if let Some(due_at) = self.mail_due_at().filter(|due_at| due_at + MAIL_OUTAGE_MS < scene.now) {
            self.running_since = self.running_since.map(|since| since + scene.now + REPRIEVE_MS - due_at);
        }
        self.meet_fate(scene)
    }

    fn resume(&mut self, scene: &Scene) {
        let is_back = self
            .game
            .to_move()
            .is_some_and(|seat| self.chairs[seat.index()].is_present());
        if self.phase == Phase::Playing && self.has_begun() && is_back {
            self.running_since.get_or_insert(scene.now);
        }
    }

    pub(super) fn lose(&mut self, scene: &Scene, socket: &str) {
        if let Some(chair) = self.seat_at(socket).map(|seat| &mut self.chairs[seat.index()]) {
            (chair.socket, chair.wants_rematch) = (None, false);
            self.await_absent(scene);
        }
    }

    /// Lets an account go elsewhere, or gives the code of this game if it is being played.
    pub(super) fn release(&mut self, scene: &mut Scene, account: &str) -> Result<Option<String>> {
        let Some(seat) = self.seat_of(account) else {
            return Ok(None);
        };
        let can_walk_away = self.is_idle_room() && !self.game.movers().contains(&seat);
        if self.phase == Phase::Playing && !can_walk_away {
            return Ok(Some(self.code.clone()));
        }
        if self.phase == Phase::Waiting && !self.stakes.is_private() && self.tournament.is_none() {
            self.call_off(scene, Some(seat))?;
        }
        if let Some(socket) = self.chairs[seat.index()].socket.clone() {
            scene.dismiss(&socket, Farewell::Displaced);
            self.lose(scene, &socket);
        }
        Ok(None)
    }

    /// Deletion resigns any game. A suspension leaves those by mail to run, since it may end in time.
    pub(super) fn amend(&mut self, scene: &mut Scene, account: &str, amendment: &Amendment) -> Result<()> {
        let Some(seat) = self.seat_of(account) else {
            return Ok(());
        };
        let chair = &mut self.chairs[seat.index()];
        chair.is_muted = matches!(amendment, Amendment::Changed { is_muted: true, .. });
        let mut entrant = chair.entrant.clone().unwrap_or_default();
        amendment.apply(&mut entrant);
        // The ladder still needs the account, to rate the opponent against it.
        chair
            .entrant
            .iter_mut()
            .for_each(|own| own.player = entrant.player.clone());
        if amendment.ends_play() {
            chair
                .socket
                .take()
                .into_iter()
                .for_each(|socket| scene.dismiss(&socket, amendment.farewell()));
            match self.phase {
                Phase::Playing if entrant.player.is_former || !self.is_mail() => self.resign(scene, seat)?,
                Phase::Waiting => {
                    self.chairs.iter_mut().for_each(|chair| chair.is_invited = false);
                    self.call_off(scene, Some(seat))?;
                }
                _ => {}
            }
        }
        self.chairs[seat.index()].entrant = Some(entrant);
        Ok(())
    }

    /// The blocker resigns a challenge or a game by mail. A live game is soon over, and is played out in silence.
    pub(super) fn block(&mut self, scene: &mut Scene, account: &str, tag: &str, is_blocked: bool) -> Result<()> {
        let Some(seat) = self.seat_of(account) else {
            return Ok(());
        };
        for onlooker in scene
            .peers()
            .iter()
            .filter(|peer| is_blocked && peer.tag.as_deref() == Some(tag))
        {
            scene.dismiss(&onlooker.id, Farewell::NoSuchGame);
        }
        let other = &mut self.chairs[seat.other().index()];
        if other.entrant.as_ref().is_some_and(|entrant| entrant.player.tag == tag) {
            other.is_blocked = is_blocked;
            if is_blocked && (self.is_mail() || self.phase == Phase::Waiting) {
                self.act(scene, seat, Up::Resign)?;
            }
        }
        Ok(())
    }

    pub(super) fn merge(&mut self, scene: &mut Scene, into: String) -> Result<()> {
        if self.phase != Phase::Waiting {
            return Ok(());
        }
        for chair in &mut self.chairs {
            chair
                .socket
                .take()
                .into_iter()
                .for_each(|socket| scene.say(&socket, Down::Go { code: into.clone() }));
            chair.is_invited = false;
        }
        self.merged_into = Some(into);
        self.call_off(scene, None)
    }

    pub(super) fn admit(&mut self, scene: &mut Scene, peer: &Peer, pass: Option<Pass>) -> Result<()> {
        let Some((seat, Pass { entrant, is_muted, .. })) =
            pass.and_then(|pass| Some((self.seat_for(&pass.entrant.account)?, pass)))
        else {
            match scene.peers().iter().filter(|other| other.role == Role::Watcher).count() {
                _ if self.stakes.is_private() => scene.dismiss(&peer.id, Farewell::Private),
                MAX_WATCHERS.. => scene.dismiss(&peer.id, Farewell::Crowded),
                _ => scene.admit(peer, Role::Watcher),
            }
            return Ok(());
        };
        scene.admit(peer, Role::Player(entrant.account.clone()));
        if let Some(code) = self.merged_into.clone() {
            scene.say(&peer.id, Down::Go { code });
            return Ok(());
        }
        let chair = &mut self.chairs[seat.index()];
        chair
            .socket
            .replace(peer.id.clone())
            .into_iter()
            .for_each(|older| scene.dismiss(&older, Farewell::Displaced));
        (chair.grace_ends_at, chair.is_stranded, chair.is_busy, chair.is_muted) = (None, false, false, is_muted);
        // Once the game has begun, the rating shown is the one that it began with.
        if self.phase == Phase::Waiting {
            (chair.entrant, chair.is_invited) = (Some(entrant), false);
        }
        let is_ready =
            |chair: &Chair| chair.is_present() || self.is_mail() && chair.entrant.is_some() && !chair.is_invited;
        if self.phase == Phase::Waiting && self.chairs.iter().all(is_ready) {
            return self.begin(scene);
        }
        self.resume(scene);
        Ok(())
    }
}

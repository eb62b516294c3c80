//! Who is there, and the clocks that run meanwhile, through outages too.

use std::ops::RangeInclusive;

use throughline_protocol::ids::{AccountId, GameCode, PlayerTag};
use throughline_protocol::live::{ClientFrame, CloseReason, MAX_WATCHERS, Phase, ServerFrame};
use throughline_rules::Seat;

use super::state::{Match, Slot};
use crate::durations::{DAY_MS, HOUR_MS};
use crate::error::Result;
use crate::event::Arrival;
use crate::event::context::EventContext;
use crate::event::peer::{Peer, Role};
use crate::requests::inbox::Admission;
use crate::requests::players::AccountChange;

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

impl Match {
    pub(super) fn remaining(&self, seat: Seat, now: u64) -> u64 {
        let since = self.running_since.filter(|_| self.game.to_move() == Some(seat));
        self.slots[seat.index()]
            .banked_ms
            .saturating_sub(since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub(super) fn stop_clock(&mut self, time: u64) {
        for seat in Seat::BOTH {
            self.slots[seat.index()].banked_ms = self.remaining(seat, time);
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
    pub(super) fn catch_up(&mut self, cx: &mut EventContext, leaving: Option<&str>) -> Result<()> {
        // A match may have been stored with its clock running before a move.
        if !self.has_begun() && !self.is_mail() {
            self.running_since = None;
        }
        let sockets = self.slots.iter().filter_map(|slot| slot.socket.clone());
        let vanished = Vec::from_iter(sockets.filter(|socket| Some(socket.as_str()) != leaving && !cx.is_open(socket)));
        for socket in vanished.iter() {
            self.lose(cx, socket);
        }
        let was_restarted = cx.is_fresh && !vanished.is_empty();
        if self
            .heartbeat_due_at()
            .is_some_and(|due_at| was_restarted || cx.now > due_at + OUTAGE_MS)
        {
            self.stop_clock(self.alive_at);
            let reprieve_ends_at = Some(cx.now + OUTAGE_GRACES * cx.settings.grace_ms);
            let grace_ends_at = self
                .grace_ms(cx)
                .and_then(|grace_ms| reprieve_ends_at.max(Some(cx.now + grace_ms)));
            for slot in self.slots.iter_mut().filter(|slot| !slot.is_present()) {
                slot.grace_ends_at = grace_ends_at;
                slot.is_stranded = true;
            }
            self.first_move_due_at = reprieve_ends_at.filter(|_| self.awaits_first_move());
            self.resume(cx);
        }
        if let Some(due_at) = self.mail_due_at().filter(|due_at| due_at + MAIL_OUTAGE_MS < cx.now) {
            self.running_since = self.running_since.map(|since| since + cx.now + REPRIEVE_MS - due_at);
        }
        self.expire_if_due(cx)
    }

    fn resume(&mut self, cx: &EventContext) {
        let is_back = self
            .game
            .to_move()
            .is_some_and(|seat| self.slots[seat.index()].is_present());
        if self.phase == Phase::Playing && self.has_begun() && is_back {
            self.running_since.get_or_insert(cx.now);
        }
    }

    pub(super) fn lose(&mut self, cx: &EventContext, socket: &str) {
        if let Some(slot) = self.seat_at(socket).map(|seat| &mut self.slots[seat.index()]) {
            slot.socket = None;
            slot.wants_rematch = false;
            self.await_absent(cx);
        }
    }

    /// Lets an account go elsewhere, or gives the code of this game if it is being played.
    pub(super) fn release(&mut self, cx: &mut EventContext, account: &AccountId) -> Result<Option<GameCode>> {
        let Some(seat) = self.seat_of(account) else {
            return Ok(None);
        };
        let can_walk_away = self.is_idle_room() && !self.game.movers().contains(&seat);
        if self.phase == Phase::Playing && !can_walk_away {
            return Ok(Some(self.code.clone()));
        }
        if self.phase == Phase::Waiting && !self.stakes.is_private() && self.tournament.is_none() {
            self.call_off(cx, Some(seat))?;
        }
        if let Some(socket) = self.slots[seat.index()].socket.clone() {
            cx.disconnect(&socket, CloseReason::Displaced);
            self.lose(cx, &socket);
        }
        Ok(None)
    }

    /// Deletion resigns any game. A suspension leaves those by mail to run, since it may end in time.
    pub(super) fn amend(
        &mut self,
        cx: &mut EventContext,
        account: &AccountId,
        amendment: &AccountChange,
    ) -> Result<()> {
        let Some(seat) = self.seat_of(account) else {
            return Ok(());
        };
        let slot = &mut self.slots[seat.index()];
        slot.is_muted = matches!(amendment, AccountChange::Changed { is_muted: true, .. });
        let mut entrant = slot.entrant.clone().unwrap_or_default();
        amendment.apply(&mut entrant);
        // The ladder still needs the account, to rate the opponent against it.
        if let Some(own) = &mut slot.entrant {
            own.player = entrant.player.clone();
        }
        if amendment.ends_play() {
            if let Some(socket) = slot.socket.take() {
                cx.disconnect(&socket, amendment.close_reason());
            }
            match self.phase {
                Phase::Playing if entrant.player.is_former || !self.is_mail() => self.resign(cx, seat)?,
                Phase::Waiting => {
                    for slot in &mut self.slots {
                        slot.is_invited = false;
                    }
                    self.call_off(cx, Some(seat))?;
                }
                _ => {}
            }
        }
        self.slots[seat.index()].entrant = Some(entrant);
        if self.phase == Phase::Playing {
            self.list(cx)?;
        }
        Ok(())
    }

    /// The blocker resigns a challenge or a game by mail. A live game is soon over, and is played out in silence.
    pub(super) fn block(
        &mut self,
        cx: &mut EventContext,
        account: &AccountId,
        tag: &PlayerTag,
        is_blocked: bool,
    ) -> Result<()> {
        let Some(seat) = self.seat_of(account) else {
            return Ok(());
        };
        for onlooker in cx
            .peers()
            .iter()
            .filter(|peer| is_blocked && peer.tag.as_deref() == Some(tag))
        {
            cx.disconnect(&onlooker.id, CloseReason::NoSuchGame);
        }
        let other = &mut self.slots[seat.other().index()];
        if other.entrant.as_ref().is_some_and(|entrant| entrant.player.tag == *tag) {
            other.is_blocked = is_blocked;
            if is_blocked && (self.is_mail() || self.phase == Phase::Waiting) {
                self.act(cx, seat, ClientFrame::Resign)?;
            }
        }
        Ok(())
    }

    pub(super) fn merge(&mut self, cx: &mut EventContext, into: GameCode) -> Result<()> {
        if self.phase != Phase::Waiting {
            return Ok(());
        }
        for slot in &mut self.slots {
            if let Some(socket) = slot.socket.take() {
                cx.send(&socket, ServerFrame::Go { code: into.clone() });
            }
            slot.is_invited = false;
        }
        self.merged_into = Some(into);
        self.call_off(cx, None)
    }

    pub(super) fn admit(&mut self, cx: &mut EventContext, peer: &Peer, arrival: Option<Arrival>) -> Result<()> {
        let Some((seat, arrival)) =
            arrival.and_then(|arrival| Some((self.seat_for(&arrival.pass.entrant.account)?, arrival)))
        else {
            match cx.peers().iter().filter(|other| other.role == Role::Watcher).count() {
                _ if self.stakes.is_private() && !self.has_onlookers => cx.disconnect(&peer.id, CloseReason::Private),
                MAX_WATCHERS.. => cx.disconnect(&peer.id, CloseReason::Crowded),
                _ => cx.admit(peer, Role::Watcher),
            }
            return Ok(());
        };
        let Admission { entrant, is_muted, .. } = arrival.pass;
        cx.admit(peer, Role::Player(entrant.account.clone()));
        if let Some(code) = self.merged_into.clone() {
            cx.send(&peer.id, ServerFrame::Go { code });
            return Ok(());
        }
        let slot = &mut self.slots[seat.index()];
        if let Some(older) = slot.socket.replace(peer.id.clone()) {
            cx.disconnect(&older, CloseReason::Displaced);
        }
        slot.grace_ends_at = None;
        slot.is_stranded = false;
        slot.is_busy = false;
        slot.is_muted = is_muted;
        // Once the game has begun, the rating shown is the one that it began with.
        if self.phase == Phase::Waiting {
            slot.entrant = Some(entrant);
            slot.friendly_games = arrival.friendly_games;
            slot.is_invited = false;
        }
        let is_ready = |slot: &Slot| slot.is_present() || self.is_mail() && slot.entrant.is_some() && !slot.is_invited;
        if self.phase == Phase::Waiting && self.slots.iter().all(is_ready) {
            return self.begin(cx);
        }
        self.resume(cx);
        Ok(())
    }
}

//! How long a match waits for a player, and how it ends when that time is up.

use throughline_protocol::ids::AccountId;
use throughline_protocol::live::{LAG_MS, Phase};
use throughline_rules::{Ending, Seat};

use super::state::Match;
use crate::durations::DAY_MS;
use crate::error::Result;
use crate::event::context::EventContext;

/// A bracket's players may have looked away while they waited, so they have this many times the grace.
const BRACKET_GRACES: u64 = 4;
/// A page that was awake to be paired needs only a part of the grace to sit down.
const ARRIVALS_IN_A_GRACE: u64 = 3;
/// A dropped player's grace is this part of the clock, and never more than that of a game with no clock.
const GRACES_IN_A_CLOCK: u64 = 10;
const UNTIMED_GRACE_MS: u64 = 5 * 60_000;
/// The page's word is taken for a player being in another game, so a knockout waits no longer than this.
const LONGEST_EXCUSE_MS: u64 = 30 * 60_000;
/// A win that nobody claims is given after this long.
const UNCLAIMED_MS: u64 = DAY_MS;
/// A ping does not wake the object, so it looks this often for a silent player to speak.
const DOUBT_MS: u64 = 1_000;

#[derive(Clone, Copy)]
enum Expiry {
    NeverBegan,
    BothDropped,
    Timeout(Seat),
    Forfeit(Seat),
}

impl Match {
    /// How long an absent player is waited for. `None` if there is no hurry, or a first move's time says.
    pub(super) fn grace_ms(&self, cx: &EventContext) -> Option<u64> {
        let least = cx.settings.grace_ms;
        match self.phase {
            Phase::Waiting if self.stakes.is_private() => None,
            Phase::Waiting if self.tournament.is_none() && !self.is_patient => Some(least / ARRIVALS_IN_A_GRACE),
            Phase::Waiting => Some(self.patience_ms(cx)),
            Phase::Playing if self.has_begun() && !self.is_mail() => {
                let part = self
                    .timing
                    .map(|timing| 1_000 * u64::from(timing.seconds) / GRACES_IN_A_CLOCK);
                Some(part.unwrap_or(UNTIMED_GRACE_MS).min(UNTIMED_GRACE_MS).max(least))
            }
            _ => None,
        }
    }

    fn patience_ms(&self, cx: &EventContext) -> u64 {
        cx.settings.grace_ms * if self.is_in_bracket() { BRACKET_GRACES } else { 1 }
    }

    /// Starts the grace of whoever is away and has none yet.
    pub(super) fn await_absent(&mut self, cx: &EventContext) {
        let ends_at = self.grace_ms(cx).map(|grace_ms| cx.now + grace_ms);
        for slot in self.slots.iter_mut().filter(|slot| !slot.is_present()) {
            slot.grace_ends_at = slot.grace_ends_at.or(ends_at);
        }
    }

    pub(super) fn awaits_first_move(&self) -> bool {
        !self.has_begun() && !self.stakes.is_private()
    }

    pub(super) fn time_first_move(&mut self, cx: &EventContext) {
        self.first_move_due_at = self.awaits_first_move().then(|| cx.now + self.patience_ms(cx));
    }

    pub(super) fn excuse(&mut self, cx: &EventContext, account: &AccountId, is_busy: bool) {
        let Some(seat) = self.seat_of(account).filter(|_| self.phase == Phase::Waiting) else {
            return;
        };
        let latest = self.idle_since + LONGEST_EXCUSE_MS;
        let soon = cx.now + self.patience_ms(cx);
        let slot = &mut self.slots[seat.index()];
        if !slot.is_present() && slot.is_busy != is_busy {
            slot.is_busy = is_busy;
            slot.grace_ends_at = Some(if is_busy { latest } else { soon.min(latest) });
        }
    }

    /// A move may still be on its way, so the flag falls a little after the time is gone.
    fn flag_falls_at(&self) -> Option<u64> {
        let (since, seat) = self.timing.and(self.running_since).zip(self.game.to_move())?;
        Some(since + self.slots[seat.index()].banked_ms + LAG_MS)
    }

    /// What happens if nobody does anything, and when.
    fn expiry(&self) -> Option<(u64, Expiry)> {
        let graces = self.slots.each_ref().map(|slot| slot.grace_ends_at);
        if !self.has_begun() {
            let last_arrival = graces
                .into_iter()
                .flatten()
                .max()
                .filter(|_| self.phase == Phase::Waiting);
            return last_arrival
                .or(self.first_move_due_at)
                .or(self.mail_due_at())
                .map(|time| (time, Expiry::NeverBegan));
        }
        let forfeit = |time: u64, seat: Seat| {
            let is_against_bot = self.slots[seat.other().index()].bot().is_some();
            (
                if is_against_bot { time } else { time + UNCLAIMED_MS },
                Expiry::Forfeit(seat),
            )
        };
        let absence = match graces {
            [Some(first), Some(second)] => Some((first.max(second), Expiry::BothDropped)),
            [Some(time), None] => Some(forfeit(time, Seat::One)),
            [None, Some(time)] => Some(forfeit(time, Seat::Two)),
            [None, None] => None,
        };
        let flag = self
            .flag_falls_at()
            .or(self.mail_due_at())
            .zip(self.game.to_move().map(Expiry::Timeout));
        absence.into_iter().chain(flag).min_by_key(|&(time, _)| time)
    }

    pub(super) fn deadlines(&self, now: u64) -> impl Iterator<Item = u64> + use<> {
        let expiry = self
            .expiry()
            .map(|(time, _)| if time > now { time } else { now + DOUBT_MS });
        expiry.into_iter().chain(self.heartbeat_due_at())
    }

    pub(super) fn expire_if_due(&mut self, cx: &mut EventContext) -> Result<()> {
        let Some((_, expiry)) = self.expiry().filter(|&(time, _)| time <= cx.now) else {
            return Ok(());
        };
        let is_there = |seat: Seat| self.is_mail() || self.slots[seat.index()].is_present();
        let is_awake = |seat: Seat| {
            is_there(seat)
                && self.slots[seat.index()]
                    .socket
                    .as_ref()
                    .is_none_or(|socket| cx.is_awake(socket))
        };
        match expiry {
            Expiry::NeverBegan => {
                let late = match self.phase {
                    Phase::Waiting => Seat::BOTH.into_iter().find(|&seat| !is_there(seat)),
                    _ => self.game.to_move(),
                };
                self.call_off(cx, late.filter(|late| is_there(late.other())))
            }
            Expiry::Timeout(seat) if Seat::BOTH.into_iter().any(is_awake) => {
                self.end(cx, Some(Ending::Timeout(seat)), Phase::Over)
            }
            // Both are silent, and may yet prove to have been lost together.
            Expiry::Timeout(_) if Seat::BOTH.into_iter().any(is_there) => Ok(()),
            Expiry::Timeout(_) | Expiry::BothDropped => self.call_off(cx, None),
            Expiry::Forfeit(seat) => self.end(cx, Some(Ending::Resign(seat)), Phase::Forfeited),
        }
    }
}

//! How long a match waits for a player, and how it ends when that time is up.

use throughline_protocol::live::{LAG_MS, Phase};
use throughline_rules::{Ending, Seat};

use super::Bout;
use crate::live::scene::Scene;
use crate::{DAY_MS, Result};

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
enum Fate {
    NeverBegan,
    BothDropped,
    Timeout(Seat),
    Forfeit(Seat),
}

impl Bout {
    /// How long an absent player is waited for. `None` if there is no hurry, or a first move's time says.
    pub(super) fn grace_ms(&self, scene: &Scene) -> Option<u64> {
        let least = scene.settings.grace_ms;
        match self.phase {
            Phase::Waiting if self.stakes.is_private() => None,
            Phase::Waiting if self.tournament.is_none() => Some(least / ARRIVALS_IN_A_GRACE),
            Phase::Waiting => Some(self.patience_ms(scene)),
            Phase::Playing if self.has_begun() && !self.is_mail() => {
                let part = self
                    .timing
                    .map(|timing| 1_000 * u64::from(timing.seconds) / GRACES_IN_A_CLOCK);
                Some(part.unwrap_or(UNTIMED_GRACE_MS).min(UNTIMED_GRACE_MS).max(least))
            }
            _ => None,
        }
    }

    fn patience_ms(&self, scene: &Scene) -> u64 {
        scene.settings.grace_ms * if self.is_in_bracket() { BRACKET_GRACES } else { 1 }
    }

    /// Starts the grace of whoever is away and has none yet.
    pub(super) fn await_absent(&mut self, scene: &Scene) {
        let ends_at = self.grace_ms(scene).map(|grace_ms| scene.now + grace_ms);
        for chair in self.chairs.iter_mut().filter(|chair| !chair.is_present()) {
            chair.grace_ends_at = chair.grace_ends_at.or(ends_at);
        }
    }

    pub(super) fn awaits_first_move(&self) -> bool {
        !self.has_begun() && !self.stakes.is_private()
    }

    pub(super) fn time_first_move(&mut self, scene: &Scene) {
        self.first_move_due_at = self.awaits_first_move().then(|| scene.now + self.patience_ms(scene));
    }

    pub(super) fn excuse(&mut self, scene: &Scene, account: &str, is_busy: bool) {
        let Some(seat) = self.seat_of(account).filter(|_| self.phase == Phase::Waiting) else {
            return;
        };
        let (latest, soon) = (self.idle_since + LONGEST_EXCUSE_MS, scene.now + self.patience_ms(scene));
        let chair = &mut self.chairs[seat.index()];
        if !chair.is_present() && chair.is_busy != is_busy {
            (chair.is_busy, chair.grace_ends_at) = (is_busy, Some(if is_busy { latest } else { soon.min(latest) }));
        }
    }

    /// A move may still be on its way, so the flag falls a little after the time is gone.
    fn flag_falls_at(&self) -> Option<u64> {
        let (since, seat) = self.timing.and(self.running_since).zip(self.game.to_move())?;
        Some(since + self.chairs[seat.index()].banked_ms + LAG_MS)
    }

    /// What happens if nobody does anything, and when.
    fn fate(&self) -> Option<(u64, Fate)> {
        let graces = self.chairs.each_ref().map(|chair| chair.grace_ends_at);
        if !self.has_begun() {
            let last_arrival = graces
                .into_iter()
                .flatten()
                .max()
                .filter(|_| self.phase == Phase::Waiting);
            return last_arrival
                .or(self.first_move_due_at)
                .or(self.mail_due_at())
                .map(|time| (time, Fate::NeverBegan));
        }
        let forfeit = |time: u64, seat: Seat| {
            let is_against_bot = self.chairs[seat.other().index()].bot().is_some();
            (
                if is_against_bot { time } else { time + UNCLAIMED_MS },
                Fate::Forfeit(seat),
            )
        };
        let absence = match graces {
            [Some(first), Some(second)] => Some((first.max(second), Fate::BothDropped)),
            [Some(time), None] => Some(forfeit(time, Seat::One)),
            [None, Some(time)] => Some(forfeit(time, Seat::Two)),
            [None, None] => None,
        };
        let flag = self
            .flag_falls_at()
            .or(self.mail_due_at())
            .zip(self.game.to_move().map(Fate::Timeout));
        absence.into_iter().chain(flag).min_by_key(|&(time, _)| time)
    }

    pub(super) fn deadlines(&self, now: u64) -> impl Iterator<Item = u64> + use<> {
        let fate = self
            .fate()
            .map(|(time, _)| if time > now { time } else { now + DOUBT_MS });
        fate.into_iter().chain(self.heartbeat_due_at())
    }

    pub(super) fn meet_fate(&mut self, scene: &mut Scene) -> Result<()> {
        let Some((_, fate)) = self.fate().filter(|&(time, _)| time <= scene.now) else {
            return Ok(());
        };
        let is_there = |seat: Seat| self.is_mail() || self.chairs[seat.index()].is_present();
        let is_awake = |seat: Seat| {
            is_there(seat)
                && self.chairs[seat.index()]
                    .socket
                    .as_ref()
                    .is_none_or(|socket| scene.is_awake(socket))
        };
        match fate {
            Fate::NeverBegan => {
                let late = match self.phase {
                    Phase::Waiting => Seat::BOTH.into_iter().find(|&seat| !is_there(seat)),
                    _ => self.game.to_move(),
                };
                self.call_off(scene, late.filter(|late| is_there(late.other())))
            }
            Fate::Timeout(seat) if Seat::BOTH.into_iter().any(is_awake) => {
                self.end(scene, Some(Ending::Timeout(seat)), Phase::Over)
            }
            // Both are silent, and may yet prove to have been lost together.
            Fate::Timeout(_) if Seat::BOTH.into_iter().any(is_there) => Ok(()),
            Fate::Timeout(_) | Fate::BothDropped => self.call_off(scene, None),
            Fate::Forfeit(seat) => self.end(scene, Some(Ending::Resign(seat)), Phase::Forfeited),
        }
    }
}

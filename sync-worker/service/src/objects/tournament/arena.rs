//! An arena: its schedule, its pairing and its scores.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use throughline_protocol::tournament::{Stage, Summary};
use throughline_rules::Seat;

use super::state::{Entry, Tournament};
use crate::error::Result;
use crate::event::context::EventContext;
use crate::requests::inbox::InboxRequest;
use crate::requests::tournament::GameResult;

/// Pairing in waves gives a choice of opponents.
const WAVE_MS: u64 = 2_000;
/// Two who have just played each other wait this long for somebody else.
const REPEAT_MS: u64 = 10_000;
const WINS_FOR_A_STREAK: u32 = 2;

impl Entry {
    pub(super) fn is_on_streak(&self) -> bool {
        self.streak >= WINS_FOR_A_STREAK
    }
}

impl Tournament {
    pub(super) fn follow_schedule(&mut self, cx: &mut EventContext) -> Result<()> {
        if !self.is_arena() {
            return Ok(());
        }
        let Summary {
            starts_at,
            ends_at,
            stage: before,
            ..
        } = self.summary;
        let (stage, next) = match cx.now {
            now if now < starts_at => (Stage::Waiting, Some(starts_at)),
            now if now < ends_at => (Stage::Running, Some(ends_at)),
            _ => (Stage::Over, None),
        };
        self.summary.stage = stage;
        // One that nobody has entered or is looking at needs no alarm.
        if let Some(time) = next.filter(|_| !self.entries.is_empty() || !cx.peers().is_empty()) {
            cx.wake_by(time);
        }
        for entry in self
            .entries
            .iter()
            .filter(|_| (before, stage) == (Stage::Waiting, Stage::Running))
        {
            cx.post_to_inbox(
                &entry.entrant.account,
                InboxRequest::ArenaBegun {
                    id: self.summary.id.clone(),
                },
            )?;
        }
        Ok(())
    }

    /// By score, then by wins, and then by who entered first.
    pub(super) fn arena_order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.entries.len());
        order.sort_by_cached_key(|&index| {
            let entry = &self.entries[index];
            Reverse((entry.score(), entry.wins))
        });
        order
    }

    /// Pairs neighbours in the standings, of those who have the arena's page open and awake.
    pub(super) fn pair(&mut self, cx: &mut EventContext, is_tick: bool) -> Result<()> {
        // An entry may only just have made an alarm worth setting, or the host may have brought the start forward.
        self.follow_schedule(cx)?;
        if self.summary.stage != Stage::Running {
            return Ok(());
        }
        cx.wake_by(self.summary.ends_at);
        let seated = Vec::from_iter(
            cx.peers()
                .iter()
                .filter_map(|peer| Some((self.index_at(peer)?, peer.is_awake(cx.now)))),
        );
        let is_free = |index: usize| !self.entries[index].is_out && self.board_of(index).is_none();
        // A ping does not wake the object, so the waves go on while a silent page may yet speak.
        if seated.iter().filter(|&&(index, _)| is_free(index)).count() >= 2 {
            cx.wake_by((cx.now / WAVE_MS + 1) * WAVE_MS);
        }
        let awake = BTreeSet::from_iter(
            seated
                .into_iter()
                .filter(|&(_, is_awake)| is_awake)
                .map(|(index, _)| index),
        );
        let mut free = self.arena_order();
        free.retain(|&index| awake.contains(&index) && is_free(index));
        // Of an odd number, the one who has waited least sits the wave out.
        let spare = free
            .iter()
            .copied()
            .max_by_key(|&index| self.entries[index].free_since)
            .filter(|_| free.len() % 2 == 1);
        free.sort_by_key(|&index| Some(index) == spare);
        while is_tick && free.len() >= 2 {
            let own = free.remove(0);
            let is_repeat = |other: &usize| {
                self.entries[own].last_opponent == Some(*other) || self.entries[*other].last_opponent == Some(own)
            };
            let has_waited = cx.now >= self.entries[own].free_since + REPEAT_MS;
            let barred = self.kept_from(cx, own)?;
            let choices = || (0..free.len()).filter(|&place| !barred.contains(&free[place]));
            if let Some(place) = choices()
                .find(|&place| !is_repeat(&free[place]))
                .or(choices().find(|_| has_waited))
            {
                let mut players = [own, free.remove(place)];
                players.sort_by_key(|&index| self.entries[index].openings);
                self.entries[players[0]].openings += 1;
                self.open_board(cx, players)?;
            }
        }
        Ok(())
    }

    /// A game that ends after the arena does not count. Nor does one that never began, and whoever did not come is paused.
    pub(super) fn score(&mut self, players: [usize; 2], result: &GameResult) {
        for seat in Seat::BOTH.into_iter().filter(|_| result.at <= self.summary.ends_at) {
            let entry = &mut self.entries[players[seat.index()]];
            let has_won = result.winner == Some(seat);
            entry.free_since = result.at;
            entry.last_opponent = Some(players[seat.other().index()]);
            entry.is_out |= !result.was_played && !has_won;
            if result.was_played {
                let points = if has_won { 2 } else { u8::from(result.winner.is_none()) };
                entry.sheet.push(
                    points * (1 + u8::from(entry.is_on_streak())) + u8::from(has_won && result.berserks[seat.index()]),
                );
                (entry.wins, entry.streak) = if has_won {
                    (entry.wins + 1, entry.streak + 1)
                } else {
                    (entry.wins, 0)
                };
            }
        }
    }
}

//! What players may allow each other: a takeback, more time, and onlookers.

use throughline_protocol::live::{CloseReason, GIFT_SECONDS, Phase};
use throughline_rules::Seat;

use super::state::{Match, Slot};
use crate::durations::HOUR_MS;
use crate::event::context::EventContext;
use crate::event::peer::Role;

/// Gifts stop here, since a player cannot start another game until this one is over.
const MOST_BANKED_MS: u64 = 2 * HOUR_MS;

impl Slot {
    pub(super) fn wants_takeback(&self) -> bool {
        matches!(self.takeback, Some((_, true)))
    }

    /// The ply is kept, since a player may ask only once in each position.
    pub(super) fn drop_takeback_wish(&mut self) {
        if let Some((_, stands)) = &mut self.takeback {
            *stands = false;
        }
    }
}

impl Match {
    fn start_of_last_turn(&self, seat: Seat) -> Option<usize> {
        let turn = self
            .game
            .turns()
            .into_iter()
            .rfind(|turn| turn.seat == seat && !turn.plies.is_empty())?;
        Some(turn.plies.start)
    }

    pub(super) fn can_ask_takeback(&self, seat: Seat) -> bool {
        let slot = &self.slots[seat.index()];
        self.phase == Phase::Playing
            && !self.is_rated()
            && self.tournament.is_none()
            && !slot.is_blocked
            && self.slots[seat.other().index()].bot().is_none()
            && slot.takeback.is_none_or(|(ply, _)| ply != self.game.moves().len())
            && self.game.movers().contains(&seat)
    }

    /// Undoes the seat's last turn, and any answer to it. The clocks keep what they have.
    pub(super) fn take_back(&mut self, cx: &EventContext, seat: Seat) {
        let Some(ply) = self.start_of_last_turn(seat) else {
            return;
        };
        self.stop_clock(cx.now);
        self.game = self.game.rewound(ply);
        self.thoughts.truncate(ply);
        for slot in &mut self.slots {
            (slot.takeback, slot.offer) = (None, None);
            slot.plans.clear();
            slot.grace_ends_at = None;
        }
        self.await_next_move(cx);
    }

    pub(super) fn give_time(&mut self, to: Seat) {
        let banked_ms = &mut self.slots[to.index()].banked_ms;
        *banked_ms = (*banked_ms + 1_000 * GIFT_SECONDS).min(MOST_BANKED_MS).max(*banked_ms);
    }

    pub(super) fn welcome_onlookers(&mut self, cx: &mut EventContext, are_welcome: bool) {
        self.has_onlookers = are_welcome;
        for peer in cx
            .peers()
            .iter()
            .filter(|peer| !are_welcome && peer.role == Role::Watcher)
        {
            cx.disconnect(&peer.id, CloseReason::Private);
        }
    }
}

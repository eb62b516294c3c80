//! What each socket is shown.

use throughline_protocol::live::{Mail, MatchKind, Phase, SeatState, ServerFrame, State, WITHHELD_PLIES};
use throughline_rules::Seat;

use super::state::Match;
use crate::event::context::EventContext;
use crate::event::peer::{Peer, Role};

fn watchers(peers: &[Peer]) -> impl Iterator<Item = &Peer> {
    peers.iter().filter(|peer| peer.role == Role::Watcher)
}

impl Match {
    pub(super) fn state(&self, now: u64, you: Option<Seat>, watchers: usize) -> State {
        let is_delayed =
            you.is_none() && (self.is_rated() || self.stakes == MatchKind::Tournament) && self.game.outcome().is_none();
        let seat_state = |seat: Seat| {
            let slot = &self.slots[seat.index()];
            // Once their game is over, a blocker seems to have left.
            let is_hidden = you == Some(seat.other())
                && self.slots[seat.other().index()].is_blocked
                && self.game.outcome().is_some();
            SeatState {
                player: slot.entrant.clone().map(|entrant| entrant.player),
                is_present: slot.is_present() && !is_hidden,
                grace_ms: slot.grace_ends_at.map(|time| time.saturating_sub(now)),
                clock_ms: self.remaining(seat, now),
                wins: slot.wins,
                offers_draw: you.is_some() && matches!(slot.offer, Some((_, true))),
                can_offer_draw: you == Some(seat) && self.can_offer_draw(seat),
                wants_rematch: slot.wants_rematch && !is_hidden && (you == Some(seat) || !slot.is_blocked),
                rated: slot.rated,
                is_invited: slot.is_invited,
                is_berserk: slot.is_berserk,
                can_go_berserk: you == Some(seat) && self.can_go_berserk(seat),
                is_busy: slot.is_busy,
                has_called_off: self.called_off_by == Some(seat),
                wants_takeback: you.is_some() && slot.wants_takeback(),
                can_ask_takeback: you == Some(seat) && self.can_ask_takeback(seat),
                plans: slot
                    .plans
                    .iter()
                    .filter(|_| you == Some(seat))
                    .map(|line| line.join(" "))
                    .collect(),
            }
        };
        let is_stopped = self.has_begun() && self.running_since.is_none();
        let ended_at = (self.has_ended_in_play || self.game.outcome().is_some()).then_some(self.idle_since);
        State {
            code: self.code.clone(),
            round: self.round,
            stakes: self.stakes,
            is_public: self.is_public(),
            is_rated: self.is_rated(),
            is_past_rated_limit: self.is_past_rated_limit(),
            has_onlookers: self.has_onlookers,
            draws: self.draws,
            timing: self.timing,
            phase: self.phase,
            game: if is_delayed {
                self.game
                    .rewound(self.game.moves().len().saturating_sub(WITHHELD_PLIES))
            } else {
                self.game.clone()
            },
            you,
            seats: Seat::BOTH.map(seat_state),
            running: self
                .game
                .to_move()
                .filter(|_| self.phase == Phase::Playing && !is_stopped),
            clocks_wait: !self.has_begun(),
            watchers,
            is_delayed,
            ended_at: ended_at.unwrap_or(0),
            first_move_ms: self.first_move_due_at.map(|time| time.saturating_sub(now)),
            arena_ms: self
                .arena_ends_at
                .map(|time| time.saturating_sub(ended_at.unwrap_or(now))),
            mail: self.days.map(|days| Mail {
                days,
                due_at: self.mail_due_at().unwrap_or(0),
            }),
            tournament: self.tournament.clone(),
            revision: self.revision,
        }
    }

    pub(super) fn tell(&self, cx: &mut EventContext, socket: &str, you: Option<Seat>, peers: &[Peer]) {
        cx.send(
            socket,
            ServerFrame::State(self.state(cx.now, you, watchers(peers).count()).into()),
        );
    }

    pub(super) fn tell_all(&self, cx: &mut EventContext) {
        let peers = cx.peers();
        for seat in Seat::BOTH {
            if let Some(socket) = &self.slots[seat.index()].socket {
                self.tell(cx, socket, Some(seat), &peers);
            }
        }
        for watcher in watchers(&peers) {
            self.tell(cx, &watcher.id, None, &peers);
        }
    }
}

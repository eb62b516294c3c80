//! What each socket is shown.

use throughline_protocol::live::{Down, Mail, Phase, SeatState, Stakes, State, WITHHELD_PLIES};
use throughline_rules::Seat;

use super::Bout;
use crate::live::Peer;
use crate::live::scene::{Role, Scene};

fn watchers(peers: &[Peer]) -> impl Iterator<Item = &Peer> {
    peers.iter().filter(|peer| peer.role == Role::Watcher)
}

impl Bout {
    pub(super) fn state(&self, now: u64, you: Option<Seat>, watchers: usize) -> State {
        let is_delayed = you.is_none()
            && matches!(self.stakes, Stakes::Ranked | Stakes::Tournament)
            && self.game.outcome().is_none();
        let seat_state = |seat: Seat| {
            let chair = &self.chairs[seat.index()];
            // Once their game is over, a blocker seems to have left.
            let is_hidden = you == Some(seat.other())
                && self.chairs[seat.other().index()].is_blocked
                && self.game.outcome().is_some();
            SeatState {
                player: chair.entrant.clone().map(|entrant| entrant.player),
                is_present: chair.is_present() && !is_hidden,
                grace_ms: chair.grace_ends_at.map(|time| time.saturating_sub(now)),
                clock_ms: self.remaining(seat, now),
                wins: chair.wins,
                offers_draw: you.is_some() && matches!(chair.offer, Some((_, true))),
                can_offer_draw: you == Some(seat) && self.can_offer_draw(seat),
                wants_rematch: chair.wants_rematch && !is_hidden && (you == Some(seat) || !chair.is_blocked),
                rated: chair.rated,
                is_invited: chair.is_invited,
                is_berserk: chair.is_berserk,
                can_go_berserk: you == Some(seat) && self.can_go_berserk(seat),
                is_busy: chair.is_busy,
                has_called_off: self.called_off_by == Some(seat),
            }
        };
        let is_stopped = self.has_begun() && self.running_since.is_none();
        let ended_at = (self.has_ended_in_play || self.game.outcome().is_some()).then_some(self.idle_since);
        State {
            code: self.code.clone(),
            round: self.round,
            stakes: self.stakes,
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

    pub(super) fn tell(&self, scene: &mut Scene, socket: &str, you: Option<Seat>, peers: &[Peer]) {
        scene.say(
            socket,
            Down::State(self.state(scene.now, you, watchers(peers).count()).into()),
        );
    }

    pub(super) fn tell_all(&self, scene: &mut Scene) {
        let peers = scene.peers();
        for seat in Seat::BOTH {
            self.chairs[seat.index()]
                .socket
                .iter()
                .for_each(|socket| self.tell(scene, socket, Some(seat), &peers));
        }
        watchers(&peers).for_each(|watcher| self.tell(scene, &watcher.id, None, &peers));
    }
}

//! What the players do, and what follows from the start and the end of a game.

use throughline_protocol::api::ApiError;
use throughline_protocol::live::{ClientFrame, LAG_MS, MatchKind, Phase, PlayError, ServerFrame};
use throughline_rules::notation::parse_move;
use throughline_rules::{Ending, Seat};

use super::state::{Match, Slot, new_game};
use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::message::FollowUp;
use crate::event::peer::Peer;
use crate::json::read;
use crate::requests::thinker::ThinkerRequest;
use crate::stub::Stub;

/// A bot waits this long, so that the player sees their own move land first.
const BOT_PAUSE_MS: u64 = 500;

impl Match {
    pub(super) fn handle_frame(&mut self, cx: &mut EventContext, peer: &Peer, frame: ClientFrame) -> Result<()> {
        let Some(seat) = self.seat_at(&peer.id) else {
            return Ok(());
        };
        if let Some(reason) = self.act(cx, seat, frame)? {
            cx.send(&peer.id, ServerFrame::Refused { reason });
            self.tell(cx, &peer.id, Some(seat), &cx.peers());
        }
        Ok(())
    }

    pub(super) fn act(&mut self, cx: &mut EventContext, seat: Seat, frame: ClientFrame) -> Result<Option<PlayError>> {
        let ply = self.game.moves().len();
        let own = seat.index();
        let other = seat.other().index();
        let is_offered = matches!(self.slots[other].offer, Some((_, true)));
        match (frame, self.phase) {
            (
                ClientFrame::Move {
                    round,
                    ply: meant,
                    word,
                    thought_ms,
                },
                Phase::Playing,
            ) => {
                if (round, meant, Some(seat)) != (self.round, ply, self.game.to_move()) {
                    return Ok(Some(PlayError::NotYourTurn));
                }
                let objection = self.play(cx, seat, &word, thought_ms)?;
                return self.play_planned(cx).map(|()| objection);
            }
            (ClientFrame::Resign, Phase::Playing) => self.resign(cx, seat)?,
            (ClientFrame::Draw | ClientFrame::Claim, _) if !self.has_begun() => return Ok(Some(PlayError::NotNow)),
            (ClientFrame::Claim, Phase::Playing)
                if self.slots[other].grace_ends_at.is_some_and(|time| time <= cx.now) =>
            {
                self.end(cx, Some(Ending::Resign(seat.other())), Phase::Forfeited)?
            }
            (ClientFrame::Resign, Phase::Waiting) if self.tournament.is_none() => {
                // Only a challenge that was turned down keeps its invitation, by which the host is told.
                self.slots[other].is_invited = false;
                self.call_off(cx, Some(seat))?;
            }
            (ClientFrame::Berserk, _) if self.can_go_berserk(seat) => {
                let half_ms = self.timing.map_or(0, |timing| 500 * u64::from(timing.seconds));
                self.slots[own].is_berserk = true;
                self.slots[own].banked_ms = half_ms;
            }
            (ClientFrame::Draw, Phase::Playing) if is_offered => self.end(cx, Some(Ending::Draw), Phase::Over)?,
            (ClientFrame::Draw, Phase::Playing) if !self.can_offer_draw(seat) => {
                return Ok(Some(PlayError::AlreadyOffered));
            }
            (ClientFrame::Draw, Phase::Playing) => self.slots[own].offer = Some((ply, true)),
            (ClientFrame::DeclineDraw, Phase::Playing) => self.slots[other].drop_draw_offer(),
            (ClientFrame::Conclude, Phase::Playing) if self.game.foregone_ending().is_some() => {
                self.end(cx, self.game.foregone_ending(), Phase::Over)?
            }
            (ClientFrame::Rematch, Phase::Over | Phase::Forfeited)
                if self.slots[other].is_present() && self.tournament.is_none() && !self.is_mail() =>
            {
                self.slots[own].wants_rematch = true;
                let is_agreed = self.slots[other].wants_rematch || self.slots[other].bot().is_some();
                if is_agreed && !self.slots.iter().any(|slot| slot.is_blocked) {
                    self.rematch(cx)?;
                }
            }
            (ClientFrame::Takeback, Phase::Playing) if self.slots[other].wants_takeback() => {
                self.take_back(cx, seat.other())
            }
            (ClientFrame::Takeback, _) if self.can_ask_takeback(seat) => self.slots[own].takeback = Some((ply, true)),
            (ClientFrame::DeclineTakeback, Phase::Playing) => self.slots[other].drop_takeback_wish(),
            (ClientFrame::GiveTime, Phase::Playing) if self.timing.is_some() && self.tournament.is_none() => {
                self.give_time(seat.other())
            }
            (ClientFrame::Onlookers { are_welcome }, Phase::Playing | Phase::Over | Phase::Forfeited)
                if self.stakes.is_private() =>
            {
                self.welcome_onlookers(cx, are_welcome);
            }
            (ClientFrame::Plan { ply: meant, lines }, Phase::Playing) if self.is_mail() => {
                return Ok(self.plan(seat, meant, &lines));
            }
            (ClientFrame::Emote { emote }, _) => {
                let Slot {
                    is_muted, is_blocked, ..
                } = self.slots[own];
                let hearers = [own, other]
                    .into_iter()
                    .filter(|&index| !is_muted && (index == own || !is_blocked));
                let hearers = hearers.filter_map(|index| self.slots[index].socket.as_ref());
                for socket in hearers {
                    cx.send(socket, ServerFrame::Emote { seat, emote });
                }
            }
            _ => return Ok(Some(PlayError::NotNow)),
        }
        Ok(None)
    }

    /// Once in each position, and never to a bot.
    pub(super) fn can_offer_draw(&self, seat: Seat) -> bool {
        let is_spent = self.slots[seat.index()]
            .offer
            .is_some_and(|(ply, stands)| stands || ply == self.game.moves().len());
        self.phase == Phase::Playing
            && self.has_begun()
            && !is_spent
            && self.slots[seat.other().index()].bot().is_none()
    }

    pub(super) fn can_go_berserk(&self, seat: Seat) -> bool {
        self.is_in_arena()
            && self.phase == Phase::Playing
            && !self.slots[seat.index()].is_berserk
            && !self.game.movers().contains(&seat)
    }

    pub(super) fn play(
        &mut self,
        cx: &mut EventContext,
        seat: Seat,
        word: &str,
        thought_ms: u64,
    ) -> Result<Option<PlayError>> {
        let spent = self.running_since.map_or(0, |since| cx.now.saturating_sub(since));
        let charged = thought_ms.clamp(spent.saturating_sub(LAG_MS), spent);
        if self.timing.is_some() && charged > self.slots[seat.index()].banked_ms {
            return self
                .end(cx, Some(Ending::Timeout(seat)), Phase::Over)
                .map(|()| Some(PlayError::NotNow));
        }
        let had_begun = self.has_begun();
        if parse_move(self.game.setup().shape, word)
            .and_then(|played| self.game.play(played))
            .is_err()
        {
            return Ok(Some(PlayError::IllegalMove));
        }
        self.thoughts.push(charged);
        if let Some(timing) = self.timing.filter(|_| had_begun) {
            let slot = &mut self.slots[seat.index()];
            slot.banked_ms = slot.banked_ms - charged + 1_000 * u64::from(timing.increment);
        }
        // Playing on declines a draw.
        self.slots[seat.other().index()].drop_draw_offer();
        self.slots.iter_mut().for_each(Slot::drop_takeback_wish);
        self.narrow_plans();
        self.await_next_move(cx);
        if self.game.outcome().is_some() {
            self.end(cx, None, Phase::Over)
        } else {
            self.ask_bot(cx)
        }
        .map(|()| None)
    }

    pub(super) fn await_next_move(&mut self, cx: &EventContext) {
        // Somebody who has not come back from an outage is still not charged for it.
        let is_stranded = self
            .game
            .to_move()
            .is_some_and(|next| self.slots[next.index()].is_stranded);
        self.running_since = (self.is_mail() || self.has_begun() && !is_stranded).then_some(cx.now);
        self.time_first_move(cx);
        self.await_absent(cx);
    }

    fn ask_bot(&self, cx: &mut EventContext) -> Result<()> {
        let Some(level) = self.game.to_move().and_then(|seat| self.slots[seat.index()].bot()) else {
            return Ok(());
        };
        let request = ThinkerRequest::Move {
            game: self.game.clone(),
            level,
            seed: cx.rng.next_u64(),
        };
        let follow_up = FollowUp::Thought {
            round: self.round,
            ply: self.game.moves().len(),
        };
        cx.post(Stub::shard(&self.code), &request, Some(follow_up), BOT_PAUSE_MS)
    }

    pub(super) fn follow(&mut self, cx: &mut EventContext, follow_up: FollowUp, answer: &str) -> Result<()> {
        match (follow_up, self.game.to_move().filter(|_| self.phase == Phase::Playing)) {
            (FollowUp::Thought { round, ply }, Some(seat)) if (round, ply) == (self.round, self.game.moves().len()) => {
                self.play(cx, seat, &read::<String>(answer)?, 0)?;
            }
            (FollowUp::Rated { round }, _) if round == self.round => {
                let ratings: [u32; 2] = read(answer)?;
                for (slot, rating) in self.slots.iter_mut().zip(ratings) {
                    slot.rated = Some(rating);
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn begin(&mut self, cx: &mut EventContext) -> Result<()> {
        let banked_ms = self.timing.map_or(0, |timing| 1_000 * u64::from(timing.seconds));
        for slot in &mut self.slots {
            slot.banked_ms = banked_ms;
        }
        self.phase = Phase::Playing;
        self.idle_since = cx.now;
        self.running_since = self.is_mail().then_some(cx.now);
        self.time_first_move(cx);
        self.list(cx)?;
        self.ask_bot(cx)
    }

    /// The players change seats. A ranked search's rematch is casual, and a rated room's counts towards the day's limit.
    fn rematch(&mut self, cx: &mut EventContext) -> Result<()> {
        let was_rated = self.is_rated();
        self.slots.reverse();
        self.game =
            new_game(&self.setup, self.scatters_rocks, &self.slots, &mut cx.rng).ok_or(ApiError::ServerFault)?;
        for slot in &mut self.slots {
            if let Some(entrant) = &mut slot.entrant {
                entrant.player.rating = slot.rated.or(entrant.player.rating);
            }
            *slot = Slot {
                entrant: slot.entrant.take(),
                socket: slot.socket.take(),
                wins: slot.wins,
                handicap: slot.handicap,
                friendly_games: slot.friendly_games + u32::from(was_rated),
                is_muted: slot.is_muted,
                is_blocked: slot.is_blocked,
                ..Slot::default()
            };
        }
        self.round += 1;
        self.has_ended_in_play = false;
        self.thoughts.clear();
        self.stakes = if self.stakes == MatchKind::Room {
            MatchKind::Room
        } else {
            MatchKind::Casual
        };
        self.begin(cx)
    }

    pub(super) fn resign(&mut self, cx: &mut EventContext, seat: Seat) -> Result<()> {
        if self.has_begun() {
            self.end(cx, Some(Ending::Resign(seat)), Phase::Over)
        } else {
            self.call_off(cx, Some(seat))
        }
    }

    pub(super) fn call_off(&mut self, cx: &mut EventContext, by: Option<Seat>) -> Result<()> {
        self.called_off_by = by;
        self.end(cx, None, Phase::Void)
    }

    pub(super) fn end(&mut self, cx: &mut EventContext, ending: Option<Ending>, phase: Phase) -> Result<()> {
        self.stop_clock(cx.now);
        ending
            .map(|ending| self.game.end(ending))
            .transpose()
            .map_err(|_| ApiError::ServerFault)?;
        self.has_ended_in_play = self.phase == Phase::Playing;
        self.phase = phase;
        self.idle_since = cx.now;
        self.first_move_due_at = None;
        for slot in &mut self.slots {
            (slot.grace_ends_at, slot.offer, slot.takeback) = (None, None, None);
            slot.plans.clear();
        }
        match self.game.outcome().map(|outcome| outcome.winner) {
            Some(Some(seat)) => self.slots[seat.index()].wins += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
        self.announce_end(cx)
    }
}

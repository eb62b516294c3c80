//! What the players do, and what follows from the start and the end of a game.

use throughline_protocol::api::Refusal;
use throughline_protocol::live::{Down, LAG_MS, Objection, Phase, Stakes, Up};
use throughline_protocol::tournament::arena_start;
use throughline_rules::notation::parse_move;
use throughline_rules::{Ending, Seat};

use super::{Bout, Chair, new_game};
use crate::live::Peer;
use crate::live::outbox::Sequel;
use crate::live::scene::Scene;
use crate::object::read;
use crate::{Kind, Object, Result, thinker};

/// A bot waits this long, so that the player sees their own move land first.
const BOT_PAUSE_MS: u64 = 500;

impl Bout {
    pub(super) fn hear(&mut self, scene: &mut Scene, peer: &Peer, frame: Up) -> Result<()> {
        let Some(seat) = self.seat_at(&peer.id) else {
            return Ok(());
        };
        if let Some(reason) = self.act(scene, seat, frame)? {
            scene.say(&peer.id, Down::Refused { reason });
            self.tell(scene, &peer.id, Some(seat), &scene.peers());
        }
        Ok(())
    }

    pub(super) fn act(&mut self, scene: &mut Scene, seat: Seat, frame: Up) -> Result<Option<Objection>> {
        let (ply, own, other) = (self.game.moves().len(), seat.index(), seat.other().index());
        let is_offered = matches!(self.chairs[other].offer, Some((_, true)));
        match (frame, self.phase) {
            (
                Up::Move {
                    round,
                    ply: meant,
                    word,
                    thought_ms,
                },
                Phase::Playing,
            ) => {
                if (round, meant, Some(seat)) != (self.round, ply, self.game.to_move()) {
                    return Ok(Some(Objection::NotYourTurn));
                }
                return self.play(scene, seat, &word, thought_ms);
            }
            (Up::Resign, Phase::Playing) => self.resign(scene, seat)?,
            (Up::Draw | Up::Claim, _) if !self.has_begun() => return Ok(Some(Objection::NotNow)),
            (Up::Claim, Phase::Playing) if self.chairs[other].grace_ends_at.is_some_and(|time| time <= scene.now) => {
                self.end(scene, Some(Ending::Resign(seat.other())), Phase::Forfeited)?
            }
            (Up::Resign, Phase::Waiting) if self.tournament.is_none() => {
                // Only a challenge that was turned down keeps its invitation, by which the host is told.
                self.chairs[other].is_invited = false;
                self.call_off(scene, Some(seat))?;
            }
            (Up::Berserk, _) if self.can_go_berserk(seat) => {
                let half_ms = self.timing.map_or(0, |timing| 500 * u64::from(timing.seconds));
                (self.chairs[own].is_berserk, self.chairs[own].banked_ms) = (true, half_ms);
            }
            (Up::Draw, Phase::Playing) if is_offered => self.end(scene, Some(Ending::Draw), Phase::Over)?,
            (Up::Draw, Phase::Playing) if !self.can_offer_draw(seat) => return Ok(Some(Objection::AlreadyOffered)),
            (Up::Draw, Phase::Playing) => self.chairs[own].offer = Some((ply, true)),
            (Up::DeclineDraw, Phase::Playing) => self.chairs[other].offer.iter_mut().for_each(|offer| offer.1 = false),
            (Up::Conclude, Phase::Playing) if self.game.foregone_ending().is_some() => {
                self.end(scene, self.game.foregone_ending(), Phase::Over)?
            }
            (Up::Rematch, Phase::Over | Phase::Forfeited)
                if self.chairs[other].is_present() && self.tournament.is_none() && !self.is_mail() =>
            {
                self.chairs[own].wants_rematch = true;
                let is_agreed = self.chairs[other].wants_rematch || self.chairs[other].bot().is_some();
                if is_agreed && !self.chairs.iter().any(|chair| chair.is_blocked) {
                    self.rematch(scene)?;
                }
            }
            (Up::Emote { emote }, _) => {
                let Chair {
                    is_muted, is_blocked, ..
                } = self.chairs[own];
                let hearers = [own, other]
                    .into_iter()
                    .filter(|&index| !is_muted && (index == own || !is_blocked));
                let hearers = hearers.filter_map(|index| self.chairs[index].socket.as_ref());
                hearers.for_each(|socket| scene.say(socket, Down::Emote { seat, emote }));
            }
            _ => return Ok(Some(Objection::NotNow)),
        }
        Ok(None)
    }

    /// Once in each position, and never to a bot.
    pub(super) fn can_offer_draw(&self, seat: Seat) -> bool {
        let is_spent = self.chairs[seat.index()]
            .offer
            .is_some_and(|(ply, stands)| stands || ply == self.game.moves().len());
        self.phase == Phase::Playing
            && self.has_begun()
            && !is_spent
            && self.chairs[seat.other().index()].bot().is_none()
    }

    pub(super) fn can_go_berserk(&self, seat: Seat) -> bool {
        let is_in_arena = self.tournament.as_deref().and_then(arena_start).is_some();
        is_in_arena
            && self.phase == Phase::Playing
            && !self.chairs[seat.index()].is_berserk
            && !self.game.movers().contains(&seat)
    }

    fn play(&mut self, scene: &mut Scene, seat: Seat, word: &str, thought_ms: u64) -> Result<Option<Objection>> {
        let spent = self.running_since.map_or(0, |since| scene.now.saturating_sub(since));
        let charged = thought_ms.clamp(spent.saturating_sub(LAG_MS), spent);
        if self.timing.is_some() && charged > self.chairs[seat.index()].banked_ms {
            return self
                .end(scene, Some(Ending::Timeout(seat)), Phase::Over)
                .map(|()| Some(Objection::NotNow));
        }
        let had_begun = self.has_begun();
        if parse_move(self.game.setup().shape, word)
            .and_then(|played| self.game.play(played))
            .is_err()
        {
            return Ok(Some(Objection::IllegalMove));
        }
        self.thoughts.push(charged);
        if let Some(timing) = self.timing.filter(|_| had_begun) {
            let chair = &mut self.chairs[seat.index()];
            chair.banked_ms = chair.banked_ms - charged + 1_000 * u64::from(timing.increment);
        }
        // Playing on declines a draw.
        self.chairs[seat.other().index()]
            .offer
            .iter_mut()
            .for_each(|offer| offer.1 = false);
        // Somebody who has not come back from an outage is still not charged for it.
        let is_stranded = self
            .game
            .to_move()
            .is_some_and(|next| self.chairs[next.index()].is_stranded);
        self.running_since = (self.is_mail() || self.has_begun() && !is_stranded).then_some(scene.now);
        self.time_first_move(scene);
        self.await_absent(scene);
        if self.game.outcome().is_some() {
            self.end(scene, None, Phase::Over)
        } else {
            self.ask_bot(scene)
        }
        .map(|()| None)
    }

    fn ask_bot(&self, scene: &mut Scene) -> Result<()> {
        let Some(level) = self.game.to_move().and_then(|seat| self.chairs[seat.index()].bot()) else {
            return Ok(());
        };
        let order = thinker::Order::Move {
            game: self.game.clone(),
            level,
            seed: scene.rng.next_u64(),
        };
        let sequel = Sequel::Thought {
            round: self.round,
            ply: self.game.moves().len(),
        };
        scene.post(
            Object::shard(Kind::Thinker, &self.code),
            &order,
            Some(sequel),
            BOT_PAUSE_MS,
        )
    }

    pub(super) fn follow(&mut self, scene: &mut Scene, sequel: Sequel, answer: &str) -> Result<()> {
        match (sequel, self.game.to_move().filter(|_| self.phase == Phase::Playing)) {
            (Sequel::Thought { round, ply }, Some(seat)) if (round, ply) == (self.round, self.game.moves().len()) => {
                self.play(scene, seat, &read::<String>(answer)?, 0)?;
            }
            (Sequel::Rated { round }, _) if round == self.round => {
                let ratings: [u32; 2] = read(answer)?;
                self.chairs
                    .iter_mut()
                    .zip(ratings)
                    .for_each(|(chair, rating)| chair.rated = Some(rating));
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn begin(&mut self, scene: &mut Scene) -> Result<()> {
        let banked_ms = self.timing.map_or(0, |timing| 1_000 * u64::from(timing.seconds));
        self.chairs.iter_mut().for_each(|chair| chair.banked_ms = banked_ms);
        (self.phase, self.idle_since) = (Phase::Playing, scene.now);
        self.running_since = self.is_mail().then_some(scene.now);
        self.time_first_move(scene);
        self.list(scene)?;
        self.ask_bot(scene)
    }

    /// The players change seats. Only the queue makes ranked games, so two friends cannot trade points this way.
    fn rematch(&mut self, scene: &mut Scene) -> Result<()> {
        self.game = new_game(&self.setup, &mut scene.rng).ok_or(Refusal::ServerFault)?;
        self.chairs.reverse();
        for chair in &mut self.chairs {
            chair
                .entrant
                .iter_mut()
                .for_each(|entrant| entrant.player.rating = chair.rated.or(entrant.player.rating));
            *chair = Chair {
                entrant: chair.entrant.take(),
                socket: chair.socket.take(),
                wins: chair.wins,
                is_muted: chair.is_muted,
                is_blocked: chair.is_blocked,
                ..Chair::default()
            };
        }
        (self.round, self.has_ended_in_play) = (self.round + 1, false);
        self.thoughts.clear();
        self.stakes = if self.stakes == Stakes::Room {
            Stakes::Room
        } else {
            Stakes::Casual
        };
        self.begin(scene)
    }

    pub(super) fn resign(&mut self, scene: &mut Scene, seat: Seat) -> Result<()> {
        if self.has_begun() {
            self.end(scene, Some(Ending::Resign(seat)), Phase::Over)
        } else {
            self.call_off(scene, Some(seat))
        }
    }

    pub(super) fn call_off(&mut self, scene: &mut Scene, by: Option<Seat>) -> Result<()> {
        self.called_off_by = by;
        self.end(scene, None, Phase::Void)
    }

    pub(super) fn end(&mut self, scene: &mut Scene, ending: Option<Ending>, phase: Phase) -> Result<()> {
        self.stop_clock(scene.now);
        ending
            .map(|ending| self.game.end(ending))
            .transpose()
            .map_err(|_| Refusal::ServerFault)?;
        self.has_ended_in_play = self.phase == Phase::Playing;
        (self.phase, self.idle_since, self.first_move_due_at) = (phase, scene.now, None);
        self.chairs
            .iter_mut()
            .for_each(|chair| (chair.grace_ends_at, chair.offer) = (None, None));
        self.game
            .outcome()
            .and_then(|outcome| outcome.winner)
            .into_iter()
            .for_each(|seat| self.chairs[seat.index()].wins += 1);
        self.announce_end(scene)
    }
}

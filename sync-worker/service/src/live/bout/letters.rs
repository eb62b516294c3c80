//! What other objects are told of a match.

use throughline_protocol::api::Refusal;
use throughline_protocol::live::{Listed, Phase, Stakes};
use throughline_rules::Seat;

use super::Bout;
use crate::live::office::Evidence;
use crate::live::outbox::Sequel;
use crate::live::scene::Scene;
use crate::live::{Entrant, Order, inbox, referee, tournament};
use crate::{Kind, Object, Result, account, gallery, ladder, tally};

impl Bout {
    fn entrants(&self) -> [Entrant; 2] {
        self.chairs.clone().map(|chair| chair.entrant.unwrap_or_default())
    }

    /// Those who have accounts.
    fn people(&self) -> impl Iterator<Item = (Seat, Entrant)> + use<> {
        Seat::BOTH
            .into_iter()
            .zip(self.entrants())
            .filter(|(_, own)| !own.account.is_empty() && !own.player.is_former)
    }

    fn game_id(&self) -> String {
        format!("{}/{}", self.code, self.round)
    }

    fn evidence(&self, seat: Seat) -> Evidence {
        Evidence {
            id: self.game_id(),
            game: self.game.clone(),
            seat,
            thoughts: self.thoughts.clone(),
        }
    }

    pub(super) fn opponent_of(&self, account: &str) -> Option<(String, Evidence)> {
        let other = self.seat_of(account)?.other();
        self.people()
            .find(|&(seat, _)| seat == other)
            .map(|(seat, entrant)| (entrant.account, self.evidence(seat)))
    }

    /// Whether its players may be elsewhere, and need to hear of it.
    pub(super) fn is_in_inboxes(&self) -> bool {
        let is_unbegun = matches!(self.phase, Phase::Waiting | Phase::Playing) && !self.has_begun();
        let lacks_a_player = self.chairs.iter().all(|chair| chair.entrant.is_some())
            && self.chairs.iter().any(|chair| !chair.is_present());
        self.is_mail() || is_unbegun && lacks_a_player && (self.stakes == Stakes::Room || self.is_in_bracket())
    }

    pub(super) fn tell_inboxes(&self, scene: &mut Scene) -> Result<()> {
        self.people().try_for_each(|(seat, entrant)| {
            let game = inbox::Order::Game {
                state: self.state(scene.now, Some(seat), 0).into(),
                traces: self.traces(seat),
            };
            scene.write_to(&entrant.account, game)
        })
    }

    /// The objects that know of this player because of this match.
    fn traces(&self, own: Seat) -> Vec<Object> {
        let opponent = self
            .people()
            .filter(|&(seat, _)| seat != own)
            .map(|(_, entrant)| Object::inbox(&entrant.account));
        opponent.chain(Object::game(&self.code)).collect()
    }

    pub(super) fn announce_end(&self, scene: &mut Scene) -> Result<()> {
        let (outcome, entrants) = (self.game.outcome(), self.entrants());
        if let Some(id) = self.tournament.clone() {
            let result = tournament::GameResult {
                code: self.code.clone(),
                at: scene.now,
                was_played: outcome.is_some(),
                winner: outcome.map_or(self.called_off_by.map(Seat::other), |outcome| outcome.winner),
                berserks: self.chairs.each_ref().map(|chair| chair.is_berserk),
            };
            let to = Object {
                kind: Kind::Tournament,
                name: id.clone(),
            };
            scene.post(to, &Order::Tournament(id, tournament::Order::Result(result)), None, 0)?;
        }
        if let Some(outcome) = outcome.filter(|_| self.stakes == Stakes::Ranked) {
            let rate = ladder::Order::Rate {
                game: self.game_id(),
                entrants: entrants.clone().into(),
                winner: outcome.winner,
            };
            let (to, order) = ladder::address(scene.settings, self.game.setup().mode.key, rate);
            scene.post(to, &order, Some(Sequel::Rated { round: self.round }), 0)?;
        }
        let was_paired_in_vain =
            outcome.is_none() && self.round == 0 && matches!(self.stakes, Stakes::Casual | Stakes::Ranked);
        for (seat, entrant) in self.people() {
            if was_paired_in_vain {
                let queue = Object {
                    kind: Kind::Queue,
                    name: self.game.setup().mode.key.to_owned(),
                };
                let (account, is_owed) = (entrant.account.clone(), self.called_off_by == Some(seat.other()));
                scene.post(queue, &Order::Unpair { account, is_owed }, None, 0)?;
            }
            if outcome.is_some() {
                let finished = self
                    .state(scene.now, Some(seat), 0)
                    .finished()
                    .ok_or(Refusal::ServerFault)?;
                scene.post(
                    Object::account(&entrant.account),
                    &account::Order::Report(finished.into()),
                    None,
                    0,
                )?;
            }
            scene.write_to(&entrant.account, inbox::Order::Trace(self.traces(seat)))?;
            if outcome.is_some() && self.stakes == Stakes::Ranked {
                let (to, opponent) = (
                    Object::shard(Kind::Referee, &entrant.account),
                    entrants[seat.other().index()].player.tag.clone(),
                );
                let job = referee::Job::new(entrant, opponent, self.evidence(seat));
                scene.post(to, &Order::Referee(referee::Order::Screen(job.into())), None, 0)?;
            }
        }
        if outcome.is_some() {
            scene.post(
                Object::sole(Kind::Tally),
                &tally::Order::once("games", &self.game_id()),
                None,
                0,
            )?;
        }
        self.list(scene)
    }

    pub(super) fn list(&self, scene: &mut Scene) -> Result<()> {
        if self.stakes.is_private() || self.is_in_bracket() {
            return Ok(());
        }
        let (mode, players) = (
            self.game.setup().mode.key.to_owned(),
            self.entrants().map(|entrant| entrant.player),
        );
        let listed = Listed {
            code: self.code.clone(),
            mode,
            stakes: self.stakes,
            players,
        };
        let order = gallery::Order::Put {
            listed: listed.into(),
            round: self.round,
            is_over: self.phase != Phase::Playing,
        };
        scene.post(Object::shard(Kind::Gallery, &self.code), &order, None, 0)
    }
}

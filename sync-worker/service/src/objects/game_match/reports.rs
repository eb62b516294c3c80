//! What other objects are told of a match.

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::AccountId;
use throughline_protocol::live::{Listed, MatchKind, Phase};
use throughline_rules::Seat;

use super::state::Match;
use crate::error::Result;
use crate::event::context::EventContext;
use crate::event::message::FollowUp;
use crate::object::Object;
use crate::requests::account::AccountRequest;
use crate::requests::gallery::GalleryRequest;
use crate::requests::inbox::InboxRequest;
use crate::requests::ladder::{LadderAction, ladder_request};
use crate::requests::office::Evidence;
use crate::requests::players::Entrant;
use crate::requests::queue::QueueRequest;
use crate::requests::referee::{Job, RefereeRequest};
use crate::requests::tally::TallyRequest;
use crate::requests::tournament::{GameResult, TournamentAction, TournamentRequest};
use crate::secret;
use crate::stub::Stub;

impl Match {
    fn entrants(&self) -> [Entrant; 2] {
        self.slots.clone().map(|slot| slot.entrant.unwrap_or_default())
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

    pub(super) fn opponent_of(&self, account: &AccountId) -> Option<(AccountId, Evidence)> {
        let other = self.seat_of(account)?.other();
        self.people()
            .find(|&(seat, _)| seat == other)
            .map(|(seat, entrant)| (entrant.account, self.evidence(seat)))
    }

    pub(super) fn companion_of(&self, account: &AccountId) -> Option<Entrant> {
        let have_met = self.stakes.is_private() && (self.phase == Phase::Playing || self.has_ended_in_play);
        let other = self.seat_of(account).filter(|_| have_met)?.other();
        self.people()
            .find(|&(seat, _)| seat == other)
            .map(|(_, entrant)| entrant)
    }

    /// Whether its players may be elsewhere, and need to hear of it.
    pub(super) fn is_in_inboxes(&self) -> bool {
        let is_unbegun = matches!(self.phase, Phase::Waiting | Phase::Playing) && !self.has_begun();
        let lacks_a_player =
            self.slots.iter().all(|slot| slot.entrant.is_some()) && self.slots.iter().any(|slot| !slot.is_present());
        self.is_mail() || is_unbegun && lacks_a_player && (self.stakes == MatchKind::Room || self.is_in_bracket())
    }

    pub(super) fn tell_inboxes(&self, cx: &mut EventContext) -> Result<()> {
        self.people().try_for_each(|(seat, entrant)| {
            let game = InboxRequest::Game {
                state: self.state(cx.now, Some(seat), 0).into(),
                traces: self.traces(seat),
            };
            cx.post_to_inbox(&entrant.account, game)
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

    pub(super) fn announce_end(&self, cx: &mut EventContext) -> Result<()> {
        let outcome = self.game.outcome();
        let entrants = self.entrants();
        if let Some(id) = self.tournament.clone() {
            let result = GameResult {
                code: self.code.clone(),
                at: cx.now,
                was_played: outcome.is_some(),
                winner: outcome.map_or(self.called_off_by.map(Seat::other), |outcome| outcome.winner),
                berserks: self.slots.each_ref().map(|slot| slot.is_berserk),
            };
            let to = Stub::named(&id);
            cx.post(to, &TournamentRequest(id, TournamentAction::Result(result)), None, 0)?;
        }
        if let Some(outcome) = outcome.filter(|_| self.is_rated()) {
            let rate = LadderAction::Rate {
                game: self.game_id(),
                entrants: entrants.clone().into(),
                winner: outcome.winner,
                is_friendly: !self.is_public(),
            };
            let (to, request) = ladder_request(cx.settings, &self.game.setup().mode.key.into(), rate);
            cx.post(to, &request, Some(FollowUp::Rated { round: self.round }), 0)?;
        }
        let was_paired_in_vain =
            outcome.is_none() && self.round == 0 && matches!(self.stakes, MatchKind::Casual | MatchKind::Ranked);
        for (seat, entrant) in self.people() {
            if was_paired_in_vain {
                let queue = Stub::named(
                    self.slots[seat.index()]
                        .queue
                        .as_deref()
                        .unwrap_or(self.game.setup().mode.key),
                );
                let account = entrant.account.clone();
                let is_owed = self.called_off_by == Some(seat.other());
                cx.post(queue, &QueueRequest::Unpair { account, is_owed }, None, 0)?;
            }
            if outcome.is_some() {
                let finished = self
                    .state(cx.now, Some(seat), 0)
                    .finished()
                    .ok_or(ApiError::ServerFault)?;
                cx.post(
                    Stub::named(&entrant.account),
                    &AccountRequest::Report(finished.into()),
                    None,
                    0,
                )?;
            }
            cx.post_to_inbox(&entrant.account, InboxRequest::Trace(self.traces(seat)))?;
            if outcome.is_some() && self.is_rated() {
                let to = Stub::shard(&entrant.account);
                let opponent = entrants[seat.other().index()].player.tag.clone();
                let job = Job::new(entrant, opponent, self.evidence(seat));
                cx.post(to, &RefereeRequest::Screen(job.into()), None, 0)?;
            }
        }
        if outcome.is_some() {
            cx.post(Stub::sole(), &TallyRequest::once("games", &self.game_id()), None, 0)?;
        }
        self.list(cx)
    }

    pub(super) fn is_in_unlisted_play(&self) -> bool {
        self.phase == Phase::Playing && !self.is_public() && !self.is_mail() && self.has_begun()
    }

    /// The lobby counts the players of a private game too.
    pub(super) fn count_players(&self, cx: &mut EventContext) -> Result<()> {
        let request = GalleryRequest::Count {
            key: secret::hash(&self.code),
            revision: self.revision,
            is_playing: self.is_in_unlisted_play(),
        };
        cx.post(Stub::shard(&self.code), &request, None, 0)
    }

    pub(super) fn list(&self, cx: &mut EventContext) -> Result<()> {
        if !self.is_public() {
            return Ok(());
        }
        let mode = self.game.setup().mode.key.into();
        let players = self.entrants().map(|entrant| entrant.player);
        let listed = Listed {
            code: self.code.clone(),
            mode,
            stakes: self.stakes,
            players,
        };
        let request = GalleryRequest::Put {
            listed: listed.into(),
            round: self.round,
            is_over: self.phase != Phase::Playing,
        };
        cx.post(Stub::shard(&self.code), &request, None, 0)
    }
}

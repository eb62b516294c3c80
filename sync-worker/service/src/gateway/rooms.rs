//! Opening a room, a challenge or a game by mail.

use throughline_protocol::api::{self, ApiError};
use throughline_protocol::ids::{GameCode, PlayerTag};
use throughline_protocol::live::{MAIL_DAYS, MatchKind, Timing, is_on_ladder_terms};
use throughline_protocol::social::{PlayerRef, Relationship};

use super::context::Gateway;
use super::own::Caller;
use crate::error::Result;
use crate::host::Host;
use crate::object::{Kind, Object};
use crate::random;
use crate::requests::game_match::{MatchRequest, Opening};
use crate::requests::inbox::{Admission, InboxRequest};
use crate::requests::players::Entrant;
use crate::requests::throttle::Rate;
use crate::stub::Stub;

const ROOMS: Rate = Rate {
    attempts: 60,
    minutes: 60,
};
/// Each gives its player a notice that they did not ask for.
const CHALLENGES_TO_STRANGERS: Rate = Rate {
    attempts: 20,
    minutes: 60,
};
const MAX_SETUP_BYTES: usize = 2_000;

fn is_sound(call: &api::OpenRoom) -> bool {
    let has_one_clock = call
        .days
        .is_none_or(|days| MAIL_DAYS.contains(&days) && call.timing.is_none());
    let can_be_rated = || {
        call.terms.are_even()
            && call
                .setup
                .parse()
                .is_ok_and(|setup| is_on_ladder_terms(&setup, call.timing))
    };
    call.setup.len() <= MAX_SETUP_BYTES
        && call.timing.is_none_or(Timing::is_allowed)
        && has_one_clock
        && (call.friend.is_none() || call.opponent.is_none())
        && (!call.terms.is_rated || can_be_rated())
}

impl<H: Host> Gateway<'_, H> {
    pub(super) async fn open_room(&self, caller: &Caller, call: api::OpenRoom) -> Result<api::Room> {
        let game = Object {
            kind: Kind::Match,
            name: random::code(self.host, 2)?,
        };
        let pass = self.visit(caller, None).await?.unless_suspended()?;
        if !is_sound(&call) {
            return Err(ApiError::BadRequest);
        }
        let api::OpenRoom {
            setup,
            timing,
            days,
            friend,
            opponent,
            terms,
        } = call;
        self.check_disk().await?;
        self.count(&format!("rooms of {}", caller.account), ROOMS).await?;
        let mut entrants = vec![pass.entrant.clone()];
        if let Some(tag) = opponent {
            entrants.push(self.challenged(caller, &pass, tag).await?);
        }
        let code = GameCode::from(game.name.clone());
        let host = InboxRequest::Host {
            game,
            is_mail: days.is_some(),
            friend,
        };
        entrants.extend(self.inbox::<Option<Entrant>>(&caller.account, host).await?);
        let stakes = if days.is_some() {
            MatchKind::Mail
        } else {
            MatchKind::Room
        };
        let opening = Opening {
            days,
            terms,
            ..Opening::new(code.clone(), stakes, setup, timing, entrants)
        };
        self.ask::<(), _>(Stub::named(&code), &MatchRequest::Open(opening.into()))
            .await?;
        Ok(api::Room { code })
    }

    async fn challenged(&self, caller: &Caller, pass: &Admission, tag: PlayerTag) -> Result<Entrant> {
        let (card, _) = self.find(caller, &PlayerRef::Tag(tag), true).await?;
        let other = card.entrant.account.clone();
        match self.inbox(&caller.account, InboxRequest::TieTo { other }).await? {
            Relationship::Friend => {}
            Relationship::Blocked => return Err(ApiError::NotFound),
            _ if pass.is_muted => return Err(ApiError::Muted),
            _ => {
                self.count(&format!("challenges of {}", caller.account), CHALLENGES_TO_STRANGERS)
                    .await?
            }
        }
        Ok(card.entrant)
    }
}

//! The calls for arenas and brackets.

use serde::de::DeserializeOwned;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::ids::{AccountId, TournamentId};
use throughline_protocol::live::searchable;
use throughline_protocol::tournament::{BRACKET_SIZES, Standings, Summary, arena_id, tidy_id};

use super::context::Gateway;
use super::own::Caller;
use crate::error::Result;
use crate::host::Host;
use crate::object::Object;
use crate::random;
use crate::requests::inbox::{Admission, InboxRequest};
use crate::requests::throttle::Rate;
use crate::requests::tournament::{ARENAS_AHEAD, TournamentAction, TournamentRequest};
use crate::stub::Stub;

const BRACKETS: Rate = Rate {
    attempts: 20,
    minutes: 60,
};
/// This also bounds the guessing of brackets' codes.
const ENTRIES: Rate = Rate {
    attempts: 120,
    minutes: 15,
};

impl<H: Host> Gateway<'_, H> {
    async fn tournament<T: DeserializeOwned>(&self, id: &TournamentId, request: TournamentAction) -> Result<Option<T>> {
        let id = tidy_id(id).ok_or(ApiError::NotFound)?;
        self.ask(Stub::named(&id), &TournamentRequest(id, request)).await
    }

    pub(super) async fn list_arenas(&self, _: api::ListArenas) -> Result<api::Arenas> {
        let every = self.settings.arena_every_ms;
        let mut arenas = Vec::new();
        for number in 0..=ARENAS_AHEAD {
            let id = arena_id((self.host.now() / every + number) * every);
            arenas.extend(self.tournament::<Summary>(&id, TournamentAction::Summarise).await?);
        }
        Ok(api::Arenas { arenas })
    }

    /// Each with the account's own row, and nobody else's.
    pub(super) async fn own_standings(&self, account: &AccountId) -> Result<Vec<Standings>> {
        let mut all = Vec::new();
        for id in self
            .inbox::<Option<Vec<TournamentId>>>(account, InboxRequest::Tournaments)
            .await?
            .unwrap_or_default()
        {
            all.extend(
                self.tournament::<Standings>(
                    &id,
                    TournamentAction::Read {
                        account: account.to_owned(),
                    },
                )
                .await?,
            );
        }
        for standings in &mut all {
            standings.rows.retain(|row| row.is_own);
            (standings.rounds, standings.games) = Default::default();
        }
        Ok(all)
    }

    pub(super) async fn open_bracket(&self, caller: &Caller, call: api::OpenBracket) -> Result<api::Bracket> {
        let api::OpenBracket { mode, timing, size } = call;
        self.visit(caller, None).await?.unless_suspended()?;
        if searchable(&mode, false).is_none() || !timing.is_allowed() || !BRACKET_SIZES.contains(&size) {
            return Err(ApiError::BadRequest);
        }
        self.check_disk().await?;
        self.count(&format!("brackets of {}", caller.account), BRACKETS).await?;
        let code = TournamentId::from(random::code(self.host, 2)?);
        let Admission {
            entrant: host, blocked, ..
        } = self.visit(caller, Object::tournament(&code)).await?;
        self.tournament::<()>(
            &code,
            TournamentAction::Open {
                mode,
                timing,
                size,
                host,
                blocked,
            },
        )
        .await?;
        Ok(api::Bracket { code })
    }

    pub(super) async fn attend(&self, caller: &Caller, api::Attend { id, intent }: api::Attend) -> Result<Standings> {
        self.visit(caller, None).await?.unless_suspended()?;
        self.count(&format!("entries of {}", caller.account), ENTRIES).await?;
        self.tournament::<Summary>(&id, TournamentAction::Summarise)
            .await?
            .ok_or(ApiError::NotFound)?;
        let Admission { entrant, blocked, .. } = self.visit(caller, Object::tournament(&id)).await?;
        self.tournament(
            &id,
            TournamentAction::Attend {
                entrant,
                blocked,
                intent,
            },
        )
        .await?
        .ok_or(ApiError::NotFound)
    }
}

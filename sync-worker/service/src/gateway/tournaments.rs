//! The calls for tournaments.

use serde::de::DeserializeOwned;
use throughline_protocol::api::{self, ApiError};
use throughline_protocol::ids::{AccountId, ModeKey, TournamentId};
use throughline_protocol::live::{Timing, is_on_ladder_terms, public_setup, searchable};
use throughline_protocol::tournament::{
    ARENA_MINUTES, BRACKET_SIZES, MOST_NOTICE_MS, Stage, Standings, Summary, arena_id, arena_start, tidy_id,
};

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

const OWN_LISTED: usize = 12;

fn blank(mode: ModeKey, timing: Timing, starts_at: u64) -> Summary {
    Summary {
        id: TournamentId::default(),
        mode,
        timing,
        size: None,
        is_round_robin: false,
        is_rated: false,
        stage: Stage::Waiting,
        starts_at,
        ends_at: 0,
        players: 0,
    }
}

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
        let mut own = Vec::new();
        if let Some(viewer) = self.viewer().await? {
            let entered: Option<Vec<TournamentId>> = self.inbox(&viewer, InboxRequest::Tournaments).await?;
            for id in entered
                .iter()
                .flatten()
                .filter(|id| arena_start(id).is_none())
                .take(OWN_LISTED)
            {
                own.extend(self.tournament::<Summary>(id, TournamentAction::Summarise).await?);
            }
        }
        Ok(api::Arenas { arenas, own })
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
        let summary = Summary {
            size: Some(size),
            ..blank(mode, timing, self.host.now())
        };
        self.host_tournament(caller, summary, BRACKET_SIZES.contains(&size))
            .await
    }

    pub(super) async fn open_tournament(&self, caller: &Caller, call: api::OpenTournament) -> Result<api::Bracket> {
        let api::OpenTournament {
            mode,
            timing,
            starts_in_ms,
            minutes,
            is_rated,
        } = call;
        let is_sound = starts_in_ms <= MOST_NOTICE_MS && minutes.is_none_or(|minutes| ARENA_MINUTES.contains(&minutes));
        let starts_at = self.host.now() + starts_in_ms.min(MOST_NOTICE_MS);
        let ends_at = minutes.map_or(0, |minutes| starts_at + 60_000 * u64::from(minutes));
        let summary = Summary {
            is_round_robin: minutes.is_none(),
            is_rated,
            ends_at,
            ..blank(mode, timing, starts_at)
        };
        self.host_tournament(caller, summary, is_sound).await
    }

    /// `is_sound` says whether what only its format has is allowed.
    async fn host_tournament(&self, caller: &Caller, summary: Summary, is_sound: bool) -> Result<api::Bracket> {
        self.visit(caller, None).await?.unless_suspended()?;
        let mode = searchable(&summary.mode, false).ok_or(ApiError::BadRequest)?;
        let can_be_rated = is_on_ladder_terms(&public_setup(mode, true), Some(summary.timing));
        if !is_sound || !summary.timing.is_allowed() || summary.is_rated && !can_be_rated {
            return Err(ApiError::BadRequest);
        }
        self.check_disk().await?;
        self.count(&format!("brackets of {}", caller.account), BRACKETS).await?;
        let code = TournamentId::from(random::code(self.host, 2)?);
        let Admission {
            entrant: host, blocked, ..
        } = self.visit(caller, Object::tournament(&code)).await?;
        let summary = Summary {
            id: code.clone(),
            ..summary
        };
        self.tournament::<()>(&code, TournamentAction::Open { summary, host, blocked })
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

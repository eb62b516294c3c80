//! What a moderator can do, by the API or by the page. Neither exists unless the server has an admin token.

mod html;
mod page;
mod words;

use serde::Deserialize;
use throughline_protocol::api::{ApiError, Done};
use throughline_protocol::live::Finished;
use throughline_protocol::social::{MAX_REPORT_CHARS, Measure};

use super::context::Gateway;
use super::limits::GUESSES_FROM_AN_ADDRESS;
use crate::error::Result;
use crate::host::Host;
use crate::json::write;
use crate::requests::account::AccountRequest;
use crate::requests::directory::{DirectoryAction, name_entry};
use crate::requests::office::{CaseFile, Decision, Ground, OfficeRequest, Queue};
use crate::requests::tally::{TallyRequest, Usage};
use crate::stub::Stub;
use crate::{names, secret};
use html::File;

const CALLS: &str = "api/v1/admin/";
const HISTORY_GAMES: usize = 30;

#[derive(Deserialize)]
struct CaseCall {
    case: u64,
}

#[derive(Deserialize)]
struct RevokeCall {
    sanction: u64,
}

/// A name, or a friend code.
#[derive(Deserialize)]
struct OpenCall {
    player: String,
}

impl<H: Host> Gateway<'_, H> {
    pub(super) fn is_admin_call(&self) -> bool {
        self.settings.admin_token.is_some() && self.request.path.starts_with(CALLS)
    }

    async fn check_admin(&self, offered: Option<&str>) -> Result<()> {
        let token = self.settings.admin_token.as_deref().ok_or(ApiError::NotFound)?;
        let offered = offered.ok_or(ApiError::SignedOut)?;
        let is_right = secret::are_equal(&secret::hash(offered), &secret::hash(token));
        self.guess(&[(self.client("admin")?, GUESSES_FROM_AN_ADDRESS)], async {
            is_right.then_some(()).ok_or(ApiError::SignedOut)
        })
        .await
    }

    pub(super) async fn admin_call(&self) -> Result<String> {
        self.check_admin(self.request.authorization.strip_prefix("Bearer "))
            .await?;
        match self.request.path.strip_prefix(CALLS).unwrap_or_default() {
            "queue" => write(&self.queue().await?),
            "case" => write(&self.file(self.call::<CaseCall>()?.case).await?),
            "open" => write(&serde_json::json!({ "case": self.open_case(&self.call::<OpenCall>()?.player).await? })),
            "decide" => write(&self.decide(self.call()?).await?),
            "revoke" => write(&self.revoke(self.call::<RevokeCall>()?.sanction).await?),
            "usage" => write(&self.usage().await?),
            _ => Err(ApiError::NotFound),
        }
    }

    async fn queue(&self) -> Result<Queue> {
        self.office(OfficeRequest::Queue).await
    }

    async fn usage(&self) -> Result<Usage> {
        self.ask(Stub::sole(), &TallyRequest::Usage).await
    }

    async fn file(&self, case: u64) -> Result<File> {
        let dossier: CaseFile = self.office(OfficeRequest::Read { case }).await?;
        let history: Option<Vec<Finished>> = self
            .ask(Stub::named(&dossier.account), &AccountRequest::History)
            .await?;
        Ok(File {
            dossier,
            history: history.into_iter().flatten().rev().take(HISTORY_GAMES).collect(),
        })
    }

    async fn open_case(&self, player: &str) -> Result<u64> {
        let named = self
            .directory(&name_entry(&names::key(player)), DirectoryAction::Find)
            .await?
            .map(|holder| holder.account);
        let account = self.holder_of(player).await?.or(named).ok_or(ApiError::NotFound)?;
        let about = self.party(&account, None).await?.ok_or(ApiError::NotFound)?.entrant;
        self.office(OfficeRequest::Open {
            about,
            ground: Ground::Moderator,
            text: String::new(),
            games: Vec::new(),
        })
        .await
    }

    async fn decide(&self, mut decision: Decision) -> Result<Done> {
        if decision.reason.chars().count() > MAX_REPORT_CHARS || decision.hours == Some(0) {
            return Err(ApiError::BadRequest);
        }
        if let Some(Measure::Rename(name)) = &mut decision.measure {
            *name = names::check(name)?;
            self.check_free(name, None).await?;
        }
        self.office(OfficeRequest::Decide(decision)).await.map(|()| Done {})
    }

    async fn revoke(&self, sanction: u64) -> Result<Done> {
        self.office(OfficeRequest::Revoke { sanction }).await.map(|()| Done {})
    }
}

//! What a moderator can do, by the API or by the page. Neither exists unless the server has an admin token.

mod html;
mod page;
mod words;

use serde::{Deserialize, Serialize};
use throughline_protocol::api::{Done, Refusal};
use throughline_protocol::live::Finished;
use throughline_protocol::social::{MAX_REPORT_CHARS, Measure};

use super::Gateway;
use super::limits::GUESSES_FROM_AN_ADDRESS;
use crate::directory::name_entry;
use crate::live::office::{self, Decision, Dossier, Ground, Queue};
use crate::object::write;
use crate::tally::{self, Usage};
use crate::{Host, Kind, Object, Result, account, directory, names, secret};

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

#[derive(Serialize)]
struct File {
    #[serde(flatten)]
    dossier: Dossier,
    /// The latest first.
    history: Vec<Finished>,
}

impl<H: Host> Gateway<'_, H> {
    pub(super) fn is_admin_call(&self) -> bool {
        self.settings.admin_token.is_some() && self.request.path.starts_with(CALLS)
    }

    async fn check_admin(&self, offered: Option<&str>) -> Result<()> {
        let (token, offered) = (
            self.settings.admin_token.as_deref().ok_or(Refusal::NotFound)?,
            offered.ok_or(Refusal::SignedOut)?,
        );
        let is_right = secret::are_equal(&secret::hash(offered), &secret::hash(token));
        self.guess(&[(self.client("admin")?, GUESSES_FROM_AN_ADDRESS)], async {
            is_right.then_some(()).ok_or(Refusal::SignedOut)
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
            _ => Err(Refusal::NotFound),
        }
    }

    async fn queue(&self) -> Result<Queue> {
        self.office(office::Order::Queue).await
    }

    async fn usage(&self) -> Result<Usage> {
        self.ask(Object::sole(Kind::Tally), &tally::Order::Usage).await
    }

    async fn file(&self, case: u64) -> Result<File> {
        let dossier: Dossier = self.office(office::Order::Read { case }).await?;
        let history: Option<Vec<Finished>> = self
            .ask(Object::account(&dossier.account), &account::Order::History)
            .await?;
        Ok(File {
            dossier,
            history: history.into_iter().flatten().rev().take(HISTORY_GAMES).collect(),
        })
    }

    async fn open_case(&self, player: &str) -> Result<u64> {
        let named = self
            .directory(&name_entry(&names::key(player)), directory::Order::Find)
            .await?
            .map(|holder| holder.account);
        let account = self.holder_of(player).await?.or(named).ok_or(Refusal::NotFound)?;
        let about = self.party(&account, "").await?.ok_or(Refusal::NotFound)?.entrant;
        self.office(office::Order::Open {
            about,
            ground: Ground::Moderator,
            text: String::new(),
            games: Vec::new(),
        })
        .await
    }

    async fn decide(&self, mut decision: Decision) -> Result<Done> {
        if decision.reason.chars().count() > MAX_REPORT_CHARS || decision.hours == Some(0) {
            return Err(Refusal::BadRequest);
        }
        if let Some(Measure::Rename(name)) = &mut decision.measure {
            *name = names::check(name)?;
            self.check_unborne(&names::key(name), None).await?;
            if self
                .directory(&name_entry(&names::key(name)), directory::Order::Find)
                .await?
                .is_some()
            {
                return Err(Refusal::NameTaken);
            }
        }
        self.office(office::Order::Decide(decision)).await.map(|()| Done {})
    }

    async fn revoke(&self, sanction: u64) -> Result<Done> {
        self.office(office::Order::Revoke { sanction }).await.map(|()| Done {})
    }
}

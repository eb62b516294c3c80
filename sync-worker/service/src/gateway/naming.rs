//! Who may be called what: the name that signs in, and the one that others see.

use throughline_protocol::api::{self, ApiError};
use throughline_protocol::ids::AccountId;
use throughline_protocol::social::Overview;

use super::context::Gateway;
use super::own::Caller;
use crate::error::Result;
use crate::host::Host;
use crate::names;
use crate::password::HashParams;
use crate::requests::account::{AccountInfo, AccountRequest};
use crate::requests::directory::{DirectoryAction, Holder, name_entry};
use crate::requests::inbox::InboxRequest;
use crate::requests::roster::{Look, RosterRequest, roster_shard};
use crate::requests::throttle::Rate;
use crate::stub::Stub;

/// Trying names tells which exist, and each success costs a password hash.
const NAME_TRIES: Rate = Rate {
    attempts: 60,
    minutes: 60,
};
/// Each is sent to all who know the player.
const RENAMES: Rate = Rate {
    attempts: 30,
    minutes: 60,
};
/// A claim on a name that its account has not taken up by now never will be.
const CLAIM_GRACE_MS: u64 = 5 * 60_000;

impl<H: Host> Gateway<'_, H> {
    /// For signing in.
    pub(super) async fn take_name(&self, account: &AccountId, name: &str) -> Result<()> {
        self.count(&self.client("name")?, NAME_TRIES).await?;
        let rivals = self.check_free(name, Some(account)).await?;
        self.claim_entry(account, &names::key(name)).await?;
        self.reserve_look(name, account, Some(rivals)).await
    }

    /// A guest's choice keeps the name from nobody.
    pub(super) async fn choose_name(&self, caller: &Caller, call: api::ChooseName) -> Result<Overview> {
        if self.visit(caller, None).await?.unless_suspended()?.is_renamed && call.name.is_some() {
            return Err(ApiError::Muted);
        }
        let name = call.name.as_deref().map(names::check).transpose()?;
        self.count(&format!("renames of {}", caller.account), RENAMES).await?;
        if let Some(name) = &name {
            let rivals = self.check_free(name, Some(&caller.account)).await?;
            if self.own_name(&caller.account).await?.is_some() {
                self.reserve_look(name, &caller.account, Some(rivals)).await?;
            }
        }
        self.inbox(&caller.account, InboxRequest::ChooseName { name }).await
    }

    /// Refuses a name that could be taken for another account's. Gives the accounts whose names are near it, and yet differ.
    pub(super) async fn check_free(&self, name: &str, except_by: Option<&AccountId>) -> Result<Vec<AccountId>> {
        self.index_earlier_entries().await?;
        let (key, look) = (names::key(name), Look::of(name));
        let mut holders: Vec<Holder> = self.ask(look.shard(), &RosterRequest::LookAlikes(look.clone())).await?;
        // A name that a moderator gave may have no look on record.
        let bearers: Vec<AccountId> = self.ask(roster_shard(&key), &RosterRequest::Bearers { key }).await?;
        holders.extend(bearers.into_iter().map(|account| Holder { account, claimed_at: 0 }));
        holders.retain(|holder| Some(&holder.account) != except_by);
        for Holder { account, claimed_at } in &holders {
            let shown = self
                .party(account, None)
                .await?
                .and_then(|card| card.entrant.player.name);
            let borne = Vec::from_iter(self.own_name(account).await?.into_iter().chain(shown));
            let is_being_taken =
                self.host.now() <= claimed_at + CLAIM_GRACE_MS && borne.iter().all(|own| Look::of(own) != look);
            if is_being_taken || borne.iter().any(|own| names::clash(own, name)) {
                return Err(ApiError::NameTaken);
            }
        }
        Ok(holders.into_iter().map(|holder| holder.account).collect())
    }

    pub(super) async fn own_name(&self, account: &AccountId) -> Result<Option<String>> {
        let info: Option<AccountInfo> = self.ask(Stub::named(account), &AccountRequest::ReadInfo).await?;
        Ok(info.and_then(|info| info.name))
    }

    pub(super) async fn reserve_look(
        &self,
        name: &str,
        account: &AccountId,
        rivals: Option<Vec<AccountId>>,
    ) -> Result<()> {
        let (look, account) = (Look::of(name), account.clone());
        let shard = look.shard();
        self.ask::<Vec<AccountId>, _>(shard, &RosterRequest::Reserve { look, account, rivals })
            .await
            .map(drop)
    }

    /// A crash can leave a name claimed by an account that does not bear it. Such a claim is taken over.
    async fn claim_entry(&self, account: &AccountId, name_key: &str) -> Result<()> {
        let claim = async |abandoned: Option<Holder>| -> Result<Option<Holder>> {
            let request = DirectoryAction::Claim {
                account: account.to_owned(),
                expires_at: None,
                abandoned,
            };
            Ok(self
                .directory(&name_entry(name_key), request)
                .await?
                .filter(|holder| holder.account != *account))
        };
        let Some(rival) = claim(None).await? else { return Ok(()) };
        let borne: Option<HashParams> = self
            .ask(
                Stub::named(&rival.account),
                &AccountRequest::HashParams {
                    name_key: name_key.to_owned(),
                },
            )
            .await?;
        let is_abandoned = borne.is_none() && rival.claimed_at + CLAIM_GRACE_MS < self.host.now();
        if is_abandoned && claim(Some(rival)).await?.is_none() {
            Ok(())
        } else {
            Err(ApiError::NameTaken)
        }
    }
}

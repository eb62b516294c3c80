//! Signing out, and deleting an account.

use serde::Deserialize;
use throughline_protocol::api::{self, ApiError, Done};
use throughline_protocol::ids::AccountId;

use super::context::Gateway;
use super::own::Caller;
use crate::error::Result;
use crate::host::Host;
use crate::requests::account::{AccountInfo, AccountRequest, DeviceRequest, Listings};
use crate::requests::directory::{DirectoryAction, link_entry, name_entry};
use crate::requests::inbox::{Admission, InboxRequest, Visit};
use crate::secret;
use crate::stub::Stub;

/// For a self-hosted server's own process, which deletes again what a restored backup has brought back.
pub(super) const DELETE_AGAIN: &str = "api/host/delete";
/// By now, an erasure that was under way has happened or never will.
const ERASURE_MS: u64 = 20_000;

#[derive(Deserialize)]
pub(super) struct DeleteAgain {
    account: AccountId,
}

impl<H: Host> Gateway<'_, H> {
    pub(super) async fn sign_out(&self, caller: &Caller, call: api::SignOut) -> Result<Done> {
        self.authenticate(caller).await?;
        self.remove_with_inbox(
            &caller.account,
            self.own(caller, DeviceRequest::SignOut { device: call.device }),
        )
        .await
    }

    /// A token that no longer works is as good as revoked.
    pub(super) async fn revoke_token(&self, api::Revoke { account, token_hash }: api::Revoke) -> Result<Done> {
        let account = secret::account_of(&account)
            .map_err(|_| ApiError::BadRequest)?
            .to_owned();
        match self
            .sign_out(&Caller { account, token_hash }, api::SignOut { device: None })
            .await
        {
            Err(ApiError::SignedOut) => Ok(Done {}),
            answer => answer,
        }
    }

    pub(super) async fn delete(&self, caller: &Caller, call: api::Delete) -> Result<Done> {
        if self.recipe(caller).await?.is_some() {
            let check = async |password| Ok(DeviceRequest::CheckPassword { password });
            self.with_password::<()>(caller, &call.password, check).await?;
        }
        self.erase(&caller.account).await
    }

    pub(super) fn is_from_host(&self) -> bool {
        let offered = self.request.authorization.strip_prefix("Bearer ");
        self.settings
            .host_secret
            .as_deref()
            .zip(offered)
            .is_some_and(|(own, offered)| secret::are_equal(own, offered))
    }

    pub(super) async fn delete_again(&self, DeleteAgain { account }: DeleteAgain) -> Result<Done> {
        self.erase(&account).await
    }

    async fn erase(&self, account: &AccountId) -> Result<Done> {
        let info: Option<AccountInfo> = self.ask(Stub::named(account), &AccountRequest::ReadInfo).await?;
        if let Some(AccountInfo {
            name: name @ Some(_), ..
        }) = info
        {
            // Only an inbox can be relied on to take the name out of the directory, so an account that has none gets one.
            let (device, avatar) = Default::default();
            let visit = Visit {
                account: account.to_owned(),
                name,
                device,
                avatar,
                trace: None,
            };
            self.inbox::<Admission>(account, InboxRequest::Visit(visit)).await?;
        }
        self.remove_with_inbox(account, self.ask(Stub::named(account), &AccountRequest::Erase))
            .await
    }

    /// The inbox clears up after an account or a device that has gone. It is told beforehand too, in case this is cut short.
    async fn remove_with_inbox(
        &self,
        account: &AccountId,
        leaving: impl Future<Output = Result<Listings>>,
    ) -> Result<Done> {
        self.inbox::<()>(account, InboxRequest::Verify { after_ms: ERASURE_MS })
            .await?;
        let listings = leaving.await?;
        self.have_verified(account).await;
        self.unlist(account, listings).await;
        Ok(Done {})
    }

    /// An entry that a failure leaves behind leads nowhere, and expires or is taken over.
    pub(super) async fn unlist(&self, account: &AccountId, Listings { name_key, link_hash }: Listings) {
        for entry in [
            name_key.as_deref().map(name_entry),
            link_hash.as_deref().map(link_entry),
        ]
        .iter()
        .flatten()
        {
            let _ = self
                .directory(
                    entry,
                    DirectoryAction::Release {
                        account: account.to_owned(),
                    },
                )
                .await;
        }
    }
}

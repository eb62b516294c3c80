//! What a signed-in device can do. Its token names its account, and no call can name another.

use serde::de::DeserializeOwned;
use throughline_protocol::api::{self, ApiError, Call, Done, LinkCode, RecoveryCodes};
use throughline_protocol::ids::AccountId;
use throughline_protocol::limits::{LINK_CODE_MINUTES, RECOVERY_CODES};

use super::context::Gateway;
use super::limits::GUESSES_AT_A_TARGET;
use crate::call::send;
use crate::error::Result;
use crate::host::Host;
use crate::json::write;
use crate::object::{Kind, Object};
use crate::password::{self, HashParams};
use crate::requests::account::{AccountRequest, CallerInfo, DeviceRequest, stored_size};
use crate::requests::directory::{DirectoryAction, link_entry};
use crate::requests::throttle::Rate;
use crate::stub::Stub;
use crate::{names, random, secret};

const LINK_CODES: Rate = Rate {
    attempts: 60,
    minutes: 60,
};

pub(super) struct Caller {
    pub account: AccountId,
    pub token_hash: String,
}

impl<H: Host> Gateway<'_, H> {
    pub(super) fn caller(&self) -> Result<Caller> {
        let token = self
            .request
            .authorization
            .strip_prefix("Bearer ")
            .ok_or(ApiError::SignedOut)?;
        Ok(Caller {
            account: secret::account_of(token)?.to_owned(),
            token_hash: secret::hash(token),
        })
    }

    pub(super) async fn route_own(&self, path: &str, caller: &Caller) -> Result<String> {
        let quota_bytes = self.settings.quota_bytes;
        let request = match path {
            api::Sync::PATH => DeviceRequest::Sync {
                call: self.allow_upload(caller, self.call()?).await?,
                quota_bytes,
            },
            api::ReadDocument::PATH => DeviceRequest::ReadDocument(self.call()?),
            api::ListDigests::PATH => self.call().map(|api::ListDigests {}| DeviceRequest::ListDigests)?,
            api::Describe::PATH => return write(&self.describe(caller, self.call()?).await?),
            api::OpenRoom::PATH => return write(&self.open_room(caller, self.call()?).await?),
            api::ReadRecord::PATH => return write(&self.record(caller, self.call::<api::ReadRecord>()?.cursor).await?),
            api::Register::PATH => return write(&self.register(caller, self.call()?).await?),
            api::ChangePassword::PATH => return write(&self.change_password(caller, self.call()?).await?),
            api::RenewCodes::PATH => return write(&self.renew_codes(caller, self.call()?).await?),
            api::NewLink::PATH => return write(&self.new_link(caller, self.call()?).await?),
            api::SignOut::PATH => return write(&self.sign_out(caller, self.call()?).await?),
            api::Delete::PATH => return write(&self.delete(caller, self.call()?).await?),
            api::Export::PATH => return write(&self.export(caller, self.call()?).await?),
            api::Act::PATH => return write(&self.act(caller, self.call()?).await?),
            api::ReadInbox::PATH => return write(&self.read_inbox(caller, self.call()?).await?),
            api::Subscribe::PATH => return write(&self.subscribe(caller, self.call()?).await?),
            api::Search::PATH => return write(&self.search(caller, self.call()?).await?),
            api::ChooseName::PATH => return write(&self.choose_name(caller, self.call()?).await?),
            api::SetTie::PATH => return write(&self.set_tie(caller, self.call()?).await?),
            api::Report::PATH => return write(&self.report(caller, self.call()?).await?),
            api::Say::PATH => return write(&self.say(caller, self.call()?).await?),
            api::ReadChat::PATH => return write(&self.read_chat(caller, self.call()?).await?),
            api::MuteChat::PATH => return write(&self.mute_chat(caller, self.call()?).await?),
            api::DeleteChat::PATH => return write(&self.delete_chat(caller, self.call()?).await?),
            api::OpenBracket::PATH => return write(&self.open_bracket(caller, self.call()?).await?),
            api::OpenTournament::PATH => return write(&self.open_tournament(caller, self.call()?).await?),
            api::Attend::PATH => return write(&self.attend(caller, self.call()?).await?),
            _ => return Err(ApiError::NotFound),
        };
        // The account's answer is the client's, so it is passed on unread.
        send(
            self.host,
            &Object {
                kind: Kind::Account,
                name: caller.account.to_string(),
            },
            write(&AccountRequest::Own(caller.token_hash.clone(), request))?,
        )
        .await
    }

    pub(super) async fn own<T: DeserializeOwned>(&self, caller: &Caller, request: DeviceRequest) -> Result<T> {
        self.ask(
            Stub::named(&caller.account),
            &AccountRequest::Own(caller.token_hash.clone(), request),
        )
        .await
    }

    pub(super) async fn authenticate(&self, caller: &Caller) -> Result<()> {
        self.own::<CallerInfo>(caller, DeviceRequest::CallerInfo)
            .await
            .map(drop)
    }

    /// Only a device of the account can use up its allowance.
    async fn allow_upload(&self, caller: &Caller, call: api::Sync) -> Result<api::Sync> {
        if !call.push.is_empty() {
            self.authenticate(caller).await?;
            self.check_disk().await?;
            self.charge_upload(&caller.account, call.push.iter().map(stored_size).sum())
                .await?;
        }
        Ok(call)
    }

    async fn describe(&self, caller: &Caller, _: api::Describe) -> Result<api::Account> {
        let account = self
            .own(
                caller,
                DeviceRequest::Describe {
                    quota_bytes: self.settings.quota_bytes,
                },
            )
            .await?;
        Ok(api::Account {
            ratings: self.record(caller, u64::MAX).await?.standings.len() as u32,
            ..account
        })
    }

    pub(super) async fn recipe(&self, caller: &Caller) -> Result<Option<HashParams>> {
        self.own(caller, DeviceRequest::HashParams).await
    }

    /// A stolen token must not be a way to guess the password at leisure.
    pub(super) async fn with_password<T: DeserializeOwned>(
        &self,
        caller: &Caller,
        password: &str,
        request: impl AsyncFnOnce(String) -> Result<DeviceRequest>,
    ) -> Result<T> {
        let recipe = self.recipe(caller).await?.ok_or(ApiError::WrongCredentials)?;
        let attempt = async {
            self.own(caller, request(self.hash(password, recipe).await?.hash).await?)
                .await
        };
        self.guess(&[(format!("account {}", caller.account), GUESSES_AT_A_TARGET)], attempt)
            .await
    }

    async fn register(&self, caller: &Caller, call: api::Register) -> Result<RecoveryCodes> {
        if self.recipe(caller).await?.is_some() {
            return Err(ApiError::AlreadyNamed);
        }
        let name = names::check(&call.name)?;
        password::check(&call.password)?;
        let name_key = names::key(&name);
        self.take_name(&caller.account, &name).await?;
        let password = self.hash_new(&call.password).await?;
        let (codes, code_hashes) = self.new_codes()?;
        self.own::<()>(
            caller,
            DeviceRequest::Register {
                name: name.clone(),
                name_key: name_key.clone(),
                password,
                code_hashes,
            },
        )
        .await?;
        self.have_verified(&caller.account).await;
        self.remember_address(&name_key).await;
        Ok(RecoveryCodes { name, codes })
    }

    async fn change_password(&self, caller: &Caller, call: api::ChangePassword) -> Result<Done> {
        password::check(&call.new_password)?;
        let request = async |password| {
            Ok(DeviceRequest::ChangePassword {
                password,
                new_password: self.hash_new(&call.new_password).await?,
            })
        };
        self.with_password::<()>(caller, &call.password, request).await?;
        self.have_verified(&caller.account).await;
        Ok(Done {})
    }

    async fn renew_codes(&self, caller: &Caller, call: api::RenewCodes) -> Result<RecoveryCodes> {
        let (codes, code_hashes) = self.new_codes()?;
        let request = async |password| Ok(DeviceRequest::RenewCodes { password, code_hashes });
        Ok(RecoveryCodes {
            name: self.with_password(caller, &call.password, request).await?,
            codes,
        })
    }

    /// The codes, of 80 bits each, and their hashes.
    fn new_codes(&self) -> Result<(Vec<String>, Vec<String>)> {
        let codes = (0..RECOVERY_CODES)
            .map(|_| random::code(self.host, 4))
            .collect::<Result<Vec<_>>>()?;
        let hashes = codes.iter().map(|code| secret::code_hash(code)).collect();
        Ok((codes, hashes))
    }

    async fn new_link(&self, caller: &Caller, _: api::NewLink) -> Result<LinkCode> {
        self.authenticate(caller).await?;
        self.count(&format!("links of {}", caller.account), LINK_CODES).await?;
        let code = random::code(self.host, 3)?;
        let expires_at = self.host.now() + LINK_CODE_MINUTES * 60_000;
        let hash = secret::code_hash(&code);
        let replaced = self
            .own(
                caller,
                DeviceRequest::OfferLink {
                    hash: hash.clone(),
                    expires_at,
                },
            )
            .await?;
        self.unlist(&caller.account, replaced).await;
        let claim = DirectoryAction::Claim {
            account: caller.account.clone(),
            expires_at: Some(expires_at),
            abandoned: None,
        };
        self.directory(&link_entry(&hash), claim).await?;
        Ok(LinkCode { code, expires_at })
    }
}

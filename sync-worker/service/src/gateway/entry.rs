//! The ways to get a token.

use throughline_protocol::api::{ApiError, CreateAccount, HeldAccount, Recover, Session, SignIn, UseLink};
use throughline_protocol::ids::AccountId;

use super::context::Gateway;
use super::limits::{GUESSES_AT_A_TARGET, GUESSES_FROM_AN_ADDRESS};
use crate::error::Result;
use crate::host::Host;
use crate::password::{self, HashParams};
use crate::requests::account::{AccountRequest, Listings, NewDevice, Proof};
use crate::requests::directory::{DirectoryAction, link_entry, name_entry};
use crate::requests::throttle::Rate;
use crate::stub::Stub;
use crate::{names, random, secret};

const TOKEN_BYTES: usize = 32;
const MAX_LABEL_CHARS: usize = 60;
/// Longer than the work of a failure, so that what differs between two failures does not show.
const FAILURE_MS: u64 = 750;
/// From all the addresses at which the name has not signed in lately, together.
const GUESSES_FROM_STRANGERS: Rate = Rate {
    attempts: 100,
    minutes: 15,
};
/// How long an address stays known for a name.
const FAMILIAR: Rate = Rate {
    attempts: 1,
    minutes: 30 * 24 * 60,
};

impl<H: Host> Gateway<'_, H> {
    pub(super) async fn create_account(&self, call: CreateAccount) -> Result<Session> {
        self.check_disk().await?;
        self.count(
            &self.client("sign-up")?,
            Rate {
                attempts: self.settings.sign_ups_per_hour,
                minutes: 60,
            },
        )
        .await?;
        let account = AccountId::from(random::hex(self.host, secret::ACCOUNT_ID_BYTES)?);
        let (token, device) = self.new_device(&account, &call.device)?;
        self.ask::<(), _>(
            Stub::named(&account),
            &AccountRequest::Create {
                id: account.clone(),
                device,
            },
        )
        .await?;
        self.count_account(&account).await;
        Ok(Session {
            account,
            token,
            name: None,
        })
    }

    /// A stranger's guesses use up their own address's tries, and not the owner's.
    pub(super) async fn sign_in(&self, call: SignIn) -> Result<Session> {
        let name_key = names::key(&call.name);
        let mut limits = vec![
            (self.client("password")?, GUESSES_FROM_AN_ADDRESS),
            (self.client(&format!("password of {name_key}"))?, GUESSES_AT_A_TARGET),
        ];
        if !self.has_counted(&self.familiar_address(&name_key)?).await? {
            limits.push((format!("password of {name_key}"), GUESSES_FROM_STRANGERS));
        }
        let attempt = async {
            let account = self.account_named(&name_key).await?;
            let recipe: Option<HashParams> = self
                .ask(
                    Stub::named(&account),
                    &AccountRequest::HashParams {
                        name_key: name_key.clone(),
                    },
                )
                .await?;
            let recipe = recipe.unwrap_or_else(|| HashParams::current(secret::hash(&name_key)));
            let hash = self.hash(&call.password, recipe).await?.hash;
            self.admit(
                account,
                Proof::Password {
                    name_key: name_key.clone(),
                    hash,
                },
                &call.device,
                call.holds,
            )
            .await
        };
        let session = self.guess(&limits, attempt).await?;
        self.remember_address(&name_key).await;
        Ok(session)
    }

    fn familiar_address(&self, name_key: &str) -> Result<String> {
        self.client(&format!("owner of {name_key}"))
    }

    /// It is refused if the address is known already, and is not worth failing a sign-in for.
    pub(super) async fn remember_address(&self, name_key: &str) {
        if let Ok(key) = self.familiar_address(name_key) {
            let _ = self.count(&key, FAMILIAR).await;
        }
    }

    /// A code has 80 bits and cannot be guessed, so a right one is never throttled, and nobody can close this way in.
    pub(super) async fn recover(&self, call: Recover) -> Result<Session> {
        password::check(&call.password)?;
        let name_key = names::key(&call.name);
        let hash = secret::code_hash(&call.code);
        let account = self.account_named(&name_key).await?;
        let check = AccountRequest::CheckRecoveryCode {
            name_key: name_key.clone(),
            hash: hash.clone(),
        };
        if let Err(error) = self.ask::<(), _>(Stub::named(&account), &check).await {
            self.count(&self.client("recovery")?, GUESSES_FROM_AN_ADDRESS).await?;
            return Err(error);
        }
        let new_password = self.hash_new(&call.password).await?;
        let proof = Proof::Recovery {
            name_key: name_key.clone(),
            hash,
            new_password,
        };
        let session = self.admit(account, proof, &call.device, call.holds).await?;
        self.have_verified(&session.account).await;
        self.remember_address(&name_key).await;
        Ok(session)
    }

    pub(super) async fn use_link(&self, call: UseLink) -> Result<Session> {
        let hash = secret::code_hash(&call.code);
        let attempt = async {
            let holder = self.directory(&link_entry(&hash), DirectoryAction::Find).await?;
            let account = holder.ok_or(ApiError::WrongCredentials)?.account;
            self.admit(account, Proof::Link { hash: hash.clone() }, &call.device, call.holds)
                .await
        };
        let session = self
            .guess(&[(self.client("link")?, GUESSES_FROM_AN_ADDRESS)], attempt)
            .await?;
        self.unlist(
            &session.account,
            Listings {
                name_key: None,
                link_hash: Some(hash),
            },
        )
        .await;
        Ok(session)
    }

    /// Holds back a failure until a fixed time has passed.
    pub(super) async fn evenly(&self, attempt: impl Future<Output = Result<Session>>) -> Result<Session> {
        let due = self.host.now() + FAILURE_MS;
        let result = attempt.await;
        if result == Err(ApiError::WrongCredentials) {
            self.host.sleep(due.saturating_sub(self.host.now())).await;
        }
        result
    }

    /// An unknown name leads to an account that does not exist, so that it takes the same steps as a known one.
    async fn account_named(&self, name_key: &str) -> Result<AccountId> {
        let holder = self.directory(&name_entry(name_key), DirectoryAction::Find).await?;
        Ok(holder.map_or_else(
            || format!("nobody-{}", &secret::hash(name_key)[..2]).into(),
            |holder| holder.account,
        ))
    }

    async fn admit(
        &self,
        account: AccountId,
        proof: Proof,
        label: &str,
        holding: Option<HeldAccount>,
    ) -> Result<Session> {
        let (token, device) = self.new_device(&account, label)?;
        let name = self
            .ask(Stub::named(&account), &AccountRequest::Admit { proof, device, holding })
            .await?;
        Ok(Session { account, token, name })
    }

    /// A token begins with its account's id, so no shared object is needed to find that account.
    fn new_device(&self, account: &AccountId, label: &str) -> Result<(String, NewDevice)> {
        let token = format!("{account}.{}", random::hex(self.host, TOKEN_BYTES)?);
        let label = label
            .chars()
            .filter(|character| !character.is_control())
            .take(MAX_LABEL_CHARS)
            .collect();
        let device = NewDevice {
            id: random::hex(self.host, 8)?,
            token_hash: secret::hash(&token),
            label,
        };
        Ok((token, device))
    }
}

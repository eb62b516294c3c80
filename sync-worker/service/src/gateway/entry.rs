//! The ways to get a token.

use throughline_protocol::api::{CreateAccount, Recover, Refusal, Session, SignIn, UseLink};

use super::Gateway;
use crate::account::{NewDevice, Order, Proof};
use crate::directory::{link_entry, name_entry};
use crate::password::{self, Recipe};
use crate::throttle::Rate;
use crate::{Host, Object, Result, directory, names, secret};

const TOKEN_BYTES: usize = 32;
const MAX_LABEL_CHARS: usize = 60;
/// Longer than the work of a failure, so that what differs between two failures does not show.
const FAILURE_MS: u64 = 750;

impl<H: Host> Gateway<'_, H> {
    pub(super) async fn create_account(&self, call: CreateAccount) -> Result<Session> {
        self.count(&self.client("sign-up"), Rate { attempts: self.settings.sign_ups_per_hour, minutes: 60 }).await?;
        let account = secret::random_hex(self.host, secret::ACCOUNT_ID_BYTES)?;
        let (token, device) = self.new_device(&account, &call.device)?;
        self.ask::<()>(Object::account(&account), &Order::Create { id: account.clone(), device }).await?;
        self.count_account(&account).await;
        Ok(Session { account, token, name: None })
    }

    pub(super) async fn sign_in(&self, call: SignIn) -> Result<Session> {
        let name_key = names::key(&call.name);
        self.guess(Some(format!("password of {name_key}")), async {
            let account = self.account_named(&name_key).await?;
            let recipe: Option<Recipe> =
                self.ask(Object::account(&account), &Order::Recipe { name_key: name_key.clone() }).await?;
            let hash = self
                .hash(&call.password, recipe.unwrap_or_else(|| Recipe::current(secret::hash(&name_key))))
                .await?
                .hash;
            self.admit(account, Proof::Password { name_key: name_key.clone(), hash }, &call.device).await
        })
        .await
    }

    /// Counted apart from passwords, so that somebody guessing at one cannot close this way in.
    pub(super) async fn recover(&self, call: Recover) -> Result<Session> {
        password::check(&call.password)?;
        let name_key = names::key(&call.name);
        self.guess(Some(format!("recovery of {name_key}")), async {
            let account = self.account_named(&name_key).await?;
            let (hash, new_password) = (secret::code_hash(&call.code), self.hash_new(&call.password).await?);
            let proof = Proof::Recovery { name_key: name_key.clone(), hash, new_password };
            let session = self.admit(account, proof, &call.device).await?;
            self.have_verified(&session.account).await;
            Ok(session)
        })
        .await
    }

    pub(super) async fn use_link(&self, call: UseLink) -> Result<Session> {
        let hash = secret::code_hash(&call.code);
        let entry = link_entry(&hash);
        self.guess(None, async {
            let account =
                self.directory(&entry, directory::Order::Find).await?.ok_or(Refusal::WrongCredentials)?.account;
            self.directory(&entry, directory::Order::Release { account: account.clone() }).await?;
            self.admit(account, Proof::Link { hash }, &call.device).await
        })
        .await
    }

    /// Holds back a failure until a fixed time has passed.
    pub(super) async fn evenly(&self, attempt: impl Future<Output = Result<Session>>) -> Result<Session> {
        let due = self.host.now() + FAILURE_MS;
        let result = attempt.await;
        if result == Err(Refusal::WrongCredentials) {
            self.host.sleep(due.saturating_sub(self.host.now())).await;
        }
        result
    }

    /// An unknown name leads to an account that does not exist, so that it takes the same steps as a known one.
    async fn account_named(&self, name_key: &str) -> Result<String> {
        let holder = self.directory(&name_entry(name_key), directory::Order::Find).await?;
        Ok(holder.map_or_else(|| format!("nobody-{}", &secret::hash(name_key)[..2]), |holder| holder.account))
    }

    async fn admit(&self, account: String, proof: Proof, label: &str) -> Result<Session> {
        let (token, device) = self.new_device(&account, label)?;
        let name = self.ask(Object::account(&account), &Order::Admit { proof, device }).await?;
        Ok(Session { account, token, name })
    }

    /// A token begins with its account's id, so no shared object is needed to find that account.
    fn new_device(&self, account: &str, label: &str) -> Result<(String, NewDevice)> {
        let token = format!("{account}.{}", secret::random_hex(self.host, TOKEN_BYTES)?);
        let label = label.chars().filter(|character| !character.is_control()).take(MAX_LABEL_CHARS).collect();
        let device = NewDevice { id: secret::random_hex(self.host, 8)?, token_hash: secret::hash(&token), label };
        Ok((token, device))
    }
}

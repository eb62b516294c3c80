//! Signing in and out, the account's settings, and backups.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use throughline_protocol::account::{BackupFault, Command, Outcome, Trouble};
use throughline_protocol::api::{self, Call, Refusal, Session};
use throughline_protocol::qr;
use throughline_protocol::store::Failure;

use super::{Client, Network};
use crate::identity::{Identity, Member};
use crate::{Storage, Table, backup};

impl<S: Storage, N: Network> Client<S, N> {
    pub(super) async fn carry_out(&self, command: Command) -> Result<Outcome, Trouble> {
        let device = self.network.device_label();
        match command {
            Command::Register { name, password } => self.register(api::Register { name, password }).await,
            Command::NewLink => self.new_link().await,
            Command::SignIn { name, password } => self.enter(api::SignIn { name, password, device }).await,
            // Trying a code spends it, so a device that would refuse the result does not try.
            Command::UseLink { .. } if self.is_signed_in_by_name().await? => Err(Trouble::OtherAccount),
            Command::UseLink { code } => self.enter(api::UseLink { code, device }).await,
            Command::Recover { name, code, password } => {
                self.enter(api::Recover { name, code, password, device }).await
            }
            Command::ChangePassword { password, new_password } => {
                self.call_as_member(&api::ChangePassword { password, new_password }).await?;
                Ok(Outcome::PasswordChanged)
            }
            Command::RenewCodes { password } => {
                self.call_as_member(&api::RenewCodes { password }).await.map(Outcome::Codes)
            }
            Command::SignOutDevice(id) => {
                self.call_as_member(&api::SignOut { device: Some(id) }).await.map(|_| Outcome::DeviceSignedOut)
            }
            Command::SignOut { discards } => self.sign_out(discards).await,
            Command::Delete { password } => {
                // The progress stays on this device as a guest's, so it first takes what other devices sent.
                self.sync()
                    .await
                    .or_else(|trouble| if trouble == Trouble::Offline { Err(trouble) } else { Ok(false) })?;
                let identity = self.identity().await?;
                self.call_as(&identity, &api::Delete { password }).await?;
                Ok(self.set_member(&identity, None).await.map(|()| Outcome::Deleted)?)
            }
            Command::Download => self.download().await,
            Command::ExportBackup => Ok(Outcome::Backup(backup::write(self.store.lock().await.all_changes().await?))),
            Command::ImportBackup { url } => {
                let bytes = self.network.read_file(&url).await.ok_or(Trouble::Backup(BackupFault::NotABackup))?;
                let changes = backup::read(&bytes).map_err(Trouble::Backup)?;
                let before = self.games().await?;
                self.store.lock().await.merge(changes).await?;
                Ok(Outcome::Imported { arrived: self.games().await?.saturating_sub(before) })
            }
        }
    }

    async fn is_signed_in_by_name(&self) -> Result<bool, Failure> {
        Ok(self.identity().await?.named_member().is_some_and(|member| member.token.is_some()))
    }

    async fn games(&self) -> Result<u32, Failure> {
        Ok(self.store.lock().await.overview(0).await?.totals.all.games)
    }

    /// The identity, with an account made for it first if it is a guest's.
    pub(super) async fn with_account(&self) -> Result<Identity, Trouble> {
        let identity = self.identity().await?;
        if identity.token().is_some() || identity.named_member().is_some() {
            return Ok(identity);
        }
        let session = self.call(None, &api::CreateAccount { device: self.network.device_label() }).await?;
        self.set_member(&identity, Some(member(session))).await?;
        Ok(self.identity().await?)
    }

    async fn register(&self, call: api::Register) -> Result<Outcome, Trouble> {
        let had_account = self.identity().await?.token().is_some();
        let identity = self.with_account().await?;
        let answer = self.call_as(&identity, &call).await;
        if matches!(answer, Err(Trouble::Refused(_))) && !had_account && identity.named_member().is_none() {
            // A refused form leaves a guest a guest, with nothing uploaded.
            self.sign_out(true).await?;
        }
        let codes = answer?;
        // The codes are shown whatever happens here: the next sync brings the name too.
        let _ = self
            .set_member(
                &identity,
                identity.member.clone().map(|member| Member { name: Some(codes.name.clone()), ..member }),
            )
            .await;
        Ok(Outcome::Codes(codes))
    }

    async fn new_link(&self) -> Result<Outcome, Trouble> {
        self.with_account().await?;
        // The other device should find everything there. If some of it cannot go up, the status says why.
        let _ = self.sync().await;
        let code = self.call_as_member(&api::NewLink {}).await?.code;
        let (qr, qr_side) =
            qr::draw(&format!("{}account?link={code}", self.network.site())).ok_or(Trouble::BadAnswer)?;
        Ok(Outcome::Link { code, qr, qr_side })
    }

    /// Signs in, and merges this device's progress with the account's.
    async fn enter(&self, call: impl Call<Answer = Session>) -> Result<Outcome, Trouble> {
        if self.identity().await?.named_member().is_none() {
            // A guest account is about to be left, so this takes along what its other devices sent.
            let _ = self.sync().await;
        }
        let identity = self.identity().await?;
        let session = self.call(None, &call).await?;
        if identity.named_member().is_some_and(|member| member.account != session.account) {
            self.revoke(&session.token).await;
            return Err(Trouble::OtherAccount);
        }
        let brought = self.games().await?;
        self.set_member(&identity, Some(member(session))).await?;
        if let Some(left_behind) = identity.token() {
            self.revoke(left_behind).await;
        }
        let is_complete = self.sync().await.is_ok();
        Ok(Outcome::Merged { arrived: self.games().await?.saturating_sub(brought), brought, is_complete })
    }

    /// A token that this fails to revoke is forgotten all the same, and can be revoked from the list of devices.
    async fn revoke(&self, token: &str) {
        let _ = self.call(Some(token), &api::SignOut { device: None }).await;
    }

    /// A named account's progress leaves with it. A guest's stays, since there may be no other way back to it.
    async fn sign_out(&self, discards: bool) -> Result<Outcome, Trouble> {
        if !discards {
            let _ = self.sync().await;
        }
        let identity = self.identity().await?;
        let store = self.store.lock().await;
        if identity.named_member().is_none() {
            store.set_member(&identity, None).await?;
        } else if let (false, None, held @ 1..) =
            (discards, identity.token(), store.storage().count(Table::Changes, "").await?)
        {
            // The account may have been deleted, so none of this is known to be anywhere else.
            return Err(Trouble::Unsynced(held));
        } else if let Err(failure) = store.wipe(&identity, discards).await {
            let unsynced = store.unsynced().await?;
            return Err(if unsynced > 0 && failure == Failure::Overtaken {
                Trouble::Unsynced(unsynced)
            } else {
                failure.into()
            });
        }
        drop(store);
        if let Some(token) = identity.token() {
            self.revoke(token).await;
        }
        Ok(Outcome::SignedOut)
    }

    /// After a sync this device holds all that the server does, so the documents are unpacked from here.
    async fn download(&self) -> Result<Outcome, Trouble> {
        self.sync().await.or_else(|trouble| match trouble {
            Trouble::Refused(Refusal::QuotaFull) => Ok(false),
            trouble => Err(trouble),
        })?;
        let account = self.call_as_member(&api::Describe {}).await?;
        // Passed on unread, so that the store need not carry the rules.
        let online =
            self.relay(api::ReadRecord::PATH, &json!(api::ReadRecord { cursor: 0 }).to_string(), false).await?;
        let online: Value = serde_json::from_str(&online).map_err(|_| Trouble::BadAnswer)?;
        let social = self.call_as_member(&api::Export {}).await?;
        let mut store = self.store.lock().await;
        store.refresh().await?;
        let mut documents: BTreeMap<&str, Vec<Value>> = BTreeMap::new();
        for (id, summary) in store.summaries() {
            let unpacked = |text: &String| serde_json::from_str(text).unwrap_or_else(|_| json!(text));
            let values = summary.values.iter().map(|(key, value)| json!({ "key": key, "value": unpacked(value) }));
            documents.insert(id, values.collect());
        }
        Ok(Outcome::Download(format!(
            "{:#}",
            json!({ "account": account, "online": online, "social": social, "documents": documents })
        )))
    }
}

fn member(Session { account, token, name }: Session) -> Member {
    Member { account, name, token: Some(token) }
}

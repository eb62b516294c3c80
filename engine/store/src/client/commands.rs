//! Signing in and out, the account's settings, and backups.

use serde_json::{Value, json};
use throughline_protocol::account::{BackupError, ClientError, Command, Outcome};
use throughline_protocol::api::{self, Call, HeldAccount, Session};
use throughline_protocol::qr;
use throughline_protocol::store::StorageError;

use super::sync::is_for_want_of_room;
use super::{Client, Network};
use crate::identity::{Identity, Member};
use crate::{Storage, Table, Write, backup};

impl<S: Storage, N: Network> Client<S, N> {
    pub(super) async fn carry_out(&self, command: Command) -> Result<Outcome, ClientError> {
        let device = self.network.device_label();
        match command {
            Command::Register { name, password } => self.register(api::Register { name, password }).await,
            Command::NewLink => self.new_link().await,
            Command::SignIn { name, password } => {
                self.enter(|holds| api::SignIn {
                    name,
                    password,
                    device,
                    holds,
                })
                .await
            }
            Command::UseLink { code } => self.enter(|holds| api::UseLink { code, device, holds }).await,
            Command::Recover { name, code, password } => {
                self.enter(|holds| api::Recover {
                    name,
                    code,
                    password,
                    device,
                    holds,
                })
                .await
            }
            Command::ChangePassword { password, new_password } => {
                self.call_as_member(&api::ChangePassword { password, new_password })
                    .await?;
                Ok(Outcome::PasswordChanged)
            }
            Command::RenewCodes { password } => self
                .call_as_member(&api::RenewCodes { password })
                .await
                .map(Outcome::Codes),
            Command::SignOutDevice(id) => self
                .call_as_member(&api::SignOut { device: Some(id) })
                .await
                .map(|_| Outcome::DeviceSignedOut),
            Command::SignOut { discards, rows } => self.sign_out(discards, rows).await,
            Command::KeepAsGuest => self.keep_as_guest().await,
            Command::Delete { password } => self.delete(password).await,
            Command::Download => self.download().await,
            Command::ExportBackup => Ok(Outcome::Backup(backup::write(
                self.store.lock().await.all_changes().await?,
            ))),
            Command::ImportBackup { url } => self.import(&url).await,
        }
    }

    async fn import(&self, url: &str) -> Result<Outcome, ClientError> {
        let text = self
            .network
            .read_file(url)
            .await
            .ok_or(ClientError::Backup(BackupError::NotABackup))?;
        let before = self.games().await?;
        let mut store = self.store.lock().await;
        match backup::read(&text) {
            Ok(changes) => store.merge(changes).await?,
            Err(BackupError::NotABackup) => {
                let entries = store.entries_in_download(&text).await?;
                store.save(&entries).await?;
            }
            Err(fault) => return Err(ClientError::Backup(fault)),
        }
        drop(store);
        Ok(Outcome::Imported {
            arrived: self.games().await?.saturating_sub(before),
        })
    }

    async fn games(&self) -> Result<u32, StorageError> {
        Ok(self.store.lock().await.overview(0).await?.totals.all.games)
    }

    /// The identity, with an account made for it first if it is a guest's.
    pub(super) async fn with_account(&self) -> Result<Identity, ClientError> {
        let identity = self.identity().await?;
        if identity.token().is_some() || identity.named_member().is_some() {
            return Ok(identity);
        }
        self.with_new_account(&identity).await
    }

    async fn with_new_account(&self, identity: &Identity) -> Result<Identity, ClientError> {
        let session = self
            .call(
                None,
                &api::CreateAccount {
                    device: self.network.device_label(),
                },
            )
            .await?;
        self.set_member(identity, Some(member(session))).await?;
        Ok(self.identity().await?)
    }

    /// A device whose account is gone makes a new one in this way too, with all of its progress.
    async fn register(&self, call: api::Register) -> Result<Outcome, ClientError> {
        let before = self.identity().await?;
        let had_account = before.token().is_some();
        let identity = if had_account {
            before.clone()
        } else {
            self.with_new_account(&before).await?
        };
        let answer = self.call_as(&identity, &call).await;
        if matches!(answer, Err(ClientError::Refused(_))) && !had_account {
            // A refused form leaves the device as it was, with nothing uploaded.
            self.set_member(&identity, before.member).await?;
            let _ = self.revoke_left_tokens().await;
        }
        let codes = answer?;
        // The codes are shown whatever happens here: the next sync brings the name too.
        let _ = self
            .set_member(
                &identity,
                identity.member.clone().map(|member| Member {
                    name: Some(codes.name.clone()),
                    ..member
                }),
            )
            .await;
        Ok(Outcome::Codes(codes))
    }

    async fn new_link(&self) -> Result<Outcome, ClientError> {
        self.with_account().await?;
        // The other device should find everything there. If some of it cannot go up, the status says why.
        let _ = self.sync().await;
        let code = self.call_as_member(&api::NewLink {}).await?.code;
        let (qr, qr_side) =
            qr::draw(&format!("{}account?link={code}", self.network.site())).ok_or(ClientError::BadAnswer)?;
        Ok(Outcome::Link { code, qr, qr_side })
    }

    /// Signs in, and merges this device's progress with the account's.
    async fn enter<C: Call<Answer = Session>>(
        &self,
        call: impl FnOnce(Option<HeldAccount>) -> C,
    ) -> Result<Outcome, ClientError> {
        // A guest account is about to be left, so this takes along what its other devices sent.
        let before = self.identity().await?;
        if before.token().is_some() && before.named_member().is_none() && !self.is_reachable_after_sync().await {
            return Err(ClientError::Offline);
        }
        let identity = self.identity().await?;
        let session = self.call(None, &call(identity.holding())).await?;
        let brought = self.games().await?;
        self.set_member(&identity, Some(member(session))).await?;
        let is_complete = self.sync().await.is_ok();
        Ok(Outcome::Merged {
            arrived: self.games().await?.saturating_sub(brought),
            brought,
            is_complete,
        })
    }

    /// The player must not wait out a silent server twice in one command.
    async fn is_reachable_after_sync(&self) -> bool {
        self.sync().await != Err(ClientError::Offline)
    }

    async fn keep_as_guest(&self) -> Result<Outcome, ClientError> {
        let is_reachable = self.is_reachable_after_sync().await;
        self.set_member(&self.identity().await?, None).await?;
        if is_reachable {
            let _ = self.revoke_left_tokens().await;
        }
        Ok(Outcome::KeptAsGuest)
    }

    /// A token that cannot be revoked now is revoked by a later sync.
    async fn sign_out(&self, discards: bool, rows: Vec<(String, String)>) -> Result<Outcome, ClientError> {
        let is_reachable = !discards && self.is_reachable_after_sync().await;
        let identity = self.identity().await?;
        // With no name there may be no way back to the progress, so it stays.
        let Some(member) = identity.named_member() else {
            return self.keep_as_guest().await;
        };
        let store = self.store.lock().await;
        if let (false, None, held @ 1..) = (
            discards,
            &member.token,
            store.storage().count(Table::Changes, "").await?,
        ) {
            // The account may have been deleted, so none of this is known to be anywhere else.
            return Err(ClientError::Unsynced(held));
        }
        let mut writes = store.shelving_rows(&member.account, rows).await?;
        writes.extend((!discards).then_some(Write::RequireEmpty(Table::Outbox)));
        if let Err(failure) = store.wipe(&identity, writes).await {
            let unsynced = store.unsynced().await?;
            let is_refused = unsynced > 0 && failure == StorageError::Overtaken;
            return Err(if is_refused {
                ClientError::Unsynced(unsynced)
            } else {
                failure.into()
            });
        }
        drop(store);
        if is_reachable {
            let _ = self.revoke_left_tokens().await;
        }
        Ok(Outcome::SignedOut)
    }

    async fn delete(&self, password: String) -> Result<Outcome, ClientError> {
        let account = self.identity().await?.member.map(|member| member.account);
        self.call_as_member(&api::Delete { password }).await?;
        // A sync that was under way may be noting that its token has been refused.
        loop {
            let identity = self.identity().await?;
            if identity.member.as_ref().map(|member| &member.account) != account.as_ref() {
                return Err(StorageError::Overtaken.into());
            }
            let store = self.store.lock().await;
            match store.wipe(&identity, store.deleting_rows().await?).await {
                Err(StorageError::Overtaken) => {}
                result => break result?,
            }
        }
        // The note of the token has the account's id in it.
        let _ = self.revoke_left_tokens().await;
        Ok(Outcome::Deleted)
    }

    /// After a sync this device holds all that the server does, so the documents are unpacked from here.
    async fn download(&self) -> Result<Outcome, ClientError> {
        match self.sync().await {
            Err(ClientError::Refused(error)) if is_for_want_of_room(error) => {}
            result => drop(result?),
        }
        let account = self.call_as_member(&api::Describe {}).await?;
        // Passed on unread, so that the store need not carry the rules.
        let online = self
            .relay(
                api::ReadRecord::PATH,
                &json!(api::ReadRecord { cursor: 0 }).to_string(),
                false,
            )
            .await?;
        let online: Value = serde_json::from_str(&online).map_err(|_| ClientError::BadAnswer)?;
        let social = self.call_as_member(&api::Export {}).await?;
        Ok(Outcome::Download(
            self.store.lock().await.download(account, online, social).await?,
        ))
    }
}

fn member(Session { account, token, name }: Session) -> Member {
    Member {
        account,
        name,
        token: Some(token),
    }
}

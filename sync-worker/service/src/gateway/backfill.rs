//! The one migration that spans objects: it gives a look to each name, and a page to each player, of the directory's version 1.

use throughline_protocol::ids::AccountId;

use super::context::Gateway;
use crate::error::Result;
use crate::host::Host;
use crate::requests::directory::{DirectoryAction, DirectoryRequest, tag_entry};
use crate::secret;
use crate::stub::Stub;

/// The directory has this entry once the work is done.
const DONE: &str = "indexed";

impl<H: Host> Gateway<'_, H> {
    /// If it is cut short, the next call goes on from there.
    pub(super) async fn index_earlier_entries(&self) -> Result<()> {
        if self.directory(DONE, DirectoryAction::Find).await?.is_some() {
            return Ok(());
        }
        let request = DirectoryRequest(String::new(), DirectoryAction::Unindexed);
        for shard in 0..=u8::MAX {
            loop {
                let entries: Option<Vec<(String, AccountId)>> =
                    self.ask(Stub::named(&shard.to_string()), &request).await?;
                let Some(entries) = entries.filter(|entries| !entries.is_empty()) else {
                    break;
                };
                for (key, account) in entries {
                    self.index_entry(&key, account).await?;
                    self.directory(&key, DirectoryAction::MarkIndexed).await?;
                }
            }
        }
        self.directory(DONE, claim(AccountId::default())).await.map(drop)
    }

    async fn index_entry(&self, key: &str, account: AccountId) -> Result<()> {
        if key.starts_with("name:")
            && let Some(name) = self.own_name(&account).await?
        {
            self.reserve_look(&name, &account, None).await?;
        } else if key.starts_with("friend:") && self.party(&account, None).await?.is_some() {
            self.directory(&tag_entry(&secret::tag(&account)), claim(account))
                .await?;
        }
        Ok(())
    }
}

fn claim(account: AccountId) -> DirectoryAction {
    DirectoryAction::Claim {
        account,
        expires_at: None,
        abandoned: None,
    }
}

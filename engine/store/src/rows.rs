//! The page's own rows: unfinished games and the like, which do not sync.
//!
//! When an account signs out its rows go on a shelf, where the page does not see them, until it signs in here again.

use sha2::{Digest, Sha256};
use throughline_protocol::ids::AccountId;
use throughline_protocol::store::StorageError;

use crate::identity::Identity;
use crate::{Storage, Store, Table, Write};

const SHELVES: &str = "shelf/";

/// By a hash, since the id is of use to somebody who wants to guess at the account.
fn shelf_of(account: &AccountId) -> String {
    format!("{SHELVES}{}/", hex::encode(&Sha256::digest(account.as_str())[..16]))
}

impl<S: Storage> Store<S> {
    /// Each row's id and text.
    pub(crate) async fn rows(&self) -> Result<Vec<(String, String)>, StorageError> {
        let rows = self
            .storage()
            .scan(Table::Rows, "")
            .await?
            .into_iter()
            .filter(|(id, _)| !id.starts_with(SHELVES));
        Ok(rows
            .map(|(id, bytes)| (id, String::from_utf8_lossy(&bytes).into_owned()))
            .collect())
    }

    pub(crate) async fn write_row(
        &self,
        id: String,
        text: Option<String>,
        era: Option<u32>,
    ) -> Result<(), StorageError> {
        let write = match text {
            Some(text) => Write::put(Table::Rows, &id, text),
            None => Write::Delete(Table::Rows, id),
        };
        loop {
            let identity = Identity::read(self.storage()).await?;
            if era.is_some_and(|era| era < identity.era) {
                return Ok(());
            }
            match identity.commit(self.storage(), vec![write.clone()]).await {
                Err(StorageError::Overtaken) => {}
                result => return result,
            }
        }
    }

    pub(crate) async fn deleting_rows(&self) -> Result<Vec<Write>, StorageError> {
        Ok(self
            .rows()
            .await?
            .into_iter()
            .map(|(id, _)| Write::Delete(Table::Rows, id))
            .collect())
    }

    /// The page's copies come last, since they may be later than the stored ones.
    pub(crate) async fn shelving_rows(
        &self,
        account: &AccountId,
        from_page: Vec<(String, String)>,
    ) -> Result<Vec<Write>, StorageError> {
        let shelf = shelf_of(account);
        let mut writes = self.deleting_rows().await?;
        for (id, text) in self.rows().await?.into_iter().chain(from_page) {
            writes.push(Write::put(Table::Rows, &format!("{shelf}{id}"), text));
        }
        Ok(writes)
    }

    pub(crate) async fn unshelving_rows(&self, account: &AccountId) -> Result<Vec<Write>, StorageError> {
        let shelf = shelf_of(account);
        let mut writes = Vec::new();
        for (key, text) in self.storage().scan(Table::Rows, &shelf).await? {
            writes.push(Write::put(Table::Rows, &key[shelf.len()..], text));
            writes.push(Write::Delete(Table::Rows, key));
        }
        Ok(writes)
    }
}

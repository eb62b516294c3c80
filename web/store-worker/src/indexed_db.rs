//! The storage port over IndexedDB.

use std::cell::RefCell;
use std::rc::Rc;

use futures::future::try_join_all;
use js_sys::Uint8Array;
use rexie::{KeyRange, ObjectStore, Rexie, Transaction, TransactionMode};
use throughline_protocol::store::StorageError;
use throughline_store::{Storage, Table, Write};
use wasm_bindgen::{JsCast, JsValue};

const NAME: &str = "throughline";
const VERSION: u32 = 1;

#[derive(Default)]
pub struct IndexedDb(RefCell<Option<Rc<Rexie>>>);

impl IndexedDb {
    /// Opens the database when it is first needed, and again if the browser has closed it.
    async fn transaction(&self, tables: &[Table], mode: TransactionMode) -> Result<Transaction, StorageError> {
        let names: Vec<&str> = tables.iter().map(|table| table.name()).collect();
        let open = self.0.borrow().clone();
        if let Some(transaction) = open.and_then(|database| database.transaction(&names, mode).ok()) {
            return Ok(transaction);
        }
        // An upgrade deletes every object store that is not listed here.
        let stores = Table::ALL.into_iter().map(|table| ObjectStore::new(table.name()));
        let builder = stores.fold(Rexie::builder(NAME).version(VERSION), |builder, store| {
            builder.add_object_store(store)
        });
        let database = Rc::new(builder.build().await.map_err(failure)?);
        self.0.replace(Some(Rc::clone(&database)));
        database.transaction(&names, mode).map_err(failure)
    }

    async fn reader(&self, table: Table) -> Result<rexie::Store, StorageError> {
        self.transaction(&[table], TransactionMode::ReadOnly)
            .await?
            .store(table.name())
            .map_err(failure)
    }
}

impl Storage for IndexedDb {
    async fn alone<T>(&self, work: impl Future<Output = T>) -> T {
        crate::lock::one_tab_at_a_time("throughline-load", work).await
    }

    async fn get(&self, table: Table, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self
            .reader(table)
            .await?
            .get(key.into())
            .await
            .map_err(failure)?
            .map(bytes))
    }

    async fn scan_first(&self, table: Table, prefix: &str, limit: u32) -> Result<Vec<(String, Vec<u8>)>, StorageError> {
        // Two bulk reads in one transaction see the same rows, and are far quicker than a cursor.
        let reader = self.reader(table).await?;
        let keys = reader
            .get_all_keys(Some(range(prefix)?), Some(limit))
            .await
            .map_err(failure)?;
        let values = reader
            .get_all(Some(range(prefix)?), Some(limit))
            .await
            .map_err(failure)?;
        Ok(keys
            .into_iter()
            .zip(values)
            .filter_map(|(key, value)| Some((key.as_string()?, bytes(value))))
            .collect())
    }

    async fn count(&self, table: Table, prefix: &str) -> Result<u32, StorageError> {
        self.reader(table)
            .await?
            .count(Some(range(prefix)?))
            .await
            .map_err(failure)
    }

    async fn commit(&self, writes: Vec<Write>) -> Result<(), StorageError> {
        let transaction = self.transaction(&Table::ALL, TransactionMode::ReadWrite).await?;
        if let Err(failure) = write_all(&transaction, &writes).await {
            // Dropping a transaction would commit the writes made so far.
            let _ = transaction.abort().await;
            return Err(failure);
        }
        // A transaction whose every request succeeded is aborted only for want of room.
        let result = transaction.done().await.map_err(failure)?;
        if result.is_committed() {
            Ok(())
        } else {
            Err(StorageError::Full)
        }
    }
}

/// Puts and deletes that follow one another are sent together: waiting for each would take most of a first sync.
async fn write_all(transaction: &Transaction, writes: &[Write]) -> Result<(), StorageError> {
    let store = |table: &Table| transaction.store(table.name()).map_err(failure);
    let go_together = |one: &Write, next: &Write| match (one, next) {
        (Write::Put(table, ..), Write::Put(other, ..)) | (Write::Delete(table, _), Write::Delete(other, _)) => {
            table == other
        }
        _ => false,
    };
    for run in writes.chunk_by(go_together) {
        let rows = run.iter().filter_map(|write| match write {
            Write::Put(_, key, value) => Some((Uint8Array::from(value.as_slice()).into(), Some(JsValue::from(key)))),
            Write::Delete(_, key) => Some((JsValue::from(key), None)),
            _ => None,
        });
        let holds = match &run[0] {
            Write::Put(table, ..) => store(table)?.put_all(rows).await.map(|()| true),
            Write::Delete(table, _) => {
                let store = store(table)?;
                try_join_all(rows.map(|(key, _)| store.delete(key))).await.map(|_| true)
            }
            Write::Clear(table) => store(table)?.clear().await.map(|()| true),
            Write::Require(table, key, value) => {
                store(table)?.get(key.into()).await.map(|row| row.map(bytes) == *value)
            }
            Write::RequireEmpty(table) => store(table)?.count(None).await.map(|count| count == 0),
        };
        if !holds.map_err(failure)? {
            return Err(StorageError::Overtaken);
        }
    }
    Ok(())
}

fn range(prefix: &str) -> Result<KeyRange, StorageError> {
    KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None).map_err(|_| StorageError::Blocked)
}

/// Anything but bytes is damage, which the store recognises in an empty value.
fn bytes(value: JsValue) -> Vec<u8> {
    value
        .dyn_ref::<Uint8Array>()
        .map(Uint8Array::to_vec)
        .unwrap_or_default()
}

fn failure(error: rexie::Error) -> StorageError {
    if format!("{error:?}").contains("Quota") {
        StorageError::Full
    } else {
        StorageError::Blocked
    }
}

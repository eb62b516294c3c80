//! The storage port over IndexedDB.

use js_sys::Uint8Array;
use rexie::{KeyRange, ObjectStore, Rexie, Transaction, TransactionMode};
use throughline_protocol::store::Failure;
use throughline_store::{Storage, Table, Write};
use wasm_bindgen::{JsCast, JsValue};

const NAME: &str = "throughline";
const VERSION: u32 = 1;

pub struct IndexedDb(Rexie);

impl IndexedDb {
    pub async fn open() -> Result<IndexedDb, Failure> {
        // An upgrade deletes every object store that is not listed here.
        let tables = Table::ALL.into_iter().map(|table| ObjectStore::new(table.name()));
        let builder =
            tables.fold(Rexie::builder(NAME).version(VERSION), |builder, table| builder.add_object_store(table));
        builder.build().await.map(IndexedDb).map_err(failure)
    }

    fn reader(&self, table: Table) -> Result<rexie::Store, Failure> {
        let transaction = self.0.transaction(&[table.name()], TransactionMode::ReadOnly).map_err(failure)?;
        transaction.store(table.name()).map_err(failure)
    }
}

impl Storage for IndexedDb {
    async fn get(&self, table: Table, key: &str) -> Result<Option<Vec<u8>>, Failure> {
        Ok(self.reader(table)?.get(key.into()).await.map_err(failure)?.map(bytes))
    }

    async fn scan(&self, table: Table, prefix: &str) -> Result<Vec<(String, Vec<u8>)>, Failure> {
        // Two bulk reads in one transaction see the same rows, and are far quicker than a cursor.
        let reader = self.reader(table)?;
        let keys = reader.get_all_keys(Some(range(prefix)?), None).await.map_err(failure)?;
        let values = reader.get_all(Some(range(prefix)?), None).await.map_err(failure)?;
        Ok(keys.into_iter().zip(values).filter_map(|(key, value)| Some((key.as_string()?, bytes(value)))).collect())
    }

    async fn count(&self, table: Table, prefix: &str) -> Result<u32, Failure> {
        self.reader(table)?.count(Some(range(prefix)?)).await.map_err(failure)
    }

    async fn commit(&self, writes: Vec<Write>) -> Result<(), Failure> {
        let names = Table::ALL.map(Table::name);
        let transaction = self.0.transaction(&names, TransactionMode::ReadWrite).map_err(failure)?;
        if let Err(error) = write_all(&transaction, writes).await {
            // Dropping a transaction would commit the writes made so far.
            let _ = transaction.abort().await;
            return Err(failure(error));
        }
        // A transaction whose every request succeeded is aborted only for want of room.
        let result = transaction.done().await.map_err(failure)?;
        if result.is_committed() { Ok(()) } else { Err(Failure::Full) }
    }
}

async fn write_all(transaction: &Transaction, writes: Vec<Write>) -> rexie::Result<()> {
    for table in Table::ALL {
        let store = transaction.store(table.name())?;
        let writes = || writes.iter().filter(|write| write.table == table);
        let row = |write: &Write| Some((Uint8Array::from(write.value.as_deref()?).into(), Some((&write.key).into())));
        store.put_all(writes().filter_map(row)).await?;
        for write in writes().filter(|write| write.value.is_none()) {
            store.delete((&write.key).into()).await?;
        }
    }
    Ok(())
}

fn range(prefix: &str) -> Result<KeyRange, Failure> {
    KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None).map_err(|_| Failure::Blocked)
}

/// Anything but bytes is damage, which the store recognises in an empty value.
fn bytes(value: JsValue) -> Vec<u8> {
    value.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec).unwrap_or_default()
}

fn failure(error: rexie::Error) -> Failure {
    if format!("{error:?}").contains("Quota") { Failure::Full } else { Failure::Blocked }
}

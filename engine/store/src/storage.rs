//! The port through which the store reaches a disk.

use throughline_protocol::store::StorageError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    /// Values about this device.
    Meta,
    /// One empty row for each document id.
    Documents,
    /// `document/hash` to the change's bytes.
    Changes,
    /// One empty row for each change that the server is not known to have.
    Outbox,
    /// A cache, by document id.
    Summaries,
    /// Unfinished games and series, which stay on this device.
    Rows,
}

impl Table {
    pub const ALL: [Table; 6] = [
        Table::Meta,
        Table::Documents,
        Table::Changes,
        Table::Outbox,
        Table::Summaries,
        Table::Rows,
    ];

    pub fn name(self) -> &'static str {
        ["meta", "documents", "changes", "outbox", "summaries", "rows"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write {
    Put(Table, String, Vec<u8>),
    Delete(Table, String),
    Clear(Table),
    /// Fails the whole commit as [`StorageError::Overtaken`] unless the row is as given.
    Require(Table, String, Option<Vec<u8>>),
    /// The same, unless the table has no rows.
    RequireEmpty(Table),
}

impl Write {
    pub fn put(table: Table, key: &str, value: impl Into<Vec<u8>>) -> Write {
        Write::Put(table, key.to_owned(), value.into())
    }
}

#[expect(
    async_fn_in_trait,
    reason = "every caller runs on one thread, so the futures need not be Send"
)]
pub trait Storage {
    async fn get(&self, table: Table, key: &str) -> Result<Option<Vec<u8>>, StorageError>;

    /// The first `limit` rows whose keys begin with `prefix`, in key order.
    async fn scan_first(&self, table: Table, prefix: &str, limit: u32) -> Result<Vec<(String, Vec<u8>)>, StorageError>;

    async fn count(&self, table: Table, prefix: &str) -> Result<u32, StorageError>;

    /// Makes all of the writes in order, or none.
    async fn commit(&self, writes: Vec<Write>) -> Result<(), StorageError>;

    /// Does the work while no other tab is loading a document.
    async fn alone<T>(&self, work: impl Future<Output = T>) -> T;

    async fn scan(&self, table: Table, prefix: &str) -> Result<Vec<(String, Vec<u8>)>, StorageError> {
        self.scan_first(table, prefix, u32::MAX).await
    }
}

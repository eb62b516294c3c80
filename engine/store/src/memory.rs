//! Storage in memory, for tests and simulations. Clones share their contents, as tabs share a database.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use throughline_protocol::store::Failure;

use crate::{Storage, Table, Write};

type Rows = BTreeMap<(Table, String), Vec<u8>>;

#[derive(Clone, Default)]
pub struct Memory {
    rows: Rc<RefCell<Rows>>,
    commits_left: Rc<Cell<Option<u32>>>,
}

impl Memory {
    /// Makes the disk full after this many more commits; `None` gives it room again.
    pub fn fill_after(&self, commits: Option<u32>) {
        self.commits_left.set(commits);
    }
}

impl Storage for Memory {
    async fn get(&self, table: Table, key: &str) -> Result<Option<Vec<u8>>, Failure> {
        Ok(self.rows.borrow().get(&(table, key.to_owned())).cloned())
    }

    async fn scan(&self, table: Table, prefix: &str) -> Result<Vec<(String, Vec<u8>)>, Failure> {
        let rows = self.rows.borrow();
        let within = rows.range((table, prefix.to_owned())..(table, format!("{prefix}\u{ffff}")));
        Ok(within.map(|((_, key), value)| (key.clone(), value.clone())).collect())
    }

    async fn count(&self, table: Table, prefix: &str) -> Result<u32, Failure> {
        let rows = self.rows.borrow();
        Ok(rows.range((table, prefix.to_owned())..(table, format!("{prefix}\u{ffff}"))).count() as u32)
    }

    async fn commit(&self, writes: Vec<Write>) -> Result<(), Failure> {
        if let Some(left) = self.commits_left.get() {
            self.commits_left.set(Some(left.checked_sub(1).ok_or(Failure::Full)?));
        }
        let mut rows = self.rows.borrow_mut();
        for Write { table, key, value } in writes {
            match value {
                Some(value) => rows.insert((table, key), value),
                None => rows.remove(&(table, key)),
            };
        }
        Ok(())
    }
}

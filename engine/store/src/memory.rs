//! Storage in memory, for tests and simulations. Clones share their contents, as tabs share a database.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};
use std::task::Poll;

use throughline_protocol::store::StorageError;

use crate::{Storage, Table, Write};

/// In pauses. As in a browser, a lock that a frozen tab holds is taken from it in the end.
const PATIENCE: u32 = 1_000;

type Rows = BTreeMap<(Table, String), Vec<u8>>;

#[derive(Clone, Default)]
pub struct Memory {
    rows: Rc<RefCell<Rows>>,
    commits_left: Rc<Cell<Option<u32>>>,
    /// A tab that is loading keeps this alive, until it finishes or is dropped.
    loading: Rc<RefCell<Weak<()>>>,
}

/// Gives way once, as real I/O does, so that a simulation can run something else or crash at this point.
pub async fn pause() {
    let mut has_paused = false;
    std::future::poll_fn(|context| {
        context.waker().wake_by_ref();
        if std::mem::replace(&mut has_paused, true) {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    })
    .await;
}

impl Memory {
    /// Makes the disk full after this many more commits; `None` gives it room again.
    pub fn fill_after(&self, commits: Option<u32>) {
        self.commits_left.set(commits);
    }

    /// Another disk with the same contents.
    pub fn image(&self) -> Memory {
        Memory {
            rows: Rc::new(RefCell::clone(&self.rows)),
            ..Memory::default()
        }
    }
}

fn within<'a>(rows: &'a Rows, table: Table, prefix: &str) -> impl Iterator<Item = (&'a String, &'a Vec<u8>)> {
    rows.range((table, prefix.to_owned())..(table, format!("{prefix}\u{ffff}")))
        .map(|((_, key), value)| (key, value))
}

impl Storage for Memory {
    async fn alone<T>(&self, work: impl Future<Output = T>) -> T {
        for _ in (0..PATIENCE).take_while(|_| self.loading.borrow().strong_count() > 0) {
            pause().await;
        }
        let held = Rc::new(());
        self.loading.replace(Rc::downgrade(&held));
        work.await
    }

    async fn get(&self, table: Table, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        pause().await;
        Ok(self.rows.borrow().get(&(table, key.to_owned())).cloned())
    }

    async fn scan_first(&self, table: Table, prefix: &str, limit: u32) -> Result<Vec<(String, Vec<u8>)>, StorageError> {
        pause().await;
        let rows = self.rows.borrow();
        Ok(within(&rows, table, prefix)
            .take(limit as usize)
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect())
    }

    async fn count(&self, table: Table, prefix: &str) -> Result<u32, StorageError> {
        pause().await;
        Ok(within(&self.rows.borrow(), table, prefix).count() as u32)
    }

    async fn commit(&self, writes: Vec<Write>) -> Result<(), StorageError> {
        pause().await;
        if let Some(left) = self.commits_left.get() {
            self.commits_left
                .set(Some(left.checked_sub(1).ok_or(StorageError::Full)?));
        }
        let mut rows = self.rows.borrow().clone();
        for write in writes {
            match write {
                Write::Put(table, key, value) => drop(rows.insert((table, key), value)),
                Write::Delete(table, key) => drop(rows.remove(&(table, key))),
                Write::Clear(table) => rows.retain(|(own, _), _| *own != table),
                Write::Require(table, key, value) if rows.get(&(table, key.clone())) == value.as_ref() => {}
                Write::RequireEmpty(table) if within(&rows, table, "").next().is_none() => {}
                Write::Require(..) | Write::RequireEmpty(_) => return Err(StorageError::Overtaken),
            }
        }
        self.rows.replace(rows);
        pause().await;
        Ok(())
    }
}

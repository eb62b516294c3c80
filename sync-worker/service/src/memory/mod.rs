//! The whole edge in one process, over SQLite in memory, for tests and simulations.

#![expect(clippy::unwrap_used, reason = "a failure here is a broken test")]

mod stations;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use rusqlite::types::Value as Stored;
use rusqlite::{Connection, params_from_iter};
use sha2::{Digest, Sha256};
use throughline_protocol::api::Refusal;

use crate::gateway::{self, Request, Response};
use crate::sql::{Row, Sql, Value};
use crate::{Host, Kind, Object, Result, Settings, live, push, secret};

impl Sql for Connection {
    fn query(&self, statement: &str, values: Vec<Value>) -> Result<Vec<Row>> {
        let values = values.into_iter().map(|value| match value {
            Value::Null => Stored::Null,
            Value::Number(number) => Stored::Integer(number as i64),
            Value::Text(text) => Stored::Text(text),
            Value::Blob(bytes) => Stored::Blob(bytes),
        });
        let value = |stored| match stored {
            Stored::Integer(number) => Value::Number(number as u64),
            Stored::Text(text) => Value::Text(text),
            Stored::Blob(bytes) => Value::Blob(bytes),
            _ => Value::Null,
        };
        let mut statement = self.prepare(statement).unwrap();
        let columns = statement.column_count();
        let row = |row: &rusqlite::Row| Ok(Row((0..columns).map(|column| value(row.get_unwrap(column))).collect()));
        Ok(statement.query_map(params_from_iter(values), row).unwrap().map(|row| row.unwrap()).collect())
    }
}

pub struct Edge {
    pub settings: Settings,
    pub databases: RefCell<BTreeMap<Object, Connection>>,
    pub now: Cell<u64>,
    /// The kind of each object that has been called, in order.
    pub calls: RefCell<Vec<Kind>>,
    /// Calls fail once this many more have been made.
    pub calls_left: Cell<u64>,
    /// Argon2id is slow by design, so it runs only when asked for.
    pub hashes_for_real: bool,
    /// Orders to this kind of object are obeyed, but their answers are lost.
    pub deaf_to: Cell<Option<Kind>>,
    /// What has been posted to push services, and the status that they answer with.
    pub pushes: RefCell<Vec<push::Post>>,
    pub push_status: Cell<u16>,
    draws: Cell<u64>,
    wires: RefCell<stations::Wires>,
}

impl Default for Edge {
    fn default() -> Edge {
        Edge {
            settings: Settings::read(|_| None),
            databases: RefCell::default(),
            now: Cell::new(1_800_000_000_000),
            calls: RefCell::default(),
            calls_left: Cell::new(u64::MAX),
            hashes_for_real: false,
            deaf_to: Cell::new(None),
            pushes: RefCell::default(),
            push_status: Cell::new(201),
            draws: Cell::new(0),
            wires: RefCell::default(),
        }
    }
}

impl Edge {
    pub async fn answer(&self, request: &Request) -> Response {
        gateway::answer(self, &self.settings, request).await
    }

    pub async fn post(&self, path: &str, token: &str, body: Vec<u8>) -> Response {
        let (method, path, authorization) = ("POST".to_owned(), path.to_owned(), format!("Bearer {token}"));
        self.answer(&Request { method, path, authorization, body, ..Request::default() }).await
    }

    fn transact<T>(&self, object: &Object, work: impl FnOnce(&dyn Sql) -> Result<T>) -> Result<T> {
        let mut databases = self.databases.borrow_mut();
        let database = databases.entry(object.clone()).or_insert_with(|| Connection::open_in_memory().unwrap());
        let transaction = database.transaction().unwrap();
        let answer = work(&*transaction)?;
        transaction.commit().unwrap();
        Ok(answer)
    }

    /// A copy of every account's database, as an operator's backup would hold.
    pub fn copy_accounts(&self) -> BTreeMap<Object, Connection> {
        let copy = |database: &Connection| {
            let mut copy = Connection::open_in_memory().unwrap();
            rusqlite::backup::Backup::new(database, &mut copy).unwrap().step(-1).unwrap();
            copy
        };
        let databases = self.databases.borrow();
        let accounts = databases.iter().filter(|(object, _)| object.kind == Kind::Account);
        accounts.map(|(object, database)| (object.clone(), copy(database))).collect()
    }
}

impl Host for Edge {
    async fn send(&self, object: &Object, order: String) -> Result<String> {
        self.calls_left.set(self.calls_left.get().checked_sub(1).ok_or(Refusal::ServerFault)?);
        self.calls.borrow_mut().push(object.kind);
        if object.kind == Kind::Hasher && !self.hashes_for_real {
            return Ok(format!("\"{}\"", secret::hash(&order)));
        }
        let answer = match object.kind {
            kind if kind.is_station() => Box::pin(live::obey(&stations::Place(self, object.clone()), &order)).await,
            kind => self.transact(object, |database| kind.obey(database, &order, self.now())),
        };
        if self.deaf_to.get() == Some(object.kind) { Err(Refusal::ServerFault) } else { answer }
    }

    async fn push(&self, post: push::Post) -> Option<u16> {
        self.pushes.borrow_mut().push(post);
        Some(self.push_status.get())
    }

    fn now(&self) -> u64 {
        self.now.get()
    }

    async fn sleep(&self, ms: u64) {
        self.now.set(self.now() + ms);
    }

    fn fill_random(&self, bytes: &mut [u8]) -> Result<()> {
        self.draws.set(self.draws.get() + 1);
        bytes.iter_mut().zip(Sha256::digest(self.draws.get().to_le_bytes())).for_each(|(byte, drawn)| *byte = drawn);
        Ok(())
    }
}

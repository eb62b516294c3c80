//! The edge's state, and the faults that a test can give it.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::task::Poll;

use rusqlite::types::Value as Stored;
use rusqlite::{Connection, params_from_iter};
use throughline_protocol::api::ApiError;

use crate::error::Result;
use crate::event::peer::Peer;
use crate::event::scratch::Scratch;
use crate::gateway::{self, Request, Response};
use crate::host::{Host, MachineStatus};
use crate::object::{Cleanup, Kind, Object};
use crate::settings::Settings;
use crate::sql::{Row, Sql, Value};
use crate::{objects, push};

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
        Ok(statement
            .query_map(params_from_iter(values), row)
            .unwrap()
            .map(|row| row.unwrap())
            .collect())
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
    /// Requests to this kind of object are handled, but their answers are lost.
    pub deaf_to: Cell<Option<Kind>>,
    /// What has been posted to push services, and what they answer.
    pub pushes: RefCell<Vec<push::Post>>,
    pub push_receipt: Cell<Option<push::Receipt>>,
    /// `None` is Cloudflare.
    pub machine: RefCell<Option<MachineStatus>>,
    /// What is hashed along with an address.
    pub secret: &'static str,
    /// Whether a call gives way before it is handled, as a real one does, and the most that have then been under way at once.
    pub has_latency: bool,
    pub most_calls_at_once: Cell<u64>,
    calls_under_way: Cell<u64>,
    /// Transactions of this kind of object fail.
    pub broken: Cell<Option<Kind>>,
    /// Each with its time.
    pub cleanups: RefCell<Vec<(u64, Object, Cleanup)>>,
    pub(super) alarms_set: Cell<u64>,
    pub(super) draws: Cell<u64>,
    pub(super) connections: RefCell<Connections>,
}

impl Default for Edge {
    fn default() -> Edge {
        Edge {
            settings: Settings::read(|_| None).unwrap(),
            databases: RefCell::default(),
            now: Cell::new(1_800_000_000_000),
            calls: RefCell::default(),
            calls_left: Cell::new(u64::MAX),
            hashes_for_real: false,
            deaf_to: Cell::new(None),
            pushes: RefCell::default(),
            push_receipt: Cell::new(Some(push::Receipt {
                status: 201,
                retry_after_s: None,
            })),
            machine: RefCell::new(Some(MachineStatus::default())),
            secret: "secret",
            has_latency: false,
            most_calls_at_once: Cell::new(0),
            calls_under_way: Cell::new(0),
            broken: Cell::new(None),
            cleanups: RefCell::default(),
            alarms_set: Cell::new(0),
            draws: Cell::new(0),
            connections: RefCell::default(),
        }
    }
}

impl Edge {
    pub async fn answer(&self, request: &Request) -> Response {
        gateway::answer(self, request).await
    }

    pub async fn post(&self, path: &str, token: &str, body: Vec<u8>) -> Response {
        let method = "POST".to_owned();
        let path = path.to_owned();
        let authorization = format!("Bearer {token}");
        self.answer(&Request {
            method,
            path,
            authorization,
            body,
            ..Request::default()
        })
        .await
    }

    pub(super) fn transact<T>(&self, object: &Object, work: impl FnOnce(&dyn Sql) -> Result<T>) -> Result<T> {
        if self.broken.get() == Some(object.kind) {
            return Err(ApiError::ServerFault);
        }
        let mut databases = self.databases.borrow_mut();
        let database = databases
            .entry(object.clone())
            .or_insert_with(|| Connection::open_in_memory().unwrap());
        let transaction = database.transaction().unwrap();
        let answer = work(&*transaction)?;
        transaction.commit().unwrap();
        Ok(answer)
    }

    pub(super) fn handle_request(&self, object: &Object, request: &str) -> Result<String> {
        let handled = self.transact(object, |database| {
            objects::handle_request(object.kind, database, request, self.now())
        })?;
        self.cleanups
            .borrow_mut()
            .extend(handled.cleanup.map(|cleanup| (self.now(), object.clone(), cleanup)));
        Ok(handled.answer)
    }

    pub(super) async fn travel(&self) {
        self.calls_under_way.update(|calls| calls + 1);
        self.most_calls_at_once
            .update(|most| most.max(self.calls_under_way.get()));
        let mut has_waited = false;
        std::future::poll_fn(|context| {
            context.waker().wake_by_ref();
            if std::mem::replace(&mut has_waited, true) {
                Poll::Ready(())
            } else {
                Poll::Pending
            }
        })
        .await;
        self.calls_under_way.update(|calls| calls - 1);
    }

    /// Rows inserted, changed or deleted, and alarms set. Cloudflare bills for these, and for index entries besides.
    pub fn rows_written(&self) -> u64 {
        self.databases
            .borrow()
            .values()
            .map(Connection::total_changes)
            .sum::<u64>()
            + self.alarms_set.get()
    }

    /// A copy of every account's database, as an operator's backup would hold.
    pub fn copy_accounts(&self) -> BTreeMap<Object, Connection> {
        let copy = |database: &Connection| {
            let mut copy = Connection::open_in_memory().unwrap();
            rusqlite::backup::Backup::new(database, &mut copy)
                .unwrap()
                .step(-1)
                .unwrap();
            copy
        };
        let databases = self.databases.borrow();
        let accounts = databases.iter().filter(|(object, _)| object.kind == Kind::Account);
        accounts
            .map(|(object, database)| (object.clone(), copy(database)))
            .collect()
    }
}

#[derive(Default)]
pub(super) struct Connections {
    /// The open sockets, by id.
    pub open: BTreeMap<String, (Object, Option<Peer>)>,
    /// What each has been sent, and has not yet read.
    pub unread: BTreeMap<String, Vec<String>>,
    pub alarms: BTreeMap<Object, u64>,
    pub started: BTreeSet<Object>,
    pub scratches: BTreeMap<Object, Rc<Scratch>>,
}

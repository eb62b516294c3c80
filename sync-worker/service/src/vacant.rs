//! Answers for objects that do not exist.
//!
//! Anyone can make up a token or a code, and on one machine merely calling its object would leave a file. So an order for an
//! object with no file is first tried on an empty database, and reaches the object only if it has something to write.

use std::cell::Cell;

use throughline_protocol::api::Refusal;

use crate::sql::{Row, Sql, Value};
use crate::{Host, Kind, Object, Result, live};

#[derive(Default)]
struct EmptyDatabase {
    was_written: Cell<bool>,
}

impl Sql for EmptyDatabase {
    fn query(&self, statement: &str, _: Vec<Value>) -> Result<Vec<Row>> {
        if statement.starts_with("SELECT") {
            return Ok(Vec::new());
        }
        self.was_written.set(true);
        Err(Refusal::ServerFault)
    }
}

/// Whether what a client sends decides which object of this kind is called.
fn is_named_by_clients(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::Account | Kind::Inbox | Kind::Match | Kind::Tournament | Kind::Directory | Kind::Roster
    )
}

/// `None` if the order has to go to the object itself.
pub(crate) async fn answer(host: &impl Host, object: &Object, order: &str) -> Result<Option<String>> {
    if !is_named_by_clients(object.kind) || !host.lacks_file(object).await? {
        return Ok(None);
    }
    let database = EmptyDatabase::default();
    let answer = if object.kind.is_station() {
        live::obey_without_sockets(host, object.kind, &database, order)
    } else {
        object
            .kind
            .obey(&database, order, host.now())
            .map(|obeyed| obeyed.answer)
    };
    if database.was_written.get() {
        Ok(None)
    } else {
        answer.map(Some)
    }
}

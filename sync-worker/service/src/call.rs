//! Sending a request to an object.
//!
//! Anyone can make up a token or a code, and on one machine merely calling its object would leave a file. So a request for an
//! object with no file is first tried on an empty database, and reaches the object only if it has something to write.

use std::cell::Cell;

use serde::de::DeserializeOwned;
use throughline_protocol::api::ApiError;
use throughline_protocol::ids::ModeKey;

use crate::error::Result;
use crate::event::Event;
use crate::event::context::EventContext;
use crate::event::peer::NoSockets;
use crate::host::Host;
use crate::json::read;
use crate::object::{Kind, Object};
use crate::objects;
use crate::requests::ladder::{LadderAction, ladder_request};
use crate::sql::{Row, Sql, Value};
use crate::stub::{Request, Stub};

pub(crate) async fn ask<T: DeserializeOwned, R: Request>(host: &impl Host, to: Stub<R>, request: &R) -> Result<T> {
    read(&send(host, &to.object, request.encode()?).await?)
}

pub(crate) async fn ask_ladder<T: DeserializeOwned>(
    host: &impl Host,
    mode: &ModeKey,
    action: LadderAction,
) -> Result<T> {
    let (to, request) = ladder_request(host.settings(), mode, action);
    ask(host, to, &request).await
}

/// With the request and its answer as JSON.
pub(crate) async fn send(host: &impl Host, object: &Object, request: String) -> Result<String> {
    match answer_if_vacant(host, object, &request).await? {
        Some(answer) => Ok(answer),
        None => host.send(object, request).await,
    }
}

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
        Err(ApiError::ServerFault)
    }
}

/// Whether what a client sends decides which object of this kind is called.
fn is_named_by_clients(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::Account | Kind::Inbox | Kind::Match | Kind::Tournament | Kind::Directory | Kind::Roster
    )
}

/// `None` if the request has to go to the object itself.
async fn answer_if_vacant(host: &impl Host, object: &Object, request: &str) -> Result<Option<String>> {
    if !is_named_by_clients(object.kind) || !host.lacks_file(object).await? {
        return Ok(None);
    }
    let database = EmptyDatabase::default();
    let answer = if object.kind.is_live() {
        let mut cx = EventContext::new(&database, &NoSockets, host.settings(), host.now(), true, 0);
        objects::handle_event(object.kind, &mut cx, Event::Request(request.to_owned()))
    } else {
        objects::handle_request(object.kind, &database, request, host.now()).map(|handled| handled.answer)
    };
    if database.was_written.get() {
        Ok(None)
    } else {
        answer.map(Some)
    }
}

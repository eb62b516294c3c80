//! The Durable Objects, a module each. None imports another: they send each other requests.

mod account;
mod bulletin;
mod directory;
mod gallery;
mod game_match;
pub(crate) mod hasher;
mod inbox;
mod ladder;
mod lobby;
mod office;
mod queue;
mod referee;
mod roster;
mod tally;
pub(crate) mod thinker;
mod throttle;
mod tournament;

use throughline_protocol::api::ApiError;

use crate::error::Result;
use crate::event::Event;
use crate::event::context::EventContext;
use crate::json::read;
use crate::object::{Handled, Kind};
use crate::requests::players::{AccountChange, AccountNews};
use crate::sql::Sql;
use crate::stub::Request;

/// For an object that is not live. The request and its answer are JSON. The caller must undo its writes if it fails.
pub fn handle_request(kind: Kind, database: &dyn Sql, request: &str, now: u64) -> Result<Handled> {
    match kind {
        Kind::Account => account::handle_request(database, read(request)?, now),
        Kind::Directory => directory::handle_request(database, read(request)?, now),
        Kind::Ladder => ladder::handle_request(database, read(request)?, now),
        Kind::Gallery => gallery::handle_request(database, read(request)?, now),
        Kind::Roster => roster::handle_request(database, read(request)?, now),
        Kind::Throttle => throttle::handle_request(database, read(request)?, now).map(Handled::from),
        Kind::Tally => tally::handle_request(database, read(request)?, now).map(Handled::from),
        Kind::Hasher => hasher::handle_request(read(request)?).map(Handled::from),
        Kind::Thinker => thinker::handle_request(read(request)?).map(Handled::from),
        Kind::Queue
        | Kind::Match
        | Kind::Inbox
        | Kind::Tournament
        | Kind::Referee
        | Kind::Office
        | Kind::Lobby
        | Kind::Bulletin => Err(ApiError::ServerFault),
    }
}

/// For a live one.
pub(crate) fn handle_event(kind: Kind, cx: &mut EventContext, event: Event<String>) -> Result<String> {
    match kind {
        Kind::Match => handle_typed(game_match::handle_event, cx, event),
        Kind::Queue => handle_typed(queue::handle_event, cx, event),
        Kind::Inbox => handle_typed(inbox::handle_event, cx, event),
        Kind::Tournament => handle_typed(tournament::handle_event, cx, event),
        Kind::Referee => handle_typed(referee::handle_event, cx, event),
        Kind::Lobby => handle_typed(lobby::handle_event, cx, event),
        Kind::Bulletin => handle_typed(bulletin::handle_event, cx, event),
        Kind::Office => handle_typed(office::handle_event, cx, event),
        Kind::Account
        | Kind::Directory
        | Kind::Ladder
        | Kind::Gallery
        | Kind::Roster
        | Kind::Throttle
        | Kind::Tally
        | Kind::Hasher
        | Kind::Thinker => Err(ApiError::ServerFault),
    }
}

fn handle_typed<R: Request>(
    handle: fn(&mut EventContext, Event<R>) -> Result<String>,
    cx: &mut EventContext,
    event: Event<String>,
) -> Result<String> {
    let event = event.decode()?;
    if let Event::Account(AccountNews::Amend {
        amendment: AccountChange::Gone,
        ..
    }) = event
    {
        cx.scrub();
    }
    handle(cx, event)
}

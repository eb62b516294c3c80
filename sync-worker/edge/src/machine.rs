//! A self-hosted server's own process and data folder, as the worker reaches them. On Cloudflare there are neither.

use throughline_service::{Cleanup, Kind};
use worker::{Env, Error, Fetcher, Method, RequestInit, Result, State};

/// An object's binding, and its folder in the data. Both are in `workerd.capnp`.
pub fn names(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Account => ("ACCOUNTS", "accounts"),
        Kind::Directory => ("DIRECTORY", "directory"),
        Kind::Throttle => ("THROTTLE", "throttle"),
        Kind::Hasher => ("HASHERS", "hashers"),
        Kind::Queue => ("QUEUES", "queues"),
        Kind::Match => ("MATCHES", "matches"),
        Kind::Ladder => ("LADDERS", "ladders"),
        Kind::Gallery => ("GALLERIES", "galleries"),
        Kind::Thinker => ("THINKERS", "thinkers"),
        Kind::Inbox => ("INBOXES", "inboxes"),
        Kind::Roster => ("ROSTER", "roster"),
        Kind::Tournament => ("TOURNAMENTS", "tournaments"),
        Kind::Referee => ("REFEREES", "referees"),
        Kind::Office => ("OFFICE", "office"),
        Kind::Tally => ("TALLY", "tally"),
        Kind::Lobby => ("LOBBIES", "lobbies"),
        Kind::Bulletin => ("BULLETIN", "bulletin"),
    }
}

#[derive(Clone)]
pub struct Machine {
    host: Fetcher,
    data: Fetcher,
}

impl Machine {
    pub fn of(env: &Env) -> Option<Machine> {
        Some(Machine {
            host: env.service("HOST").ok()?,
            data: env.service("DATA").ok()?,
        })
    }

    /// `hosting.js` has the paths.
    pub async fn ask(&self, path: &str, body: String) -> Result<String> {
        let mut options = RequestInit::new();
        options.with_method(Method::Post).with_body(Some(body.into()));
        let mut answer = self.host.fetch(format!("http://host/{path}"), Some(options)).await?;
        let text = answer.text().await?;
        if answer.status_code() == 200 {
            Ok(text)
        } else {
            Err(Error::RustError(text))
        }
    }

    pub async fn has_file(&self, kind: Kind, id: &str) -> Result<bool> {
        let mut options = RequestInit::new();
        options.with_method(Method::Head);
        match self
            .data
            .fetch(format!("http://data/{}/{id}.sqlite", names(kind).1), Some(options))
            .await?
            .status_code()
        {
            200 => Ok(true),
            404 => Ok(false),
            status => Err(Error::RustError(format!("the data folder answered {status}"))),
        }
    }
}

/// Takes what an object has deleted off the disk. Cloudflare's files are its own affair, once the object has been emptied.
pub async fn clean_up(kind: Kind, state: &State, env: &Env, cleanup: Cleanup) -> Result<()> {
    if cleanup == Cleanup::Erase {
        state.storage().delete_all().await?;
    }
    let Some(machine) = Machine::of(env) else { return Ok(()) };
    let request = if cleanup == Cleanup::Erase { "erase" } else { "scrub" };
    let path = format!("{request}/{}/{}", names(kind).1, state.id());
    // The object stands still while another process rewrites its file. An error that left this block would reset it.
    state
        .block_concurrency_while(async move { Ok(machine.ask(&path, String::new()).await) })
        .await?
        .map(drop)
}

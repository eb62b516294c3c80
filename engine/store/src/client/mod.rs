//! Answers the page's requests. The store is locked only between network calls, so a slow server delays no save.

mod commands;
mod label;
mod online;
mod sync;

use std::cell::{Cell, RefCell};

use futures::lock::Mutex;
use throughline_library::Answer;
use throughline_protocol::account::ClientError;
use throughline_protocol::api::{self, ApiError, Call};
use throughline_protocol::store::{Page, Reply, Request, StorageError};
use throughline_protocol::wire;

use crate::identity::{Identity, Member};
use crate::{Storage, Store};
pub use label::device_label;

/// What the client needs from the world outside the disk.
#[expect(
    async_fn_in_trait,
    reason = "every caller runs on one thread, so the futures need not be Send"
)]
pub trait Network {
    /// The answer's status and body, or `None` if none came.
    async fn post(&self, path: &str, token: Option<&str>, body: Vec<u8>) -> Option<(u16, Vec<u8>)>;

    /// The bytes of a file that the player chose.
    async fn read_file(&self, url: &str) -> Option<String>;

    /// Milliseconds since 1970, by a clock that may be wrong.
    fn now(&self) -> u64;

    /// What this device is called in the account's list.
    fn device_label(&self) -> String;

    /// The site's address, ending in a slash.
    fn site(&self) -> String;

    /// The server's address, likewise. `None` if it cannot be found out.
    async fn server(&self) -> Option<String> {
        Some(self.site())
    }
}

pub struct Client<S, N> {
    store: Mutex<Store<S>>,
    network: N,
    tell_page: Box<dyn Fn(Reply)>,
    listed_games: Cell<usize>,
    page: RefCell<Page>,
}

impl<S: Storage, N: Network> Client<S, N> {
    pub fn new(store: Store<S>, network: N, tell_page: impl Fn(Reply) + 'static) -> Client<S, N> {
        Client {
            store: Mutex::new(store),
            network,
            tell_page: Box::new(tell_page),
            listed_games: Cell::new(0),
            page: RefCell::default(),
        }
    }

    /// A request that [waits for the network](Request::is_slow) may run beside others. The rest must run in order.
    pub async fn answer(&self, request: Request) {
        if let Err(failure) = self.try_answer(request).await {
            (self.tell_page)(Reply::Failed(failure));
        }
    }

    async fn try_answer(&self, request: Request) -> Result<(), StorageError> {
        match request {
            Request::Overview { games } => {
                self.listed_games.set(games);
                self.send_overview().await?;
            }
            Request::Turn(page) => {
                self.page.replace(page.clone());
                let (games, matching) = self.store.lock().await.list(&page, self.listed_games.get());
                (self.tell_page)(Reply::Listed { games, matching });
            }
            Request::Save(entries) => {
                self.store.lock().await.save(&entries).await?;
                (self.tell_page)(Reply::Saved(entries.iter().map(|entry| entry.id()).collect()));
                self.send_overview().await?;
            }
            Request::ReadRows => (self.tell_page)(Reply::Rows(self.store.lock().await.rows().await?)),
            Request::WriteRow { id, text, era } => self.store.lock().await.write_row(id, text, era).await?,
            Request::Sync { is_poll } => {
                let result = if is_poll { self.poll().await } else { self.sync().await };
                let shown = if result == Ok(false) {
                    Ok(())
                } else {
                    self.send_overview().await
                };
                (self.tell_page)(Reply::Synced(result));
                shown?;
            }
            Request::Describe => (self.tell_page)(Reply::Described(self.call_as_member(&api::Describe {}).await)),
            Request::Call { path, body, enrols } => {
                (self.tell_page)(Reply::Called(
                    format!("{path} {body}"),
                    self.relay(&path, &body, enrols).await,
                ));
            }
            Request::Ticket { enrols } => (self.tell_page)(Reply::Called(String::new(), self.ticket(enrols).await)),
            Request::Library(id, query) => self.ask_library(id, &query).await?,
            Request::Account(command) => {
                let result = self.carry_out(command).await;
                let shown = self.send_overview().await;
                (self.tell_page)(Reply::Account(result));
                shown?;
            }
        }
        Ok(())
    }

    /// A failure is the answer, and the screen that asked tells of it.
    async fn ask_library(&self, id: u32, query: &[u8]) -> Result<(), StorageError> {
        let answer = match wire::decode(query) {
            Some(query) => self
                .store
                .lock()
                .await
                .ask_library(query)
                .await
                .unwrap_or(Answer::Failed),
            None => Answer::Failed,
        };
        (self.tell_page)(Reply::Library(id, wire::encode(&answer)));
        if answer == Answer::Imported {
            (self.tell_page)(Reply::Saved(Vec::new()));
            self.send_overview().await?;
        }
        Ok(())
    }

    async fn send_overview(&self) -> Result<(), StorageError> {
        let page = self.page.borrow().clone();
        let overview = self
            .store
            .lock()
            .await
            .overview_at(&page, self.listed_games.get())
            .await?;
        (self.tell_page)(Reply::Overview(overview.into()));
        Ok(())
    }

    async fn identity(&self) -> Result<Identity, StorageError> {
        Identity::read(self.store.lock().await.storage()).await
    }

    async fn set_member(&self, identity: &Identity, member: Option<Member>) -> Result<(), StorageError> {
        self.store.lock().await.set_member(identity, member).await
    }

    async fn call<C: Call>(&self, token: Option<&str>, call: &C) -> Result<C::Answer, ClientError> {
        let body = serde_json::to_vec(call).expect("a call is plain data");
        serde_json::from_slice(&self.post(C::PATH, token, body).await?).map_err(|_| ClientError::BadAnswer)
    }

    async fn post(&self, path: &str, token: Option<&str>, body: Vec<u8>) -> Result<Vec<u8>, ClientError> {
        match self.network.post(path, token, body).await.ok_or(ClientError::Offline)? {
            (200, answer) => Ok(answer),
            (_, error) => Err(serde_json::from_slice(&error).map_or(ClientError::BadAnswer, ClientError::Refused)),
        }
    }

    /// A refused token is forgotten. The progress stays, and a named account's stays that account's.
    async fn call_as<C: Call>(&self, identity: &Identity, call: &C) -> Result<C::Answer, ClientError> {
        const SIGNED_OUT: ClientError = ClientError::Refused(ApiError::SignedOut);
        let answer = self.call(Some(identity.token().ok_or(SIGNED_OUT)?), call).await;
        if matches!(answer, Err(SIGNED_OUT)) {
            self.set_member(
                identity,
                identity.member.clone().map(|member| Member { token: None, ..member }),
            )
            .await?;
        }
        answer
    }

    async fn call_as_member<C: Call>(&self, call: &C) -> Result<C::Answer, ClientError> {
        self.call_as(&self.identity().await?, call).await
    }
}

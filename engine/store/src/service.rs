//! Answers the page's requests.

use throughline_protocol::store::{Failure, Reply, Request};

use crate::{Storage, Store, Table, Write};

pub struct Service<S> {
    store: Store<S>,
    listed_games: usize,
}

impl<S: Storage> Service<S> {
    pub fn new(store: Store<S>) -> Service<S> {
        Service { store, listed_games: 0 }
    }

    pub async fn answer(&mut self, request: Request) -> Vec<Reply> {
        self.try_answer(request).await.unwrap_or_else(|failure| vec![Reply::Failed(failure)])
    }

    async fn try_answer(&mut self, request: Request) -> Result<Vec<Reply>, Failure> {
        Ok(match request {
            Request::Overview { games } => {
                self.listed_games = games;
                vec![self.overview().await?]
            }
            Request::Save(entries) => {
                self.store.save(&entries).await?;
                vec![Reply::Saved(entries.iter().map(|entry| entry.id()).collect()), self.overview().await?]
            }
            Request::ReadRows => {
                let rows = self.store.storage().scan(Table::Rows, "").await?.into_iter();
                vec![Reply::Rows(rows.map(|(id, bytes)| (id, String::from_utf8_lossy(&bytes).into_owned())).collect())]
            }
            Request::WriteRow { id, text } => {
                let write = Write { table: Table::Rows, key: id, value: text.map(String::into_bytes) };
                self.store.storage().commit(vec![write]).await?;
                Vec::new()
            }
        })
    }

    async fn overview(&mut self) -> Result<Reply, Failure> {
        self.store.overview(self.listed_games).await.map(Reply::Overview)
    }
}

//! What online play needs of the store, which holds the account's token.

use throughline_protocol::account::ClientError;
use throughline_protocol::api::{Call, CountPlayers, Tell};
use throughline_protocol::store::Ticket;

use super::{Client, Network};
use crate::Storage;

impl<S: Storage, N: Network> Client<S, N> {
    async fn token(&self, enrols: bool) -> Result<Option<String>, ClientError> {
        if enrols && self.identity().await?.token().is_none() {
            self.with_account().await?;
            self.send_overview().await?;
        }
        Ok(self.identity().await?.token().map(str::to_owned))
    }

    /// Telemetry and Home's head count go without the token, so that they are nobody's.
    pub(super) async fn relay(&self, path: &str, body: &str, enrols: bool) -> Result<String, ClientError> {
        let token = if [Tell::PATH, CountPlayers::PATH].contains(&path) {
            None
        } else {
            self.token(enrols).await?
        };
        let answer = self.post(path, token.as_deref(), body.into()).await?;
        String::from_utf8(answer).map_err(|_| ClientError::BadAnswer)
    }

    pub(super) async fn ticket(&self, enrols: bool) -> Result<String, ClientError> {
        let server = self.network.server().await.ok_or(ClientError::Offline)?;
        let ticket = Ticket {
            server,
            site: self.network.site(),
            token: self.token(enrols).await?,
            enrols,
        };
        Ok(serde_json::to_string(&ticket).expect("a ticket is plain data"))
    }
}

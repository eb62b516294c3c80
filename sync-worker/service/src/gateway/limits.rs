//! How often, and how much: attempts, guesses, uploads and the disk.

use throughline_protocol::api::ApiError;
use throughline_protocol::ids::AccountId;

use super::context::Gateway;
use crate::error::Result;
use crate::gateway::context::Request;
use crate::host::Host;
use crate::requests::throttle::{Rate, ThrottleRequest};
use crate::stub::Stub;
use crate::{client_address, secret};

pub(super) const GUESSES_FROM_AN_ADDRESS: Rate = Rate {
    attempts: 30,
    minutes: 15,
};
pub(super) const GUESSES_AT_A_TARGET: Rate = Rate {
    attempts: 10,
    minutes: 15,
};
/// A household or a school shares an address.
const ACCOUNTS_UPLOADING_AT_AN_ADDRESS: u64 = 2;
/// Uploads are charged in steps of this size, so that one game seldom costs a write.
const UPLOAD_STEP_BYTES: u64 = 64_000;

impl<H: Host> Gateway<'_, H> {
    /// What the throttle knows this client by, for one kind of attempt. There are few enough addresses to try them all
    /// against a plain hash, so this one is keyed.
    pub(super) fn client(&self, attempt: &str) -> Result<String> {
        let Request {
            peer, forwarded_for, ..
        } = self.request;
        let address = client_address::client(peer, forwarded_for, &self.settings.trusted_proxies);
        self.host.keyed_hash(&format!("{attempt} from {address}"))
    }

    /// The throttle holds hashes, so it keeps no names in the clear.
    async fn throttle<T: serde::de::DeserializeOwned>(
        &self,
        key: &str,
        request: impl FnOnce(String) -> ThrottleRequest,
    ) -> Result<T> {
        self.ask(Stub::shard(key), &request(secret::hash(key))).await
    }

    pub(super) async fn count(&self, key: &str, rate: Rate) -> Result<()> {
        self.throttle(key, |hash| ThrottleRequest::Count(hash, rate)).await
    }

    pub(super) async fn has_counted(&self, key: &str) -> Result<bool> {
        self.throttle(key, ThrottleRequest::Knows).await
    }

    /// Runs an attempt that could be a guess. It counts against each limit unless it succeeds.
    pub(super) async fn guess<T>(
        &self,
        limits: &[(String, Rate)],
        attempt: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        for (key, rate) in limits {
            self.count(key, *rate).await?;
        }
        let success = attempt.await?;
        for (key, _) in limits {
            // The attempt has taken effect, and must be reported even if this fails.
            let _: Result<()> = self.throttle(key, ThrottleRequest::Forgive).await;
        }
        Ok(success)
    }

    /// The charge is rounded up or down at random, in the proportion that makes it right on average.
    pub(super) async fn charge_upload(&self, account: &AccountId, bytes: u64) -> Result<()> {
        let mut random = [0; 8];
        self.host.fill_random(&mut random)?;
        let charged = (bytes + u64::from_le_bytes(random) % UPLOAD_STEP_BYTES) / UPLOAD_STEP_BYTES * UPLOAD_STEP_BYTES;
        for (key, allowance) in [
            (format!("uploads of {account}"), self.settings.upload_bytes),
            (
                self.client("uploads")?,
                ACCOUNTS_UPLOADING_AT_AN_ADDRESS * self.settings.upload_bytes,
            ),
        ] {
            self.throttle::<()>(&key, |key| ThrottleRequest::Spend {
                key,
                allowance,
                needed: bytes,
                charged,
            })
            .await?;
        }
        Ok(())
    }

    /// Comes before anything that stores new data for good.
    pub(super) async fn check_disk(&self) -> Result<()> {
        let status = self.host.machine_status().await?;
        if status.is_some_and(|status| status.is_disk_full) {
            Err(ApiError::ServerFull)
        } else {
            Ok(())
        }
    }
}

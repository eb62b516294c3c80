//! Health, and the counts behind it.

use serde_json::{Value, json};
use throughline_protocol::api::{self, ApiError, Done};
use throughline_protocol::ids::AccountId;
use throughline_protocol::telemetry::{MAX_COUNT, MAX_CRASHES, is_countable, is_crash_place};

use super::context::Gateway;
use crate::error::Result;
use crate::host::Host;
use crate::json::write;
use crate::requests::tally::TallyRequest;
use crate::requests::throttle::Rate;
use crate::stub::Stub;

const BATCHES: Rate = Rate {
    attempts: 300,
    minutes: 15,
};

impl<H: Host> Gateway<'_, H> {
    /// Gives the status and the body. It reads an object, so it fails if storage does.
    pub(super) async fn health(&self) -> Result<(u16, String)> {
        let counters: Value = self.ask(Stub::sole(), &TallyRequest::Counters).await?;
        let Some(machine) = self.host.machine_status().await? else {
            return Ok((
                200,
                write(&json!({ "ok": true, "api": api::VERSION, "counters": counters }))?,
            ));
        };
        let checks = [
            ("disk_full", machine.is_disk_full),
            ("backup_failed", machine.has_backup_failed),
        ];
        let problems = Vec::from_iter(
            checks
                .into_iter()
                .filter(|&(_, is_so)| is_so)
                .map(|(problem, _)| problem),
        );
        let health = json!({
            "ok": problems.is_empty(),
            "api": api::VERSION,
            "counters": counters,
            "free_bytes": machine.free_bytes,
            "last_backup_at": machine.last_backup_at,
            "problems": problems,
        });
        Ok((if problems.is_empty() { 200 } else { 503 }, write(&health)?))
    }

    /// A count is not worth failing a sign-up for.
    pub(super) async fn count_account(&self, account: &AccountId) {
        let _: Result<()> = self.ask(Stub::sole(), &TallyRequest::once("accounts", account)).await;
    }

    pub(super) async fn record_usage(&self, batch: api::Tell) -> Result<Done> {
        let is_sound = batch
            .counts
            .iter()
            .all(|(name, &count)| is_countable(name) && count <= MAX_COUNT)
            && batch.crashes.len() <= MAX_CRASHES
            && batch.crashes.iter().all(|place| is_crash_place(place));
        if !is_sound {
            return Err(ApiError::BadRequest);
        }
        self.count(&self.client("telemetry")?, BATCHES).await?;
        self.ask(Stub::sole(), &TallyRequest::Add(batch))
            .await
            .map(|()| Done {})
    }
}

//! Health, and the counts behind it.

use serde_json::{Value, json};
use throughline_protocol::api::{self, Done, Refusal};
use throughline_protocol::telemetry::{MAX_COUNT, MAX_CRASHES, is_countable, is_crash_place};

use super::Gateway;
use crate::throttle::Rate;
use crate::{Host, Kind, Object, Result, tally};

const BATCHES: Rate = Rate { attempts: 300, minutes: 15 };

impl<H: Host> Gateway<'_, H> {
    /// It reads an object, so it fails if storage does.
    pub(super) async fn health(&self) -> Result<Value> {
        let counters: Value = self.ask(Object::sole(Kind::Tally), &tally::Order::Counters).await?;
        Ok(json!({ "ok": true, "api": api::VERSION, "counters": counters }))
    }

    /// A count is not worth failing a sign-up for.
    pub(super) async fn count_account(&self, account: &str) {
        let _: Result<()> = self.ask(Object::sole(Kind::Tally), &tally::Order::once("accounts", account)).await;
    }

    pub(super) async fn hear_usage(&self, batch: api::Tell) -> Result<Done> {
        let is_sound = batch.counts.iter().all(|(name, &count)| is_countable(name) && count <= MAX_COUNT)
            && batch.crashes.len() <= MAX_CRASHES
            && batch.crashes.iter().all(|place| is_crash_place(place));
        if !is_sound {
            return Err(Refusal::BadRequest);
        }
        self.count(&self.client("telemetry"), BATCHES).await?;
        self.ask(Object::sole(Kind::Tally), &tally::Order::Add(batch)).await.map(|()| Done {})
    }
}

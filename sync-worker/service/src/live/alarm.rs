//! An object's one alarm. Setting it replaces the one before, and the platform drops one whose handler keeps failing.

use super::platform::LiveObject;
use crate::error::Result;
use crate::host::Host;

/// After a tick that failed, or that never finished.
const RETRY_MS: u64 = 10_000;
/// An alarm that is this late has been given up on.
const ABANDONED_MS: u64 = 60_000;

/// An earlier alarm stands. It is read each time, since an object that has just been started does not know of it.
pub(super) async fn set_no_later_than(instance: &impl LiveObject, time: u64) -> Result<()> {
    match instance.alarm().await? {
        Some(set) if set + ABANDONED_MS < instance.host().now() => instance.set_alarm(Some(set)).await,
        Some(set) if set <= time => Ok(()),
        _ => instance.set_alarm(Some(time)).await,
    }
}

pub(super) async fn retry_soon(instance: &impl LiveObject) -> Result<()> {
    instance.set_alarm(Some(instance.host().now() + RETRY_MS)).await
}

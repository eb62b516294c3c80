//! When to sync. Background Sync is one browser's alone, so the page does it: on launch, after a save, on coming
//! online or into view, and once a minute while it is in view.

use throughline_protocol::account::ClientError;
use throughline_protocol::api::ApiError;
use throughline_protocol::store::Request;

use crate::{Effect, Step};

const POLL_MS: u64 = 60_000;
const FIRST_RETRY_MS: u64 = 2_000;
const LONGEST_RETRY_MS: u64 = 300_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SyncKind {
    /// Only time has passed.
    Poll,
    Full,
}

#[derive(Default)]
pub struct SyncSchedule {
    running: Option<SyncKind>,
    /// Changes moved so far, and about how many are left.
    pub progress: Option<(u64, u64)>,
    pub error: Option<ClientError>,
    failures: u32,
    /// When the next one starts, by the steady clock.
    due: u64,
    /// Whether there is a reason to sync, beyond time having passed.
    is_wanted: bool,
    has_synced: bool,
}

impl SyncSchedule {
    pub fn is_syncing(&self) -> bool {
        self.running == Some(SyncKind::Full) || self.progress.is_some()
    }

    /// Whether this page has yet heard from the server that all is well.
    pub fn is_confirmed(&self) -> bool {
        self.has_synced && self.error.is_none()
    }

    /// Something was saved. This does not cut a backoff short.
    pub fn want(&mut self) {
        self.is_wanted = true;
    }

    /// The player asked, or there is reason to think that the trouble has passed.
    pub fn want_now(&mut self) {
        self.is_wanted = true;
        self.due = 0;
    }

    pub fn after_command(&mut self) {
        self.progress = None;
        self.error = None;
        self.failures = 0;
        self.want_now();
    }

    pub fn finished(&mut self, error: Option<ClientError>, step: &mut Step) {
        self.running = None;
        self.progress = None;
        self.error = error;
        self.has_synced |= error.is_none();
        self.failures = if error.is_some() { self.failures + 1 } else { 0 };
        let retry = (FIRST_RETRY_MS << self.failures.min(10).saturating_sub(1)).min(LONGEST_RETRY_MS);
        // Spread out, so that devices that lost the server together do not all come back together.
        let retry = retry / 2 + u64::from(step.rng.below(retry as u32 / 2));
        self.due = step.now.steady
            + match error {
                None => POLL_MS,
                Some(ClientError::Refused(ApiError::Throttled { retry_after_s })) => {
                    retry_after_s.saturating_mul(1_000)
                }
                Some(_) => retry,
            };
    }

    /// The server is taking a large upload a part at a time, and has said when to send the next.
    pub fn is_paced(&self) -> bool {
        matches!(self.error, Some(ClientError::Refused(ApiError::Throttled { .. })))
    }

    pub fn tick(&mut self, is_visible: bool, step: &mut Step) {
        let is_urgent = self.is_wanted || self.failures > 0 || !self.has_synced;
        if self.running.is_some() || !(is_visible || is_urgent) {
            return;
        }
        if step.now.steady >= self.due || (self.is_wanted && self.failures == 0) {
            self.running = Some(if is_urgent { SyncKind::Full } else { SyncKind::Poll });
            self.is_wanted = false;
            step.emit(Effect::Store(Request::Sync { is_poll: !is_urgent }));
        } else {
            step.wake_at(self.due);
        }
    }
}

//! How safe the player's progress is: in sync with their account, and protected by the browser.

mod persistence;
mod schedule;

pub use persistence::Persistence;
pub use schedule::SyncSchedule;

#[derive(Default)]
pub struct AccountStatus {
    pub schedule: SyncSchedule,
    pub persistence: Persistence,
    /// Whether a command, such as a sign-in, is under way. Only one runs at a time, and no sync beside it.
    pub is_busy: bool,
}

//! What the service needs from the platform.

use serde::Deserialize;

use crate::error::Result;
use crate::object::Object;
use crate::push::types::{Post, Receipt};
use crate::settings::Settings;

/// How a self-hosted server's disk and backups stand.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct MachineStatus {
    pub free_bytes: u64,
    /// Only the reserve is left.
    pub is_disk_full: bool,
    pub last_backup_at: Option<u64>,
    pub has_backup_failed: bool,
}

#[expect(
    async_fn_in_trait,
    reason = "workers run on one thread, so the futures need not be Send"
)]
pub trait Host {
    fn settings(&self) -> &Settings;

    /// Has the object handle the request, in one transaction. On one machine, this makes its file if it has none.
    async fn send(&self, object: &Object, request: String) -> Result<String>;

    /// Whether calling the object would make a file for it. On Cloudflare, where only a write stores anything, it never would.
    async fn lacks_file(&self, object: &Object) -> Result<bool>;

    /// `None` on Cloudflare.
    async fn machine_status(&self) -> Result<Option<MachineStatus>>;

    /// A hash under a secret that is in none of the data.
    fn keyed_hash(&self, text: &str) -> Result<String>;

    /// Posts to a push service, following no redirect. `None` if no answer came in time.
    async fn push(&self, post: Post) -> Option<Receipt>;

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    async fn sleep(&self, ms: u64);

    /// Fills the buffer from a secure generator.
    fn fill_random(&self, bytes: &mut [u8]) -> Result<()>;
}

//! What a live object needs from the platform.

use std::rc::Rc;

use crate::error::Result;
use crate::event::peer::Sockets;
use crate::event::scratch::Scratch;
use crate::host::Host;
use crate::object::{Cleanup, Kind};
use crate::sql::Sql;

#[expect(
    async_fn_in_trait,
    reason = "workers run on one thread, so the futures need not be Send"
)]
pub trait LiveObject: Sockets {
    fn kind(&self) -> Kind;

    fn host(&self) -> &impl Host;

    /// Undoes the work's writes if it fails.
    fn transact(&self, work: &mut dyn FnMut(&dyn Sql) -> Result<()>) -> Result<()>;

    /// True the first time that it is asked after the object has been started, or started again.
    fn take_is_fresh(&self) -> bool;

    fn scratch(&self) -> Rc<Scratch>;

    /// When [`tick`](super::tick) is to be called. During a tick, `None` until it has been set again.
    async fn alarm(&self) -> Result<Option<u64>>;

    /// Replaces the alarm, or with `None` cancels it.
    async fn set_alarm(&self, time: Option<u64>) -> Result<()>;

    async fn clean_up(&self, cleanup: Cleanup) -> Result<()>;
}

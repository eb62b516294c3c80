//! The sender of a request waits for all that it sets off, so the bulletin leaves its work to ticks.

use crate::event::context::EventContext;

/// Whether this is a tick by which the time has come. If not, one is asked for.
pub(super) fn is_due(cx: &mut EventContext, time: u64, is_tick: bool) -> bool {
    let is_due = is_tick && time <= cx.now;
    if !is_due {
        cx.wake_by(time.max(cx.now + 1));
    }
    is_due
}

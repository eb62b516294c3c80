//! What a live object keeps in memory alone. The platform may drop it between any two events.

use std::any::Any;
use std::cell::Cell;

#[derive(Default)]
pub struct Scratch(Cell<Option<Box<dyn Any>>>);

impl Scratch {
    /// An event that fails before it has put the value back leaves the default, as a restart would.
    pub(crate) fn take<T: Any + Default>(&self) -> T {
        self.0
            .take()
            .and_then(|kept| kept.downcast().ok())
            .map(|kept| *kept)
            .unwrap_or_default()
    }

    pub(crate) fn keep(&self, value: impl Any) {
        self.0.set(Some(Box::new(value)));
    }
}

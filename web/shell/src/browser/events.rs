//! The queue by which the adapters reach the app.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use crate::event::Event;

thread_local! {
    static QUEUE: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
    /// Missing until the app has started, and while it is being called.
    static HANDLER: Cell<Option<fn(Event)>> = const { Cell::new(None) };
}

/// Safe to call from anywhere: an event sent during an update waits its turn.
pub fn send(event: impl Into<Event>) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(event.into()));
    if let Some(handler) = HANDLER.take() {
        deliver_to(handler);
    }
}

/// Gives the handler the events that wait, and all later ones.
pub fn deliver_to(handler: fn(Event)) {
    while let Some(event) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
        handler(event);
    }
    HANDLER.set(Some(handler));
}

//! The two WebSockets: one for the page on show, and one to the inbox.

use std::cell::RefCell;
use std::thread::LocalKey;

use gloo::events::EventListener;
use throughline_app::online::{Action, News, Order};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WebSocket};

use crate::runtime::send;

type Slot = RefCell<Option<(WebSocket, [EventListener; 3])>>;

thread_local! {
    pub static PAGE: Slot = const { RefCell::new(None) };
    pub static INBOX: Slot = const { RefCell::new(None) };
}

pub fn perform(slot: &'static LocalKey<Slot>, order: Order) {
    if let Order::Send(text) = &order {
        // If this fails, the socket is closing, and will say so.
        return slot.with_borrow(|open| open.iter().for_each(|(socket, _)| drop(socket.send_with_str(text))));
    }
    slot.take().into_iter().for_each(|(socket, _)| drop(socket.close()));
    let Order::Open { id, url } = order else { return };
    let Ok(socket) = WebSocket::new(&url) else {
        return send(Action::Socket(id, News::Closed).into());
    };
    let on = |name, news: fn(&Event) -> News| {
        EventListener::new(&socket, name, move |event| send(Action::Socket(id, news(event)).into()))
    };
    let listeners = [
        on("open", |_| News::Opened),
        on("message", |event| {
            News::Text(
                event
                    .unchecked_ref::<MessageEvent>()
                    .data()
                    .as_string()
                    .unwrap_or_default(),
            )
        }),
        on("close", |_| News::Closed),
    ];
    slot.set(Some((socket, listeners)));
}

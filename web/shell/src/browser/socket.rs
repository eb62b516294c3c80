//! The WebSockets: one for the page on show, one to the inbox, and one to a queue.

use std::cell::RefCell;

use gloo::events::EventListener;
use throughline_core::{Channel, ServiceEvent, SocketCommand, SocketEvent};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WebSocket};

use crate::browser::events::send;

type Slot = RefCell<Option<(WebSocket, [EventListener; 3])>>;

thread_local! {
    static SCREEN: Slot = const { RefCell::new(None) };
    static INBOX: Slot = const { RefCell::new(None) };
static WAIT: Slot = const { RefCell::new(None) };
}

pub fn perform(channel: Channel, command: SocketCommand) {
    let slot = match channel {
        Channel::Screen => &SCREEN,
        Channel::Inbox => &INBOX,
        Channel::Wait => &WAIT,
    };
    if let SocketCommand::Send(text) = &command {
        // If this fails, the socket is closing, and will say so.
        let _ = slot.with_borrow(|open| open.as_ref().map(|(socket, _)| socket.send_with_str(text)));
        return;
    }
    if let Some((socket, _)) = slot.take() {
        let _ = socket.close();
    }
    let SocketCommand::Open { id, url } = command else {
        return;
    };
    let report = move |event| send(ServiceEvent::Socket { channel, id, event });
    let Ok(socket) = WebSocket::new(&url) else {
        return report(SocketEvent::Closed);
    };
    let on =
        |name, read: fn(&Event) -> SocketEvent| EventListener::new(&socket, name, move |event| report(read(event)));
    let listeners = [
        on("open", |_| SocketEvent::Opened),
        on("message", |event| {
            SocketEvent::Text(
                event
                    .unchecked_ref::<MessageEvent>()
                    .data()
                    .as_string()
                    .unwrap_or_default(),
            )
        }),
        on("close", |_| SocketEvent::Closed),
    ];
    slot.set(Some((socket, listeners)));
}

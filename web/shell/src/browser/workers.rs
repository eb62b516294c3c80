//! The Web Workers. Each starts when it is first needed, and starts afresh after a crash.

use std::cell::{Cell, RefCell};
use std::thread::LocalKey;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use throughline_core::html::dom;
use throughline_protocol::wire::{self, FromWorker};
use throughline_protocol::{bot, records, store};
use wasm_bindgen::JsCast;
use web_sys::{Event as DomEvent, MessageEvent, Worker, WorkerOptions};

use super::downloads::{self, Download, Rank};
use crate::browser::events::send;
use crate::browser::js::on;
use crate::event::Event;

#[derive(Default)]
struct Port {
    is_starting: bool,
    running: Option<(Worker, [EventListener; 2])>,
    /// What was sent before the worker was listening.
    held: Vec<Vec<u8>>,
    download: Option<Download>,
}

thread_local! {
    static BOT_PORT: RefCell<Port> = RefCell::default();
    static NODESPACE_PORT: RefCell<Port> = RefCell::default();
    static RECORDS_PORT: RefCell<Port> = RefCell::default();
    /// The jobs that the records worker has yet to finish.
    static RECORDS_DUE: Cell<u32> = const { Cell::new(0) };
    static STORE_PORT: RefCell<Port> = RefCell::default();
}

struct Kind<Reply> {
    name: &'static str,
    rank: Rank,
    port: &'static LocalKey<RefCell<Port>>,
    replied: fn(Reply) -> Event,
    crashed: fn() -> Event,
}

static BOT: Kind<bot::Reply> = Kind {
    name: "ai-worker",
    rank: Rank::Bot,
    port: &BOT_PORT,
    replied: Event::Bot,
    crashed: || Event::BotCrashed,
};
static NODESPACE: Kind<bot::Reply> = Kind {
    name: "nodespace-worker",
    port: &NODESPACE_PORT,
    ..BOT
};
static RECORDS: Kind<records::Reply> = Kind {
    name: "records-worker",
    rank: Rank::Bot,
    port: &RECORDS_PORT,
    replied: hear_records,
    crashed: || {
        RECORDS_DUE.set(0);
        Event::Records(records::Reply::Failed)
    },
};
static STORE: Kind<store::Reply> = Kind {
    name: "store-worker",
    rank: Rank::Store,
    port: &STORE_PORT,
    replied: |reply| Event::Store(reply.into()),
    crashed: || Event::StoreCrashed,
};

pub fn ask_bot(request: &bot::Request) {
    let is_for_nodespace = matches!(request, bot::Request::Territory { .. } | bot::Request::Doctrine { .. });
    if is_for_nodespace {
        NODESPACE.ask(request);
    }
    if !is_for_nodespace && *request != bot::Request::Cancel {
        BOT.ask(request);
    } else if BOT_PORT.with_borrow(|port| port.is_starting || port.running.is_some()) {
        // Any request ends the job before it, whichever worker has that.
        BOT.ask(&bot::Request::Cancel);
    }
}

pub fn ask_records(request: &records::Request) {
    if !matches!(request, records::Request::Frame { is_first: false, .. }) {
        RECORDS_DUE.set(RECORDS_DUE.get() + 1);
    }
    RECORDS.ask(request);
}

/// Wasm never gives memory back, and a large file takes much. So the worker is stopped once it has nothing to do.
fn hear_records(reply: records::Reply) -> Event {
    if !matches!(reply, records::Reply::Reading(_)) && RECORDS_DUE.replace(RECORDS_DUE.get().saturating_sub(1)) == 1 {
        RECORDS.stop();
    }
    Event::Records(reply)
}

pub fn ask_store(request: &store::Request) {
    STORE.ask(request);
}

/// WebKit freezes a worker along with a page that it keeps for Back, and a transaction that is open then blocks the
/// database for every other page. So the store is stopped first, as if its tab had been killed.
pub fn listen() {
    let is_kept = |event: &DomEvent| Reflect::get(event, &"persisted".into()).is_ok_and(|is_kept| is_kept.is_truthy());
    on(&window(), "pagehide", move |event| {
        if is_kept(event) {
            STORE.stop();
        }
    });
    on(&window(), "pageshow", move |event| {
        if is_kept(event) {
            send(Event::Thawed);
        }
    });
}

impl<Reply: DeserializeOwned> Kind<Reply> {
    fn ask(&'static self, request: &impl Serialize) {
        self.port.with_borrow_mut(|port| {
            port.held.push(wire::encode(request));
            if port.running.is_none() && !std::mem::replace(&mut port.is_starting, true) {
                port.download = Some(Download::new(self.rank));
                downloads::in_turn(self.rank, || self.start());
            }
            port.flush();
        });
    }

    fn start(&'static self) {
        if self
            .port
            .with_borrow(|port| port.running.is_some() || !port.is_starting)
        {
            return;
        }
        let options = WorkerOptions::new();
        options.set_name(self.name);
        let Ok(worker) = Worker::new_with_options(&dom::asset("worker.js"), &options) else {
            return self.crash();
        };
        let listeners = [
            EventListener::new(&worker, "message", |event| self.receive(event.unchecked_ref())),
            EventListener::new(&worker, "error", |_| self.crash()),
        ];
        self.port
            .with_borrow_mut(|port| port.running = Some((worker, listeners)));
    }

    fn receive(&'static self, event: &MessageEvent) {
        match wire::decode(&event.data().unchecked_into::<Uint8Array>().to_vec()) {
            Some(FromWorker::Ready) => self.port.with_borrow_mut(|port| {
                port.is_starting = false;
                port.flush();
            }),
            Some(FromWorker::Loaded) => self.port.with_borrow_mut(|port| port.download = None),
            Some(FromWorker::Reply(reply)) => send((self.replied)(reply)),
            Some(FromWorker::Panicked(message)) => {
                web_sys::console::error_1(&message.into());
                self.crash();
            }
            None => self.crash(),
        }
    }

    fn stop(&self) {
        if let Some((worker, _)) = self.port.take().running {
            worker.terminate();
        }
    }

    fn crash(&self) {
        self.stop();
        send((self.crashed)());
    }
}

impl Port {
    fn flush(&mut self) {
        if let (Some((worker, _)), false) = (&self.running, self.is_starting) {
            for message in self.held.drain(..) {
                let _ = worker.post_message(&Uint8Array::from(message.as_slice()));
            }
        }
    }
}

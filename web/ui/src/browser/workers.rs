//! The two Web Workers. Each starts when it is first needed, and starts afresh after a crash.

use std::cell::RefCell;
use std::thread::LocalKey;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Reflect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use throughline_app::Input;
use throughline_protocol::{FromWorker, bot, store};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};

use super::{page, time};
use crate::runtime::send;

#[derive(Default)]
struct Link {
    is_starting: bool,
    running: Option<(Worker, [EventListener; 2])>,
    /// What was sent before the worker was listening.
    held: Vec<String>,
}

thread_local! {
    static BOT_LINK: RefCell<Link> = RefCell::default();
    static STORE_LINK: RefCell<Link> = RefCell::default();
}

struct Kind<Reply> {
    name: &'static str,
    link: &'static LocalKey<RefCell<Link>>,
    heard: fn(Reply) -> Input,
    crashed: fn() -> Input,
}

static BOT: Kind<bot::Reply> = Kind {
    name: "ai-worker",
    link: &BOT_LINK,
    heard: Input::Bot,
    crashed: || Input::BotCrashed,
};
static STORE: Kind<store::Reply> = Kind {
    name: "store-worker",
    link: &STORE_LINK,
    heard: |reply| Input::Store(reply.into()),
    crashed: || Input::StoreCrashed,
};

pub fn ask_bot(request: &bot::Request) {
    BOT.ask(request);
}

pub fn ask_store(request: &store::Request) {
    STORE.ask(request);
}

/// WebKit freezes a worker along with a page that it keeps for Back, and a transaction that is open then blocks the
/// database for every other page. So the store is stopped first, as if its tab had been killed.
pub fn listen() {
    let is_kept = |event: &Event| Reflect::get(event, &"persisted".into()).is_ok_and(|is_kept| is_kept.is_truthy());
    super::on(&window(), "pagehide", move |event| {
        _ = is_kept(event).then(|| STORE.stop())
    });
    super::on(&window(), "pageshow", move |event| {
        _ = is_kept(event).then(|| send(Input::Thawed))
    });
}

impl<Reply: DeserializeOwned> Kind<Reply> {
    fn ask(&'static self, request: &impl Serialize) {
        self.link.with_borrow_mut(|link| {
            link.held.extend(serde_json::to_string(request));
            if link.running.is_none() && !std::mem::replace(&mut link.is_starting, true) {
                time::after_first_paint(|| self.start());
            }
            link.flush();
        });
    }

    fn start(&'static self) {
        if self
            .link
            .with_borrow(|link| link.running.is_some() || !link.is_starting)
        {
            return;
        }
        let options = WorkerOptions::new();
        options.set_name(self.name);
        let Ok(worker) = Worker::new_with_options(&page::asset("worker.js"), &options) else {
            return self.crash();
        };
        let listeners = [
            EventListener::new(&worker, "message", |event| self.hear(event.unchecked_ref())),
            EventListener::new(&worker, "error", |_| self.crash()),
        ];
        self.link
            .with_borrow_mut(|link| link.running = Some((worker, listeners)));
    }

    fn hear(&'static self, event: &MessageEvent) {
        match serde_json::from_str(&event.data().as_string().unwrap_or_default()) {
            Ok(FromWorker::Ready) => self.link.with_borrow_mut(|link| {
                link.is_starting = false;
                link.flush();
            }),
            Ok(FromWorker::Reply(reply)) => send((self.heard)(reply)),
            Ok(FromWorker::Panicked(message)) => {
                web_sys::console::error_1(&message.into());
                self.crash();
            }
            Err(_) => self.crash(),
        }
    }

    fn stop(&self) {
        if let Some((worker, _)) = self.link.take().running {
            worker.terminate();
        }
    }

    fn crash(&self) {
        self.stop();
        send((self.crashed)());
    }
}

impl Link {
    fn flush(&mut self) {
        if let (Some((worker, _)), false) = (&self.running, self.is_starting) {
            for message in self.held.drain(..) {
                let _ = worker.post_message(&message.into());
            }
        }
    }
}

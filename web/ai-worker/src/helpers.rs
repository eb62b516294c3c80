//! Further copies of this worker, which take a review's searches onto the device's other cores.
//!
//! The review works back from the end of the game while they work on from its start, so it never waits for one, and it
//! is whole even if none of them runs.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Uint8Array;
use throughline_ai::Model;
use throughline_protocol::bot::{Reply, Request};
use throughline_protocol::study::{Alternative, Job, StudyRequest, StudyUpdate};
use throughline_protocol::wire::{self, FromWorker};
use throughline_rules::Game;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};

use crate::weights::{missing_network, scope};

/// More would gain little, since a review's second looks stay on one core, and each has its own memory.
const MOST_HELPERS: usize = 3;
/// A helper takes about as long to start as this many plies take to review.
const PLIES_FOR_A_HELPER: usize = 8;

type Found = Rc<RefCell<Vec<Alternative>>>;

/// They end when this is dropped.
#[derive(Default)]
pub struct Helpers {
    running: Vec<Helper>,
    found: Found,
}

struct Helper {
    worker: Worker,
    _listener: Closure<dyn Fn(Event)>,
}

impl Helpers {
    pub fn start(job: &Job, game: &Game) -> Helpers {
        let mut helpers = Helpers::default();
        let StudyRequest::Review { first_ply } = job.question else {
            return helpers;
        };
        // Without a model the game is solved at once, and without its network each helper would download that again.
        if Model::of(game.position()).is_none() || missing_network(game).is_some() {
            return helpers;
        }
        let other_cores = (scope().navigator().hardware_concurrency() as usize).saturating_sub(1);
        let plies = game.moves().len().saturating_sub(first_ply);
        let step = other_cores.min(MOST_HELPERS).min(plies / PLIES_FOR_A_HELPER);
        for first_ply in first_ply..first_ply + step {
            let request = Request::Study(Job {
                question: StudyRequest::Alternatives { first_ply, step },
                ..job.clone()
            });
            helpers.running.extend(Helper::start(request, helpers.found.clone()));
        }
        helpers
    }

    /// What has come since this was last called.
    pub fn take_found(&self) -> Vec<Alternative> {
        self.found.take()
    }
}

impl Helper {
    fn start(request: Request, found: Found) -> Option<Helper> {
        let options = WorkerOptions::new();
        options.set_name("ai-worker");
        let worker = Worker::new_with_options("worker.js", &options).ok()?;
        let port = worker.clone();
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            // An error would otherwise go on to the page, which would take it for this worker's.
            let Some(message) = event.dyn_ref::<MessageEvent>() else {
                return event.prevent_default();
            };
            match wire::decode(&message.data().unchecked_into::<Uint8Array>().to_vec()) {
                Some(FromWorker::Ready) => drop(port.post_message(&Uint8Array::from(&wire::encode(&request)[..]))),
                Some(FromWorker::Reply(Reply { news, .. })) => {
                    for update in news {
                        if let StudyUpdate::Alternative(alternative) = update {
                            found.borrow_mut().push(alternative);
                        }
                    }
                }
                Some(FromWorker::Loaded | FromWorker::Panicked(_)) | None => {}
            }
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Helper {
            worker,
            _listener: listener,
        })
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

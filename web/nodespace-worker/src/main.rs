//! The Web Worker that plays Nodespace's opponent and runs doctrines. Each job is short, so none is ever interrupted.

use futures::StreamExt;
use throughline_protocol::bot::{Reply, Request};
use throughline_worker_shell::{listen, reply, report_loaded};
use wasm_bindgen_futures::spawn_local;

fn main() {
    let mut requests = listen::<Request>();
    report_loaded();
    spawn_local(async move {
        while let Some(request) = requests.next().await {
            let (job, word) = match request {
                Request::Territory { id, line } => (id, throughline_territory::play::answer(&line)),
                Request::Doctrine { id, job } => (id, throughline_doctrine::answer(&job)),
                Request::Think(_) | Request::Study(_) | Request::Prepare { .. } | Request::Cancel => continue,
            };
            reply(Reply {
                job,
                word,
                ..Reply::default()
            });
        }
    });
}

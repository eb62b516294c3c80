//! The Web Worker in which bots think. It searches in short slices, so a new request cancels a job within one.

mod helpers;
mod weights;

use futures::StreamExt;
use futures::channel::mpsc::UnboundedReceiver;
use js_sys::{Date, Promise};
use throughline_ai::{Level, Network, Search, Study, bench, nodes_between_clock_reads};
use throughline_protocol::bot::{Job, Reply, Request};
use throughline_protocol::study::{self, StudyRequest, StudyUpdate};
use throughline_rules::{Game, Style};
use throughline_worker_shell::{listen, reply, report_failure, report_loaded};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::MessageChannel;

use helpers::Helpers;

const SLICE_MS: f64 = 10.0;
/// How often an analysis says how far it has come.
const EFFORT_MS: f64 = 500.0;
/// Long enough to read a large network that the device already holds.
const NETWORK_WAIT_MS: i32 = 300;

fn main() {
    let mut requests = listen::<Request>();
    spawn_local(async move {
        let channel = MessageChannel::new().expect("workers have message channels");
        let mut has_loaded = false;
        let mut next = requests.next().await;
        while let Some(request) = next {
            if prepare(&request).await.is_none() {
                return report_failure("the bot's weights could not be downloaded".into());
            }
            if !std::mem::replace(&mut has_loaded, true) {
                report_loaded();
            }
            let interruption = match request {
                Request::Think(job) => think(&job, &mut requests, &channel).await,
                Request::Study(job) => study(&job, &mut requests, &channel).await,
                Request::Cancel | Request::Prepare { .. } | Request::Territory { .. } | Request::Doctrine { .. } => {
                    None
                }
            };
            next = if interruption.is_some() {
                interruption
            } else {
                requests.next().await
            };
        }
    });
}

/// Gets the weights that a request needs. `None` if it cannot go ahead.
async fn prepare(request: &Request) -> Option<()> {
    let line = match request {
        Request::Think(Job { line, .. }) | Request::Study(study::Job { line, .. }) | Request::Prepare { line, .. } => {
            line
        }
        Request::Territory { .. } | Request::Doctrine { .. } | Request::Cancel => return Some(()),
    };
    let Ok(game) = line.parse::<Game>() else {
        return Some(());
    };
    weights::load_model(&game).await?;
    let Some(network) = weights::missing_network(&game) else {
        return Some(());
    };
    match request {
        // A move never waits for the large network: Master plays by the small model until it has come.
        Request::Think(job) => want_for(Level::of_job(job), network),
        Request::Prepare { level, .. } => want_for(Level::numbered(*level), network),
        // A helper must judge as the worker that it helps does.
        Request::Study(job) if matches!(job.question, StudyRequest::Alternatives { .. }) => {
            weights::wait_for(network, i32::MAX).await;
            return network.is_installed().then_some(());
        }
        Request::Study(job) if job.is_unasked && !weights::is_kept(network).await => {}
        _ => weights::wait_for(network, NETWORK_WAIT_MS).await,
    }
    Some(())
}

fn want_for(level: Option<Level>, network: Network) {
    if level.is_some_and(|level| level.uses_network) {
        let _ = weights::want(network);
    }
}

/// Answers the job, or returns the request that interrupted it.
async fn think(job: &Job, requests: &mut UnboundedReceiver<Request>, channel: &MessageChannel) -> Option<Request> {
    let deadline = Date::now() + job.max_ms as f64;
    let Some((game, mut search)) = begin(job) else {
        reply(Reply {
            job: job.id,
            word: None,
            wins_in: None,
            news: Vec::new(),
        });
        return None;
    };
    let mut slice_end = Date::now() + SLICE_MS;
    let nodes = nodes_between_clock_reads(&game);
    while !search.advance(nodes) && Date::now() < deadline {
        if Date::now() >= slice_end {
            let_messages_in(channel).await;
            if let Ok(request) = requests.try_recv() {
                return Some(request);
            }
            slice_end = Date::now() + SLICE_MS;
        }
    }
    reply(Reply {
        job: job.id,
        word: Some(game.word(search.answer())),
        wins_in: search.forced_win(),
        news: Vec::new(),
    });
    None
}

/// Sends news after each slice that has any, or returns the request that interrupted it.
async fn study(
    job: &study::Job,
    requests: &mut UnboundedReceiver<Request>,
    channel: &MessageChannel,
) -> Option<Request> {
    let game = job.line.parse::<Game>().ok();
    let helpers = game.as_ref().map(|game| Helpers::start(job, game)).unwrap_or_default();
    let mut study = game.map(|game| (Study::new(&game, job.question), nodes_between_clock_reads(&game)));
    let shows_effort = matches!(job.question, StudyRequest::Analyse { .. } | StudyRequest::ForcedWin);
    let started = Date::now();
    let mut effort_due = started + EFFORT_MS;
    loop {
        let slice_end = Date::now() + SLICE_MS;
        let mut news = Vec::new();
        if let Some((study, _)) = &mut study {
            helpers.take_found().into_iter().for_each(|found| study.offer(found));
        }
        while news.last() != Some(&StudyUpdate::Done) && Date::now() < slice_end {
            news.extend(
                study
                    .as_mut()
                    .map_or(vec![StudyUpdate::Done], |(study, nodes)| study.advance(*nodes)),
            );
        }
        let is_done = news.last() == Some(&StudyUpdate::Done);
        if let Some((study, _)) = study
            .as_ref()
            .filter(|_| shows_effort && (is_done || Date::now() >= effort_due))
        {
            let (nodes, ms) = (study.nodes(), (Date::now() - started) as u64);
            news.insert(0, StudyUpdate::Effort { nodes, ms });
            effort_due = Date::now() + EFFORT_MS;
        }
        if !news.is_empty() {
            reply(Reply {
                job: job.id,
                news,
                ..Reply::default()
            });
        }
        let_messages_in(channel).await;
        match requests.try_recv().ok() {
            None if !is_done => {}
            request => return request,
        }
    }
}

fn begin(job: &Job) -> Option<(Game, Search)> {
    let game: Game = job.line.parse().ok()?;
    let level = Level::of_job(job)?.suited_to(game.position());
    let search = Search::for_game(&game, level, job.style.as_deref().and_then(Style::from_word), job.seed)?;
    Some((game, search))
}

/// Downloads what [`run_bench`] needs.
#[wasm_bindgen]
pub async fn prepare_bench() {
    for game in bench::GAMES.into_iter().flat_map(str::parse::<Game>) {
        weights::load_model(&game).await;
        if let Some(network) = weights::missing_network(&game) {
            weights::wait_for(network, i32::MAX).await;
        }
    }
}

/// Runs the searches of `throughline bench`, and gives their fingerprint and their nodes.
#[wasm_bindgen]
pub fn run_bench(nodes: u32) -> Vec<u32> {
    let (mut fingerprint, mut total) = (0, 0);
    for mut search in bench::GAMES
        .into_iter()
        .filter_map(|line| bench::search(line, nodes.into()))
    {
        search.advance(u64::MAX);
        fingerprint = bench::fingerprint(fingerprint, &search);
        total += search.nodes();
    }
    vec![fingerprint, total as u32]
}

/// Returns to the event loop by a message to itself. A timer would do, but browsers hold each one back by 4 ms.
async fn let_messages_in(channel: &MessageChannel) {
    let echoed = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        let _ = JsFuture::from(echoed).await;
    }
}

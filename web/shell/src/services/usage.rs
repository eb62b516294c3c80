//! Telemetry. Counts gather in local storage, and go in one batch when the oldest is five minutes old.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use throughline_core::{Context, Effect, Preference};
use throughline_protocol::api::{Call, Tell};
use throughline_protocol::store::Request;
use throughline_protocol::telemetry::{LAUNCH, MAX_COUNT, MAX_CRASHES, SCREENS, crash_place};
use throughline_rules::Mode;

const BATCH_KEY: &str = "online.usage";
/// A panic's first line is left under this key of local storage as JSON, for the next launch.
pub const CRASH_KEY: &str = "online.crash";
const BATCH_MS: u64 = 5 * 60_000;

#[derive(Default, Serialize, Deserialize)]
struct Batch {
    since: u64,
    counts: BTreeMap<String, u32>,
    crashes: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Usage {
    /// By the browser, once it has said.
    pub is_allowed: Option<bool>,
    /// What was last counted, so that each visit counts once.
    screen: &'static str,
    game: String,
    crashes: Vec<String>,
}

impl Usage {
    pub fn count_crash(&mut self, worker: &str) {
        self.crashes.push(worker.to_owned());
    }

    pub fn tick(&mut self, screen: &'static str, game: Option<(String, &Mode)>, cx: &mut Context) {
        // Until the store has answered, a choice made on another device may not be known.
        let (Some(is_allowed), Some(_)) = (self.is_allowed, &cx.store.overview) else {
            return;
        };
        let local = &cx.store.local;
        let names = self.take_news(screen, game);
        let mut crashes = std::mem::take(&mut self.crashes);
        if let Some(panic) = local.get_json::<String>(CRASH_KEY) {
            crashes.extend(crash_place(&panic));
            local.set(CRASH_KEY, None, &mut cx.step);
        }
        if !is_allowed || !Preference::Usage.is_on(&cx.store.profile) {
            if local.has(BATCH_KEY) {
                local.set(BATCH_KEY, None, &mut cx.step);
            }
            return;
        }
        let mut batch = local.get_json(BATCH_KEY).unwrap_or(Batch {
            since: cx.step.now.wall,
            ..Batch::default()
        });
        let has_news = !names.is_empty() || !crashes.is_empty();
        for name in names {
            let count = batch.counts.entry(name).or_default();
            *count = MAX_COUNT.min(*count + 1);
        }
        batch.crashes.extend(crashes);
        batch.crashes.truncate(MAX_CRASHES);
        if cx.step.now.wall.abs_diff(batch.since) >= BATCH_MS {
            // A batch that does not arrive is not worth keeping.
            local.set(BATCH_KEY, None, &mut cx.step);
            let body = serde_json::to_string(&Tell {
                counts: batch.counts,
                crashes: batch.crashes,
            })
            .unwrap_or_default();
            cx.step.emit(Effect::Store(Request::Call {
                path: Tell::PATH.to_owned(),
                body,
                enrols: false,
            }));
        } else if has_news {
            local.set_json(BATCH_KEY, &batch, &mut cx.step);
        }
    }

    /// The names of what has happened since the last update.
    fn take_news(&mut self, screen: &'static str, game: Option<(String, &Mode)>) -> Vec<String> {
        let mut names = Vec::new();
        if self.screen.is_empty() {
            names.push(LAUNCH.to_owned());
        }
        // The server takes only the names that it knows.
        if self.screen != screen && SCREENS.contains(&screen) {
            names.push(format!("screen/{screen}"));
        }
        self.screen = screen;
        if let Some((id, mode)) = game
            && self.game != id
        {
            names.push(format!("game/{}", mode.key));
            self.game = id;
        }
        names
    }
}

//! How many players are online, as Home last heard.

use throughline_core::{Context, Effect, ServiceEvent};
use throughline_protocol::api::{Call, CountPlayers};
use throughline_protocol::lobby::Headcount;
use throughline_protocol::store::Request;

/// Home asks when it is opened or comes into view, but no more often than this.
const FRESH_MS: u64 = 120_000;
/// An older count is no longer shown.
const STALE_MS: u64 = 600_000;

#[derive(Default)]
pub(crate) struct Presence {
    pub count: Option<Headcount>,
    asked_at: Option<u64>,
    pub is_wanted: bool,
    /// A site with no server is asked once, and not again until the connection has changed.
    has_failed: bool,
}

impl Presence {
    pub fn tick(&mut self, cx: &mut Context) {
        let now = cx.step.now.steady;
        self.count
            .take_if(|_| self.asked_at.is_some_and(|then| now >= then + STALE_MS));
        if !self.is_wanted || !cx.device.shows_screen || cx.store.overview.is_none() {
            return;
        }
        self.is_wanted = false;
        if !self.has_failed && self.asked_at.is_none_or(|then| now >= then + FRESH_MS) {
            self.asked_at = Some(now);
            let (path, body) = (CountPlayers::PATH.to_owned(), "{}".to_owned());
            cx.step.emit(Effect::Store(Request::Call {
                path,
                body,
                enrols: false,
            }));
        }
    }

    pub fn hear(&mut self, event: &ServiceEvent) {
        match event {
            ServiceEvent::Answered { call, answer } if call.starts_with(CountPlayers::PATH) => {
                self.count = answer
                    .as_ref()
                    .ok()
                    .and_then(|answer| serde_json::from_str(answer).ok());
                self.has_failed = self.count.is_none();
            }
            ServiceEvent::CameIntoView => self.is_wanted = true,
            ServiceEvent::BackOnline => {
                *self = Presence {
                    is_wanted: true,
                    ..Presence::default()
                }
            }
            _ => {}
        }
    }
}

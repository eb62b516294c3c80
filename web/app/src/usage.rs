//! Telemetry. Counts gather in local storage, and go in one batch when the oldest is five minutes old.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use throughline_protocol::api::Tell;
use throughline_protocol::telemetry::{LAUNCH, MAX_COUNT, MAX_CRASHES, crash_place};

use crate::message::Step;
use crate::online::answers::{key_of, send};
use crate::{App, Input, Preference, Route};

const KEY: &str = "usage";
const CRASH: &str = "crash";
/// In local storage. The shell leaves a panic's first line here as JSON, for the next launch.
pub const CRASH_KEY: &str = "throughline.online.crash";
const BATCH_MS: u64 = 5 * 60_000;

#[derive(Default, Serialize, Deserialize)]
struct Batch {
    since: u64,
    counts: BTreeMap<String, u32>,
    crashes: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Usage {
    /// By the browser, once the shell has said.
    pub is_allowed: Option<bool>,
    /// What was last counted, so that each visit counts once.
    screen: &'static str,
    game: String,
    crashes: Vec<String>,
}

impl Usage {
    pub fn hear(&mut self, input: &Input) {
        match input {
            Input::BotCrashed => self.crashes.push("bot".to_owned()),
            Input::StoreCrashed => self.crashes.push("store".to_owned()),
            _ => {}
        }
    }
}

fn screen(route: &Route) -> &'static str {
    match route {
        Route::Home | Route::Modes | Route::Problem(_) => "home",
        Route::New(_) | Route::Custom(_) | Route::Play(_) => "play",
        Route::Analysis(_) => "analysis",
        Route::Import => "import",
        Route::Solo(_) => "solo",
        Route::Nodespace(_) => "nodespace",
        Route::Online(_) => "online",
        Route::History => "history",
        Route::Profile | Route::Account { .. } => "account",
        Route::Settings => "settings",
    }
}

impl App {
    /// The names of what has happened since the last update.
    fn news_of_usage(&mut self) -> Vec<String> {
        let (usage, screen) = (&mut self.usage, screen(&self.navigation.route));
        let mut names = Vec::from_iter(usage.screen.is_empty().then(|| LAUNCH.to_owned()));
        names.extend((std::mem::replace(&mut usage.screen, screen) != screen).then(|| format!("screen/{screen}")));
        let own = self
            .controller
            .as_ref()
            .map(|controller| (&controller.session.id, &controller.session.game));
        if let Some((id, game)) = own.or(self
            .online
            .table
            .as_ref()
            .map(|table| (&table.state.code, &table.state.game)))
            && std::mem::replace(&mut usage.game, id.clone()) != *id
        {
            names.push(format!("game/{}", game.setup().mode.key));
        }
        names
    }

    pub(crate) fn settle_usage(&mut self, step: &mut Step) {
        // Until the store has answered, a choice made on another device may not be known.
        let Some(is_allowed) = self.usage.is_allowed.filter(|_| self.saving.overview.is_some()) else {
            return;
        };
        let (names, mut crashes, answers) = (
            self.news_of_usage(),
            std::mem::take(&mut self.usage.crashes),
            &mut self.online.answers,
        );
        if let Some(panic) = answers.get::<String>(CRASH) {
            crashes.extend(crash_place(&panic));
            answers.keep(CRASH, None, step);
        }
        let stored = answers.get::<Batch>(KEY);
        if !is_allowed || !Preference::Usage.is_on(&self.saving.profile) {
            return stored.into_iter().for_each(|_| answers.keep(KEY, None, step));
        }
        let mut batch = stored.unwrap_or(Batch {
            since: step.now.wall,
            ..Batch::default()
        });
        let has_news = !names.is_empty() || !crashes.is_empty();
        for name in names {
            batch
                .counts
                .entry(name)
                .and_modify(|count| *count = MAX_COUNT.min(*count + 1))
                .or_insert(1);
        }
        batch.crashes.extend(crashes);
        batch.crashes.truncate(MAX_CRASHES);
        if step.now.wall.abs_diff(batch.since) >= BATCH_MS {
            // A batch that does not arrive is not worth keeping.
            answers.keep(KEY, None, step);
            send(
                &key_of(&Tell {
                    counts: batch.counts,
                    crashes: batch.crashes,
                }),
                false,
                step,
            );
        } else if has_news {
            answers.store(KEY, &batch, step);
        }
    }
}

//! Keeping the browser from clearing the site's storage, as Safari does after seven days without a visit.
//!
//! A browser decides by how much the site is used, and by whether it is installed or may notify, so a refusal is not final.
//! Some put the question to the player, so it is asked only when there is something to keep, and seldom.

use serde::{Deserialize, Serialize};

use crate::store::LocalStorage;
use crate::{Effect, Step};

const KEY: &str = "persistence";
const ASK_AGAIN_MS: u64 = 7 * 24 * 3_600_000;

#[derive(Default, Serialize, Deserialize)]
struct Record {
    /// 0 until it has been asked.
    asked_at: u64,
    was_asked_installed: bool,
    /// Whether the player has been offered the other ways to keep their progress, and has answered.
    was_guided: bool,
}

#[derive(Default)]
pub struct Persistence {
    local: LocalStorage,
    /// `None` if the browser has not said.
    pub is_granted: Option<bool>,
}

impl Persistence {
    pub fn new(local: LocalStorage) -> Persistence {
        Persistence {
            local,
            is_granted: None,
        }
    }

    /// The app has just been installed, or has been opened as installed.
    pub fn on_installed(&self, step: &mut Step) {
        let record = self.record();
        if !record.was_asked_installed && self.is_granted != Some(true) {
            self.ask(
                Record {
                    was_asked_installed: true,
                    ..record
                },
                step,
            );
        }
    }

    pub fn on_progress(&self, step: &mut Step) {
        if step.now.wall.abs_diff(self.record().asked_at) >= ASK_AGAIN_MS {
            self.ask_unless_granted(step);
        }
    }

    pub fn ask_unless_granted(&self, step: &mut Step) {
        if self.is_granted != Some(true) {
            self.ask(self.record(), step);
        }
    }

    pub fn was_refused(&self) -> bool {
        self.is_granted == Some(false) && self.record().asked_at > 0
    }

    pub fn needs_guiding(&self) -> bool {
        self.was_refused() && !self.record().was_guided
    }

    pub fn finish_guiding(&self, step: &mut Step) {
        self.local.set_json(
            KEY,
            &Record {
                was_guided: true,
                ..self.record()
            },
            step,
        );
    }

    fn ask(&self, record: Record, step: &mut Step) {
        self.local.set_json(
            KEY,
            &Record {
                asked_at: step.now.wall,
                ..record
            },
            step,
        );
        step.emit(Effect::Persist);
    }

    fn record(&self) -> Record {
        self.local.get_json(KEY).unwrap_or_default()
    }
}

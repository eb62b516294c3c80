//! Keeping the browser from clearing the site's storage, as Safari does after seven days without a visit.
//!
//! A browser decides by how much the site is used, and by whether it is installed or may notify, so a refusal is not final.
//! Some put the question to the player, so it is asked only when there is something to keep, and seldom.

use serde::{Deserialize, Serialize};

use crate::message::Step;
use crate::{Effect, LOCAL_PREFIX, saving};

const KEY: &str = "persistence";
const ASK_AGAIN_MS: u64 = 7 * 24 * 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Ask,
    /// The browser's answer: whether it will keep the site's storage.
    Answered(bool),
    /// The app has just been installed, or has been opened as installed.
    Installed,
}

#[derive(Default, Serialize, Deserialize)]
struct Record {
    /// 0 until it has been asked.
    asked_at: u64,
    was_asked_installed: bool,
    /// Whether the player has been offered the other ways to keep their progress, and has answered.
    was_guided: bool,
}

#[derive(Default)]
pub(crate) struct Persistence {
    record: Record,
    /// `None` if the browser has not said.
    pub is_granted: Option<bool>,
}

impl Persistence {
    pub fn read_local(&mut self, local: &[(String, Option<String>)]) {
        if let Some((_, Some(text))) = local
            .iter()
            .find(|(key, _)| key.strip_prefix(LOCAL_PREFIX) == Some(KEY))
        {
            self.record = serde_json::from_str(text).unwrap_or_default();
        }
    }

    pub fn act(&mut self, action: Action, step: &mut Step) {
        match action {
            Action::Ask => self.ask_unless_granted(step),
            Action::Answered(is_granted) => self.is_granted = Some(is_granted),
            Action::Installed if !self.record.was_asked_installed => {
                self.record.was_asked_installed = true;
                self.ask_unless_granted(step);
            }
            Action::Installed => {}
        }
    }

    pub fn hear_of_progress(&mut self, step: &mut Step) {
        if step.now.wall.abs_diff(self.record.asked_at) >= ASK_AGAIN_MS {
            self.ask_unless_granted(step);
        }
    }

    pub fn ask_unless_granted(&mut self, step: &mut Step) {
        if self.is_granted != Some(true) {
            self.record.asked_at = step.now.wall;
            saving::keep(step, KEY, Some(&self.record));
            step.ask(Effect::Persist);
        }
    }

    pub fn was_refused(&self) -> bool {
        self.is_granted == Some(false) && self.record.asked_at > 0
    }

    pub fn needs_guiding(&self) -> bool {
        self.was_refused() && !self.record.was_guided
    }

    pub fn finish_guiding(&mut self, step: &mut Step) {
        self.record.was_guided = true;
        saving::keep(step, KEY, Some(&self.record));
    }
}

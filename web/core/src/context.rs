//! What a screen may use: the services, and the update that is under way.

use serde::Serialize;
use throughline_progress::Day;
use throughline_protocol::records::ChosenFile;
use throughline_protocol::study::Finding;
use throughline_rules::Rng;

use crate::account::{AccountStatus, Persistence};
use crate::sound::Cue;
use crate::store::Store;
use crate::ui::{Card, Widget};
use crate::{Content, Effect, Navigation, Preference, Route, Sheet, WorkerJobs, preferences};

const MINUTE_MS: u64 = 60_000;

/// Everything here outlives a screen. No screen's own state is in it.
pub struct Context {
    pub navigation: Navigation,
    pub store: Store,
    pub account: AccountStatus,
    pub content: Content,
    pub device: Device,
    /// The player's own date.
    pub today: Day,
    /// What online play has to say on Home.
    pub inbox_news: Option<String>,
    /// The games by mail in which it is the player's move, the most urgent first. Kept only while Home is open.
    pub mail_turns: Vec<Card>,
    /// What the engine found in the game that has just ended, with its game line, so that its review opens at once.
    pub latest_findings: Option<(String, Vec<Finding>)>,
    /// It waits here while the import screen loads.
    pub opened_record: Option<OpenedRecord>,
    pub step: Step,
}

/// Files of games that were chosen, dropped on the page, or opened with the installed app.
pub struct OpenedRecord {
    pub files: Vec<ChosenFile>,
    /// Whether the import screen has been opened only for its sake.
    pub came_from_elsewhere: bool,
    /// Any website can send files the way that the share sheet does, so those wait for the player's word.
    pub needs_consent: bool,
}

#[derive(Default)]
pub struct Device {
    pub is_visible: bool,
    /// Whether the open screen is in front of the player, and not hidden or waiting for a download.
    pub shows_screen: bool,
    pub install: Install,
    pub form_factor: FormFactor,
    pub is_offline_ready: bool,
    pub has_update: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FormFactor {
    /// Or any small window.
    #[default]
    Phone,
    /// A touch screen that two people can share.
    Tablet,
    /// Wide enough for panes side by side.
    Desktop,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Install {
    /// Already installed, or the browser offers no way.
    #[default]
    No,
    ByPrompt,
    /// iOS has no prompt.
    ByShareMenu,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Milliseconds since 1970. The player can change this clock.
    pub wall: u64,
    /// Milliseconds on a clock that never jumps.
    pub steady: u64,
    /// The player's own date, as `YYYY-MM-DD`.
    pub date: String,
}

/// One update: its time, its source of chance, and what it has asked for so far.
pub struct Step {
    pub now: Now,
    pub rng: Rng,
    pub jobs: WorkerJobs,
    pub cues: Vec<Cue>,
    pub effects: Vec<Effect>,
    /// The board after a finger's tap. It gets a frame to itself, and the update ends after that frame.
    pub stone: Option<Widget>,
}

impl Step {
    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// The page has one timer, so the earliest wish wins. Each update makes its wishes afresh, and so a screen's
    /// timers end with it.
    pub fn wake_at(&mut self, steady: u64) {
        for effect in &mut self.effects {
            if let Effect::WakeAt(time) = effect {
                *time = steady.min(*time);
                return;
            }
        }
        self.emit(Effect::WakeAt(steady));
    }
}

impl Context {
    pub fn new(seed: u64, now: Now) -> Context {
        let store = Store::default();
        let persistence = Persistence::new(store.local.clone());
        Context {
            navigation: Navigation::default(),
            store,
            account: AccountStatus {
                persistence,
                ..AccountStatus::default()
            },
            content: Content::default(),
            device: Device {
                is_visible: true,
                ..Device::default()
            },
            today: Day::default(),
            inbox_news: None,
            mail_turns: Vec::new(),
            latest_findings: None,
            opened_record: None,
            step: Step {
                now,
                rng: Rng::new(seed),
                jobs: WorkerJobs::default(),
                cues: Vec::new(),
                effects: Vec::new(),
                stone: None,
            },
        }
    }

    pub fn go(&mut self, route: impl Into<Route>) {
        self.navigation.go(route.into(), None, &mut self.step);
    }

    pub fn replace_route(&mut self, route: impl Into<Route>) {
        self.navigation.replace_route(route.into(), &mut self.step);
    }

    pub fn open_sheet(&mut self, sheet: impl Serialize) {
        self.navigation.open_sheet(Sheet::of(sheet), &mut self.step);
    }

    pub fn close_sheet(&mut self) {
        self.navigation.close_sheet(&mut self.step);
    }

    pub fn preference(&self, preference: Preference) -> &str {
        preference.of(&self.store.profile)
    }

    pub fn set_preference(&mut self, preference: Preference, value: &str) {
        let value = match (preference, value) {
            (Preference::ShowName, "on") => format!("on {}", self.preference(Preference::Name(0))),
            _ => preferences::tidy(value),
        };
        self.store.set(preference.key(), &value, &mut self.step);
        // The profile says, beside the field, that others will see the name.
        let is_on_profile = preference == Preference::Name(0) && self.navigation.route.path() == "profile";
        if is_on_profile && self.preference(Preference::ShowName) != "off" {
            self.set_preference(Preference::ShowName, "on");
        }
    }

    /// For a screen that shows the day. A time zone is a whole number of minutes, so this sees midnight as it comes.
    pub fn watch_for_midnight(&mut self) {
        if self.device.is_visible {
            let Now { steady, wall, .. } = self.step.now;
            self.step.wake_at(steady + MINUTE_MS - wall % MINUTE_MS);
        }
    }
}

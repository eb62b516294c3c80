//! What the app does when the store worker answers, fails or crashes.

use throughline_protocol::account::{Outcome, Trouble};
use throughline_protocol::store::{Failure, Reply, Request};

use crate::message::Step;
use crate::{App, Effect, IS_WHOLE, Notice, Route};

/// Setting aside a change that crashes the store worker takes five restarts, or eight in a doctrine.
const RESTARTS: u32 = 8;
/// A worker that has lasted this long is not crashing in a loop.
const HEALTHY_MS: u64 = 60_000;

#[derive(Default)]
pub(crate) struct StoreHealth {
    crashes_in_a_row: u32,
    crashed_at: u64,
}

impl StoreHealth {
    fn count_crash(&mut self, steady: u64) {
        let is_in_a_row = steady.saturating_sub(std::mem::replace(&mut self.crashed_at, steady)) < HEALTHY_MS;
        self.crashes_in_a_row = if is_in_a_row { self.crashes_in_a_row + 1 } else { 1 };
    }

    pub fn has_given_up(&self) -> bool {
        self.crashes_in_a_row > RESTARTS
    }
}

impl App {
    pub(crate) fn hear_store(&mut self, mut reply: Reply, step: &mut Step) {
        match &mut reply {
            Reply::Rows(rows) => self.take_back_local_keys(rows, step),
            // The account's unfinished games are among them again.
            Reply::Account(Ok(Outcome::Merged { .. })) => step.ask(Effect::Store(Request::ReadRows)),
            Reply::Account(Ok(Outcome::Imported { .. })) => self.account.persistence.hear_of_progress(step),
            _ => {}
        }
        let schedule = &mut self.account.schedule;
        let (brings_sessions, ends_talk) = (matches!(reply, Reply::Rows(_)), matches!(reply, Reply::Synced(Ok(_))));
        match &reply {
            Reply::Saved(_) => schedule.want(),
            &Reply::Syncing { done, left } => schedule.progress = Some((done, left)),
            Reply::Synced(result) => schedule.finished(result.err(), &mut self.rng, step.now.steady),
            // The list of devices stays as it was last seen while the server is out of reach.
            Reply::Described(Err(Trouble::Offline)) => {}
            Reply::Described(details) if IS_WHOLE => self.account.details = Some(details.clone()),
            Reply::Account(result) if IS_WHOLE => self.account.hear(result.clone(), &mut self.navigation, step),
            _ => {}
        }
        let brings_overview = matches!(reply, Reply::Overview(_));
        let was_earned_here = std::mem::replace(&mut self.has_just_saved, matches!(reply, Reply::Saved(_)));
        self.saving.hear(reply, step);
        if self.saving.failure.is_none() {
            self.dismissed.retain(|&notice| notice != Notice::CannotSave);
        }
        if brings_overview {
            self.solo.honours.count(&self.saving, was_earned_here);
        }
        let has_progress = self
            .saving
            .overview
            .as_ref()
            .is_some_and(|own| own.totals.xp > 0 || own.totals.all.games > 0);
        if brings_overview && was_earned_here && has_progress {
            self.account.persistence.hear_of_progress(step);
        }
        if brings_sessions {
            self.find_lost_game(step);
        }
        if ends_talk {
            self.describe_account(step);
        }
    }

    /// Whatever the worker was doing is lost with it.
    fn lose_store(&mut self, step: &mut Step) {
        let trouble = Trouble::Storage(Failure::Blocked);
        if IS_WHOLE && self.account.is_busy {
            self.account.hear(Err(trouble), &mut self.navigation, step);
        }
        self.account
            .schedule
            .finished(Some(trouble), &mut self.rng, step.now.steady);
    }

    pub(crate) fn thaw_store(&mut self, step: &mut Step) {
        self.lose_store(step);
        self.account.schedule.after_command();
        self.saving.connect(step);
    }

    pub(crate) fn restart_store(&mut self, step: &mut Step) {
        self.lose_store(step);
        self.store_health.count_crash(step.now.steady);
        if self.store_health.has_given_up() {
            self.saving.hear(Reply::Failed(Failure::Blocked), step);
        } else {
            self.saving.connect(step);
        }
    }

    /// If the store still fails, it says so again.
    pub(crate) fn save_again(&mut self, step: &mut Step) {
        self.store_health = StoreHealth::default();
        self.saving.failure = None;
        self.saving.connect(step);
    }

    pub(crate) fn describe_account(&self, step: &mut Step) {
        if IS_WHOLE && matches!(self.navigation.route, Route::Account { .. }) && self.is_signed_in() {
            step.ask(Effect::Store(Request::Describe));
        }
    }
}

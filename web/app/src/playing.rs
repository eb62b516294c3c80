//! The app's part in a game on this device: opening, resuming, saving and recording it.

use throughline_progress::{GameFact, Opponent};
use throughline_rules::Ending;

use crate::message::Step;
use crate::play::{Controller, Party, Session};
use crate::{App, IS_WHOLE, MatchOptions, Now, Route};

/// Friends who open the same game again within this time carry on with their series.
const SERIES_LIFE_MS: u64 = 12 * 60 * 60 * 1000;

impl App {
    pub(crate) fn start(&mut self, options: MatchOptions, step: &mut Step) {
        self.saving.remember_options(&options, step);
        self.leave_game(step);
        let has_score = |series: &&Session| !matches!(options.opponent, Opponent::Bot(_)) && series.score() != [0; 3];
        let series = self.resumable(&options, step.now).filter(has_score).cloned();
        let session = series.unwrap_or_else(|| Session::new(Session::new_id(&mut self.rng), options.clone()));
        self.navigation.go(Route::Play(options), Some(session.id.clone()), step);
        let mut controller = Controller::new(session);
        if controller.session.is_over() {
            controller.begin_again(&mut self.rng, step);
        }
        self.controller = Some(controller);
    }

    /// Throwing an arcade game away would be a free restart, so it is resigned.
    pub(crate) fn discard(&mut self, id: &str, step: &mut Step) {
        let Some(mut session) = self.saving.session(id).filter(|session| session.is_arcade()).cloned() else {
            return self.saving.discard_session(id, step);
        };
        if session.game.end(Ending::Resign(session.seat_of(Party::Owner))).is_ok() {
            self.record_if_over(&session, step);
            self.saving.save_session(&mut session, step);
        }
    }

    pub(crate) fn leave_game(&mut self, step: &mut Step) {
        self.settle(false, step);
        if let Some(mut controller) = self.controller.take() {
            controller.stop_bot(step);
            controller.hinting.errand.want(None, &mut self.rng, step);
        }
    }

    /// Opens the history entry's own session or, at a bare address, the one that was being played there.
    pub(crate) fn enter_game(&mut self, step: &mut Step) {
        let (Route::Play(options), None) = (&self.navigation.route, &self.controller) else {
            return;
        };
        let own = self.navigation.place.session.as_ref();
        let saved = own
            .map_or_else(|| self.resumable(options, step.now), |id| self.saving.session(id))
            .cloned();
        let id = own.cloned().unwrap_or_else(|| Session::new_id(&mut self.rng));
        let mut controller = Controller::new(saved.unwrap_or_else(|| Session::new(id, options.clone())));
        if own.is_none() && controller.session.is_over() {
            controller.begin_again(&mut self.rng, step);
        }
        self.controller = Some(controller);
    }

    fn resumable(&self, options: &MatchOptions, now: &Now) -> Option<&Session> {
        let latest = self
            .saving
            .sessions()
            .into_iter()
            .find(|session| session.options == *options && session.terms.is_none())?;
        let is_live_series =
            !matches!(options.opponent, Opponent::Bot(_)) && now.wall.saturating_sub(latest.saved_at) < SERIES_LIFE_MS;
        (latest.is_under_way() || is_live_series).then_some(latest)
    }

    fn take_up(&mut self, session: Option<Session>, step: &mut Step) {
        if let Some((controller, session)) = self.controller.as_mut().zip(session) {
            controller.stop_bot(step);
            *controller = Controller::new(session);
        }
    }

    /// Catches up with what another tab has played.
    pub(crate) fn follow_later_copy(&mut self, step: &mut Step) {
        let later = self
            .controller
            .as_ref()
            .and_then(|controller| self.saving.later_copy(&controller.session));
        self.take_up(later.cloned(), step);
    }

    /// The same, and at a bare address finds the game that only the store had kept.
    pub(crate) fn find_lost_game(&mut self, step: &mut Step) {
        self.follow_later_copy(step);
        let Some(shown) = self.controller.as_ref().map(|controller| &controller.session) else {
            return;
        };
        let was_looked_for = shown.saved_at == 0 && !self.navigation.place.has_parent;
        let found = self
            .saving
            .sessions()
            .into_iter()
            .find(|saved| saved.options == shown.options && saved.terms.is_none());
        self.take_up(
            found.filter(|saved| was_looked_for && saved.is_under_way()).cloned(),
            step,
        );
    }

    /// Brings the clock, the bot and the disk into line with the game.
    pub(crate) fn settle(&mut self, is_watched: bool, step: &mut Step) {
        self.catch_up(step);
        let is_watched = is_watched && (!IS_WHOLE || self.is_solo_ready());
        let Some(controller) = &mut self.controller else { return };
        controller.drive(is_watched, &mut self.rng, step);
        self.navigation.show_session(&controller.session.id, step);
        if std::mem::take(&mut controller.is_dirty) {
            let finished = controller.session.is_over().then(|| controller.session.clone());
            finished.and_then(|session| self.record_if_over(&session, step));
            self.controller
                .iter_mut()
                .for_each(|controller| self.saving.save_session(&mut controller.session, step));
        }
    }

    fn record_if_over(&mut self, session: &Session, step: &mut Step) -> Option<()> {
        let fact = GameFact {
            feats: session.feats(),
            ..session.fact(step.now)?
        };
        let venue = if IS_WHOLE {
            self.conclude_quest(session, &fact, step)
        } else {
            None
        };
        self.saving
            .record(GameFact { venue, ..fact }.entry(&session.game_id()), step);
        Some(())
    }
}

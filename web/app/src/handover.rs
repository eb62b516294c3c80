//! One device, two people: what leaves the page when an account signs out, and what comes back when it signs in.

use throughline_protocol::store::Request;

use crate::message::Step;
use crate::navigation::Place;
use crate::saving::Departure;
use crate::{App, Effect, IS_WHOLE, LOCAL_PREFIX, Route};

/// Before a key of local storage, in the id of the row that holds it while its account is away.
const LOCAL_ROW: &str = "local/";

impl App {
    /// All of the player's that does not sync, for the store to put away.
    pub(crate) fn personal_rows(&self) -> Vec<(String, String)> {
        let keys = self
            .saving
            .personal_keys()
            .into_iter()
            .chain(self.online.personal_keys());
        let mut rows = self.saving.session_rows();
        rows.extend(keys.map(|(key, text)| (format!("{LOCAL_ROW}{key}"), text)));
        rows
    }

    /// Moves back into local storage what was put away from there, and leaves the sessions among the rows.
    pub(crate) fn take_back_local_keys(&mut self, rows: &mut Vec<(String, String)>, step: &mut Step) {
        let mut local = Vec::new();
        for (id, text) in rows.extract_if(.., |(id, _)| id.starts_with(LOCAL_ROW)) {
            let key = format!("{LOCAL_PREFIX}{}", &id[LOCAL_ROW.len()..]);
            step.ask(Effect::Keep {
                key: key.clone(),
                value: Some(text.clone()),
            });
            self.saving.write_row(&id, None, step);
            local.push((key, Some(text)));
        }
        if !local.is_empty() {
            self.saving.read_local(&local);
            self.saving.send_unsaved(step);
            if IS_WHOLE {
                self.online.read_local(&local);
            }
        }
    }

    /// After a sign-out or a deletion, in this tab or another, nothing of that player's stays on show or is saved again.
    pub(crate) fn drop_last_player(&mut self, departure: Departure, step: &mut Step) {
        if let Some(mut controller) = self.controller.take() {
            controller.stop_bot(step);
        }
        if IS_WHOLE {
            self.solo.sitting = None;
            self.deck = Default::default();
            self.desk = None;
        }
        if IS_WHOLE && departure == Departure::FromStore {
            self.online.forget_account(step);
        }
        self.account.recovery_codes = None;
        step.ask(Effect::Store(Request::ReadRows));
        if matches!(
            self.navigation.route,
            Route::Play(_) | Route::Nodespace(_) | Route::Analysis(_)
        ) {
            self.navigation.place = Place {
                has_parent: self.navigation.place.has_parent,
                ..Place::default()
            };
            self.navigation.revise(Route::Home, step);
        }
    }
}

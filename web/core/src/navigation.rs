//! Where the player is, kept in step with the browser's history so that Back and reload do what they should.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use throughline_protocol::store::Page;

use crate::{Effect, Route, SessionId, Step};

/// Names an open dialog. Each feature has an enum of its own dialogs, and this is one of its values as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sheet(Box<RawValue>);

impl Sheet {
    pub fn of(sheet: impl Serialize) -> Sheet {
        Sheet(serde_json::value::to_raw_value(&sheet).unwrap_or_default())
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Sheet) -> bool {
        self.0.get() == other.0.get()
    }
}

/// What a history entry holds beside its address.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HistoryEntry {
    /// The session that this entry shows. Two tabs at one address can hold different games.
    pub session: Option<SessionId>,
    pub sheet: Option<Sheet>,
    /// The history's filters and page.
    #[serde(default)]
    pub page: Page,
    /// Whatever else a screen needs after a reload, in a form of its own.
    #[serde(default, rename = "sitting")]
    pub screen_state: Option<String>,
    /// Whether the entry before this one is the app's own.
    pub has_parent: bool,
}

#[derive(Default)]
pub struct Navigation {
    pub route: Route,
    pub entry: HistoryEntry,
    /// Rises whenever the player may have come to another screen.
    pub revision: u32,
}

impl Navigation {
    /// The browser has arrived at an entry, with the state that was stored in it.
    pub fn arrive(&mut self, route: Route, state: Option<&str>) {
        let entry = state.and_then(|state| serde_json::from_str(state).ok());
        self.show(route, entry.unwrap_or_default());
    }

    pub fn go(&mut self, route: Route, session: Option<SessionId>, step: &mut Step) {
        if route != self.route || session.is_some() {
            self.show(
                route,
                HistoryEntry {
                    session,
                    has_parent: true,
                    ..HistoryEntry::default()
                },
            );
            self.push(step);
        }
    }

    /// The game takes the place of the present entry, such as a sheet's, so that Back passes over that.
    pub fn replace_with_game(&mut self, route: Route, session: SessionId, step: &mut Step) {
        self.show(
            route,
            HistoryEntry {
                session: Some(session),
                has_parent: true,
                ..HistoryEntry::default()
            },
        );
        self.save(step);
    }

    /// Changes the address, and keeps the rest of the entry.
    pub fn replace_route(&mut self, route: Route, step: &mut Step) {
        self.show(route, self.entry.clone());
        self.save(step);
    }

    /// Changes the address, and drops all that the entry held.
    pub fn redirect(&mut self, route: Route, step: &mut Step) {
        self.show(
            route,
            HistoryEntry {
                has_parent: self.entry.has_parent,
                ..HistoryEntry::default()
            },
        );
        self.save(step);
    }

    pub fn keep_session(&mut self, id: &SessionId, step: &mut Step) {
        if self.entry.session.as_ref() != Some(id) {
            self.entry.session = Some(id.clone());
            self.save(step);
        }
    }

    pub fn keep_screen_state(&mut self, state: Option<String>, step: &mut Step) {
        if self.entry.screen_state != state {
            self.entry.screen_state = state;
            self.save(step);
        }
    }

    pub fn keep_page(&mut self, page: Page, step: &mut Step) {
        self.entry.page = page;
        self.save(step);
    }

    /// The open sheet, if it is one of this type's.
    pub fn sheet<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.entry.sheet.as_ref()?.0.get()).ok()
    }

    /// One sheet takes another's place, so that a single Back always closes it.
    pub fn open_sheet(&mut self, sheet: Sheet, step: &mut Step) {
        match self.entry.sheet.replace(sheet) {
            Some(_) => self.save(step),
            None => self.push(step),
        }
    }

    pub fn close_sheet(&mut self, step: &mut Step) {
        if self.entry.sheet.take().is_some() {
            step.emit(Effect::Back);
        }
    }

    fn show(&mut self, route: Route, entry: HistoryEntry) {
        self.route = route;
        self.entry = entry;
        self.revision = self.revision.wrapping_add(1);
    }

    fn push(&self, step: &mut Step) {
        step.emit(Effect::PushHistory {
            url: self.route.url().to_owned(),
            state: self.state(),
        });
    }

    fn save(&self, step: &mut Step) {
        step.emit(Effect::ReplaceHistory {
            url: self.route.url().to_owned(),
            state: self.state(),
        });
    }

    fn state(&self) -> String {
        serde_json::to_string(&self.entry).unwrap_or_default()
    }
}

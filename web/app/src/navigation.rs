//! Where the player is, kept in step with the browser's history so that Back and reload do what they should.

use serde::{Deserialize, Serialize};
use throughline_protocol::store::Page;

use crate::message::Step;
use crate::{Effect, Route, Sheet};

/// What a history entry holds beside its address.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    /// The session that this entry shows. Two tabs at one address can hold different games.
    pub session: Option<String>,
    pub sheet: Option<Sheet>,
    /// The analysis board's lines, once there is more than the one in the address.
    #[serde(default)]
    pub lines: Vec<String>,
    /// The history's filters and page.
    #[serde(default)]
    pub page: Page,
    /// How far a puzzle or a Rush has come. It is text, so that the starter build need not know its fields.
    #[serde(default)]
    pub sitting: Option<String>,
    /// Whether the entry before this one is the app's own.
    pub has_parent: bool,
}

pub(crate) struct Navigation {
    pub route: Route,
    pub place: Place,
    url: String,
}

impl Navigation {
    pub fn at(url: String, state: Option<&str>) -> Navigation {
        let place = state
            .and_then(|state| serde_json::from_str(state).ok())
            .unwrap_or_default();
        Navigation {
            route: Route::parse(&url),
            place,
            url,
        }
    }

    pub fn go(&mut self, route: Route, session: Option<String>, step: &mut Step) {
        let url = route.url();
        if url != self.url || session.is_some() {
            *self = Navigation {
                route,
                place: Place {
                    session,
                    has_parent: true,
                    ..Place::default()
                },
                url,
            };
            step.ask(Effect::Push {
                url: self.url.clone(),
                state: self.state(),
            });
        }
    }

    pub fn replace_sheet_with(&mut self, route: Route, session: String, step: &mut Step) {
        self.place = Place {
            session: Some(session),
            has_parent: true,
            ..Place::default()
        };
        self.revise(route, step);
    }

    pub fn revise(&mut self, route: Route, step: &mut Step) {
        (self.url, self.route) = (route.url(), route);
        self.replace(step);
    }

    pub fn show_session(&mut self, id: &str, step: &mut Step) {
        if self.place.session.as_deref() != Some(id) {
            self.place.session = Some(id.to_owned());
            self.replace(step);
        }
    }

    pub fn show_sitting(&mut self, sitting: Option<String>, step: &mut Step) {
        if self.place.sitting != sitting {
            self.place.sitting = sitting;
            self.replace(step);
        }
    }

    pub fn show_page(&mut self, page: Page, step: &mut Step) {
        self.place.page = page;
        self.replace(step);
    }

    /// One sheet takes another's place, so that a single Back always closes it.
    pub fn open_sheet(&mut self, sheet: Sheet, step: &mut Step) {
        match self.place.sheet.replace(sheet) {
            Some(_) => self.replace(step),
            None => step.ask(Effect::Push {
                url: self.url.clone(),
                state: self.state(),
            }),
        }
    }

    pub fn close_sheet(&mut self, step: &mut Step) {
        if self.place.sheet.take().is_some() {
            step.ask(Effect::Back);
        }
    }

    fn replace(&self, step: &mut Step) {
        step.ask(Effect::Replace {
            url: self.url.clone(),
            state: self.state(),
        });
    }

    fn state(&self) -> String {
        serde_json::to_string(&self.place).unwrap_or_default()
    }
}

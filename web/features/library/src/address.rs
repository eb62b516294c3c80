//! What the library lists is kept in its address, so that Back and reload find it as it was.

use throughline_core::{Route, RouteError};
use throughline_library::{Scope, Search};
use throughline_rules::Game;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Address {
    pub search: Search,
    /// From 0.
    pub page: usize,
}

impl Address {
    pub fn of(route: &Route) -> Result<Address, RouteError> {
        let query = route.query();
        let text = |name| query.get(name).unwrap_or_default().to_owned();
        if let Some(line) = query.get("position") {
            line.parse::<Game>().map_err(RouteError::BadGame)?;
        }
        let scope = match (query.name("study"), query.get("games")) {
            (Some(id), _) => Scope::Study(id.to_ascii_lowercase().into()),
            (_, Some("own")) => Scope::Own,
            _ => Scope::Library,
        };
        Ok(Address {
            search: Search {
                scope,
                text: text("q"),
                mode: text("mode"),
                position: text("position"),
                due_by: None,
            },
            page: text("page")
                .parse::<u16>()
                .map_or(0, |page| page.saturating_sub(1).into()),
        })
    }

    pub fn route(&self) -> Route {
        let Search {
            scope,
            text,
            mode,
            position,
            ..
        } = &self.search;
        let route = match scope {
            Scope::Library => Route::library(),
            Scope::Study(id) => Route::study(id),
            Scope::Own => Route::library().with("games", "own"),
        };
        let page = if self.page > 0 {
            (self.page + 1).to_string()
        } else {
            String::new()
        };
        route
            .with("q", text)
            .with("mode", mode)
            .with("position", position)
            .with("page", &page)
    }

    /// At the first page of another search.
    pub fn with(&self, change: impl FnOnce(&mut Search)) -> Address {
        let mut search = self.search.clone();
        change(&mut search);
        Address { search, page: 0 }
    }

    /// Whether it shows the studies themselves, and not the games and chapters in them.
    pub fn is_shelf(&self) -> bool {
        self.search == Search::default()
    }
}

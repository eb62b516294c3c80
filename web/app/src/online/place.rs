//! Online play's addresses.

use throughline_protocol::live::{searchable, tidy_code};
use throughline_rules::Mode;

use crate::route::plain_value;
use crate::{Input, Route};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Hub,
    /// With a mode, these two are searching.
    Casual,
    Ranked,
    Room,
    Ladder,
    /// With a code, these two are a game.
    Watch,
    Join,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub page: Page,
    /// A mode's key, or a game's code.
    pub id: String,
    /// For a room: `none`, or a pace's word. Standard is the default.
    pub clock: String,
    /// For a ladder. Both are 0 for the present season's first page.
    pub season: u32,
    pub skipped_pages: u32,
}

impl Page {
    pub const PATHS: [(&str, Page); 7] = [
        ("online", Page::Hub),
        ("online/casual", Page::Casual),
        ("online/ranked", Page::Ranked),
        ("online/room", Page::Room),
        ("online/ladder", Page::Ladder),
        ("online/watch", Page::Watch),
        ("join", Page::Join),
    ];

    pub fn of(self, id: &str) -> Place {
        Place { page: self, id: id.to_owned(), ..Place::default() }
    }
}

impl Place {
    pub(crate) fn parse(path: &str, query: &[(String, String)]) -> Option<Place> {
        if let Some(code) = path.strip_prefix("join/") {
            return Some(Page::Join.of(&code.to_ascii_uppercase()));
        }
        let value = |name| plain_value(query, name).unwrap_or_default();
        let (_, page) = Page::PATHS.into_iter().find(|&(own, _)| own == path)?;
        let [season, skipped_pages] = ["season", "skip"].map(|name| value(name).parse().unwrap_or(0));
        Some(Place { page, id: value("id"), clock: value("clock"), season, skipped_pages })
    }

    pub(crate) fn url(&self) -> String {
        let mut url = Page::PATHS[self.page as usize].0.to_owned();
        let [season, skip] = [self.season, self.skipped_pages]
            .map(|number| if number == 0 { String::new() } else { number.to_string() });
        let first = if self.page == Page::Join { "/" } else { "?id=" };
        for (name, value) in [(first, &self.id), ("&clock=", &self.clock), ("&season=", &season), ("&skip=", &skip)] {
            url.extend([name, value].into_iter().filter(|_| !self.id.is_empty() && !value.is_empty()));
        }
        url
    }

    pub(crate) fn mode(&self) -> Option<&'static Mode> {
        searchable(&self.id, matches!(self.page, Page::Ranked | Page::Ladder))
    }

    /// The socket that the page needs, after the protocol's own path.
    pub(crate) fn socket(&self) -> Option<String> {
        match self.page {
            Page::Casual => Some(format!("casual/{}", self.mode()?.key)),
            Page::Ranked => Some(format!("ranked/{}", self.mode()?.key)),
            Page::Watch | Page::Join => Some(format!("match/{}", tidy_code(&self.id)?)),
            _ => None,
        }
    }
}

impl From<Place> for Input {
    fn from(place: Place) -> Input {
        Input::Go(Route::Online(place))
    }
}

impl From<Page> for Input {
    fn from(page: Page) -> Input {
        page.of("").into()
    }
}

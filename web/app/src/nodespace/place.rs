//! Nodespace's addresses.

use serde::{Deserialize, Serialize};

use crate::{Input, Route};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Contracts,
    Briefing,
    Board,
    Debrief,
    Summary,
    Study,
    /// The intro of a chain's present stage.
    Chain,
    /// The chain's puzzle at hand.
    Lock,
    Doctrines,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub page: Page,
    /// For a briefing, an offer. For the editor, a doctrine's key. Otherwise the key of a line. Without one, the page shows the likeliest.
    pub id: String,
    /// In the study: how many actions are shown, if not all.
    pub ply: Option<usize>,
    /// In the study: the key of the line that this one is compared with. In the editor: the contract that waits.
    pub with: String,
}

/// What the board shows in place of its map or, given the room, beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pane {
    Tools,
    Node,
    Group,
    Nodes,
    Opponent,
    Snapshots,
    Regions,
    Keys,
    Doctrine,
}

impl Page {
    pub const PATHS: [(&str, Page); 9] = [
        ("nodespace", Page::Contracts),
        ("nodespace/briefing", Page::Briefing),
        ("nodespace/board", Page::Board),
        ("nodespace/debrief", Page::Debrief),
        ("nodespace/summary", Page::Summary),
        ("nodespace/study", Page::Study),
        ("nodespace/chain", Page::Chain),
        ("nodespace/lock", Page::Lock),
        ("nodespace/doctrines", Page::Doctrines),
    ];

    pub fn of(self, id: impl ToString) -> Place {
        Place {
            page: self,
            id: id.to_string(),
            ..Place::default()
        }
    }
}

impl Place {
    pub(crate) fn parse(path: &str, query: &[(String, String)]) -> Option<Place> {
        let value = |name| crate::route::plain_value(query, name).unwrap_or_default();
        let (_, page) = Page::PATHS.into_iter().find(|&(own, _)| own == path)?;
        Some(Place {
            page,
            id: value("id"),
            ply: value("ply").parse().ok(),
            with: value("with"),
        })
    }

    pub(crate) fn url(&self) -> String {
        let (mut url, ply) = (
            Page::PATHS[self.page as usize].0.to_owned(),
            self.ply.map(|ply| ply.to_string()),
        );
        for (name, value) in [
            ("?id=", &self.id),
            ("&ply=", &ply.unwrap_or_default()),
            ("&with=", &self.with),
        ] {
            url.extend(
                [name, value]
                    .into_iter()
                    .filter(|_| !self.id.is_empty() && !value.is_empty()),
            );
        }
        url
    }
}

impl From<Place> for Input {
    fn from(place: Place) -> Input {
        Input::Go(Route::Nodespace(place))
    }
}

impl From<Page> for Input {
    fn from(page: Page) -> Input {
        Place {
            page,
            ..Place::default()
        }
        .into()
    }
}

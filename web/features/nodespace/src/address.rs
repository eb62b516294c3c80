//! Nodespace's addresses.

use serde::{Deserialize, Serialize};
use throughline_core::{Context, Input, Navigation, Route};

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
    /// A doctrine's record over a hundred contracts.
    Trial,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub page: Page,
    /// For a briefing, an offer. For the editor and a trial, a doctrine's key. Otherwise the key of a line.
    /// Without one, the page shows the likeliest.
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
    Log,
}

impl Page {
    const PATHS: [(&str, Page); 10] = [
        ("nodespace", Page::Contracts),
        ("nodespace/briefing", Page::Briefing),
        ("nodespace/board", Page::Board),
        ("nodespace/debrief", Page::Debrief),
        ("nodespace/summary", Page::Summary),
        ("nodespace/study", Page::Study),
        ("nodespace/chain", Page::Chain),
        ("nodespace/lock", Page::Lock),
        ("nodespace/doctrines", Page::Doctrines),
        ("nodespace/trial", Page::Trial),
    ];

    pub fn of(self, id: impl ToString) -> Address {
        Address {
            page: self,
            id: id.to_string(),
            ..Address::default()
        }
    }
}

impl From<Page> for Input {
    fn from(page: Page) -> Input {
        Address {
            page,
            ..Address::default()
        }
        .into()
    }
}

impl Address {
    /// Takes the present route if that is for the same page, and says whether it was.
    pub(crate) fn follow(&mut self, cx: &Context) -> bool {
        match Address::of_route(&cx.navigation.route) {
            Some(address) if address.page == self.page => {
                *self = address;
                true
            }
            _ => false,
        }
    }

    pub(crate) fn of_route(route: &Route) -> Option<Address> {
        let path = route.path();
        let query = route.query();
        let value = |name| query.name(name).unwrap_or_default();
        let (_, page) = Page::PATHS.into_iter().find(|&(own, _)| own == path)?;
        Some(Address {
            page,
            id: value("id"),
            ply: value("ply").parse().ok(),
            with: value("with"),
        })
    }
}

impl From<Address> for Route {
    fn from(address: Address) -> Route {
        let route = Route::new(Page::PATHS[address.page as usize].0);
        if address.id.is_empty() {
            return route;
        }
        let ply = address.ply.map(|ply| ply.to_string()).unwrap_or_default();
        route
            .with("id", &address.id)
            .with("ply", &ply)
            .with("with", &address.with)
    }
}

impl From<Address> for Input {
    fn from(address: Address) -> Input {
        Input::Go(address.into())
    }
}

/// What the history entry can have open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NodespaceSheet {
    AbandonContract,
    DeleteDoctrine,
    DeleteBranch,
    /// Not a dialog, but Back closes it as it does one.
    Pane(Pane),
}

impl Pane {
    pub(crate) fn open_in(navigation: &Navigation) -> Option<Pane> {
        match navigation.sheet()? {
            NodespaceSheet::Pane(pane) => Some(pane),
            NodespaceSheet::AbandonContract | NodespaceSheet::DeleteDoctrine | NodespaceSheet::DeleteBranch => None,
        }
    }
}

//! Nodespace, the territory game: its career, its board, its chains of stages and its doctrines.

mod address;
pub mod analyst;
mod archive;
mod board;
mod chain;
mod doctrine;
#[cfg(target_family = "wasm")]
mod html;
mod labels;
mod lock;
mod page_screen;
mod state;
pub mod view;

use std::rc::Rc;

use throughline_core::{Asset, Attributes, Context, Feature, Needs, Preference, RouteError, Screen, ServiceEvent};
use throughline_game::puzzle::PUZZLE_PACK;

use crate::board::BoardScreen;
use crate::doctrine::screen::DoctrinesScreen;
use crate::lock::LockScreen;
use crate::page_screen::PageScreen;
use crate::state::{Nodespace, SharedState};

pub use address::{Address, NodespaceSheet, Page, Pane};
pub use board::command::{Command, Stroke};
pub use board::{BoardAction, sounds};
pub use doctrine::DoctrineAction;
pub use doctrine::editor::{CodeField, EditorAction, TextEdit};
pub use lock::LeaveLock;
pub use state::Action;

const SOLO_TEXT: Asset = Asset::Catalog("solo");
const NODESPACE_TEXT: Asset = Asset::Catalog("nodespace");
const ANALYST_TEXT: Asset = Asset::Catalog("analyst");
const DOCTRINE_TEXT: Asset = Asset::Catalog("doctrine");

struct NodespaceFeature(SharedState);

pub fn start(_: &Context) -> Box<dyn Feature> {
    Box::new(NodespaceFeature(Rc::default()))
}

impl Feature for NodespaceFeature {
    fn needs(&self, cx: &Context) -> Needs {
        let assets: &[Asset] = match Address::of_route(&cx.navigation.route).map(|address| address.page) {
            Some(Page::Chain | Page::Lock) => &[SOLO_TEXT, NODESPACE_TEXT, ANALYST_TEXT, DOCTRINE_TEXT, PUZZLE_PACK],
            _ => &[SOLO_TEXT, NODESPACE_TEXT, ANALYST_TEXT, DOCTRINE_TEXT],
        };
        Needs { assets, progress: true }
    }

    fn open(&mut self, cx: &mut Context) -> Result<Box<dyn Screen>, RouteError> {
        let address = Address::of_route(&cx.navigation.route).ok_or(RouteError::NoSuchPage)?;
        let nodespace = Rc::clone(&self.0);
        Ok(match address.page {
            Page::Board => Box::new(BoardScreen::new(nodespace, address)),
            Page::Lock => Box::new(LockScreen {
                nodespace,
                address,
                lock: None,
            }),
            Page::Doctrines => Box::new(DoctrinesScreen::new(nodespace, address)),
            Page::Contracts
            | Page::Briefing
            | Page::Debrief
            | Page::Summary
            | Page::Study
            | Page::Chain
            | Page::Trial => Box::new(PageScreen { nodespace, address }),
        })
    }

    fn root_attributes(&self, cx: &Context) -> Attributes {
        vec![("data-deck", cx.preference(Preference::Deck).to_owned())]
    }

    fn on_event(&mut self, event: &ServiceEvent, _: &mut Context) {
        match event {
            ServiceEvent::ProgressRead => self.0.borrow_mut().doctrines.is_current = false,
            ServiceEvent::PlayerLeft => *self.0.borrow_mut() = Nodespace::default(),
            _ => {}
        }
    }
}

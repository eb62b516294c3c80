//! Online play.
//!
//! The feature keeps what outlasts a page: the inbox and its socket, the wait for an opponent, the moves and messages that wait
//! to be sent, and the server's answers. Its screen keeps the socket to the lobby, a match or a tournament.

mod address;
mod answers;
mod calls;
mod chat;
mod connection;
mod fact;
mod game;
#[cfg(target_family = "wasm")]
mod html;
mod identity;
mod inbox;
mod labels;
mod lobby;
mod mail;
mod online;
mod planning;
mod push;
mod screen;
pub mod view;
mod wait;

use std::cell::RefCell;
use std::rc::Rc;

use throughline_core::ui::NoticeView;
use throughline_core::{Asset, Context, Feature, Message, Needs, RouteError, Screen, ServiceEvent};

use crate::online::Online;
use crate::screen::OnlineScreen;

pub use address::{Address, Page};
pub use online::{DismissToast, StopWaiting};
pub use screen::{Action, EntryKind, OnlineSheet};

const INBOX_TEXT: [Asset; 2] = [Asset::Catalog("online"), Asset::Catalog("social")];
const PAGE_TEXT: [Asset; 3] = [
    Asset::Catalog("solo"),
    Asset::Catalog("online"),
    Asset::Catalog("social"),
];

struct OnlineFeature(Rc<RefCell<Online>>);

pub fn start(cx: &Context) -> Box<dyn Feature> {
    Box::new(OnlineFeature(Rc::new(RefCell::new(Online::new(cx)))))
}

impl Feature for OnlineFeature {
    fn needs(&self, _: &Context) -> Needs {
        Needs {
            assets: &PAGE_TEXT,
            progress: true,
        }
    }

    fn open(&mut self, cx: &mut Context) -> Result<Box<dyn Screen>, RouteError> {
        let address = Address::of_route(&cx.navigation.route).ok_or(RouteError::NoSuchPage)?;
        Ok(Box::new(OnlineScreen::open(Rc::clone(&self.0), address, cx)))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) {
        if let Some(DismissToast) = message.read() {
            self.0.borrow_mut().dismiss_toast(&mut cx.step);
        } else if let Some(StopWaiting) = message.read() {
            self.0.borrow_mut().stop_waiting(&mut cx.step);
        }
    }

    fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        self.0.borrow_mut().on_event(event, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.borrow_mut().tick(cx);
    }

    fn notice(&self, cx: &Context) -> Option<NoticeView> {
        view::toast(cx, &self.0.borrow())
    }
}

//! The finished games: a page at a time, so that ten thousand cost no more than thirty.

#[cfg(target_family = "wasm")]
mod html;
#[cfg(target_family = "wasm")]
mod past_games;
pub mod view;

use throughline_core::{
    Asset, Context, Feature, Input, Message, Needs, Recipient, Redraw, RouteError, Screen, ScreenView, t,
};
use throughline_protocol::store::Page;

/// The filters and the page are kept in the history entry, so that Back from a game finds them as they were.
#[derive(Debug, PartialEq)]
struct ShowPage(Page);

impl From<ShowPage> for Input {
    fn from(action: ShowPage) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

struct History;

pub fn start(_: &Context) -> Box<dyn Feature> {
    Box::new(History)
}

impl Feature for History {
    fn needs(&self, _: &Context) -> Needs {
        Needs {
            assets: &[Asset::Catalog("pages")],
            progress: false,
        }
    }

    fn open(&mut self, _: &mut Context) -> Result<Box<dyn Screen>, RouteError> {
        Ok(Box::new(History))
    }
}

impl Screen for History {
    fn view(&self, cx: &Context) -> ScreenView {
        ScreenView::new("history", t!("tab-history"), view::view(cx))
    }

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        let Some(ShowPage(page)) = message.read() else {
            return Redraw::No;
        };
        cx.navigation.keep_page(page.clone(), &mut cx.step);
        cx.store.turn_to(page, &mut cx.step);
        // The store answers within a frame or two, and all is drawn then.
        Redraw::No
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.store.turn_to(&cx.navigation.entry.page, &mut cx.step);
    }
}

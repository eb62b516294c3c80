//! The library: studies, imported games and kept puzzles, and the screen that imports more.

mod address;
#[cfg(target_family = "wasm")]
mod html;
pub mod import;
mod importing;
mod screen;
mod sheets;
pub mod view;

use std::cell::RefCell;
use std::rc::Rc;

use throughline_core::{Asset, Context, Feature, Needs, Route, RouteError, Screen, ServiceEvent};

use crate::import::ImportScreen;
use crate::importing::Importing;
use crate::screen::LibraryScreen;

#[derive(Default)]
struct LibraryFeature {
    /// An import goes on when its screen is left, and is still told of when the player comes back.
    importing: Rc<RefCell<Importing>>,
}

pub fn start(_: &Context) -> Box<dyn Feature> {
    Box::new(LibraryFeature::default())
}

impl Feature for LibraryFeature {
    fn needs(&self, _: &Context) -> Needs {
        Needs {
            assets: &[Asset::Catalog("library")],
            progress: false,
        }
    }

    fn open(&mut self, cx: &mut Context) -> Result<Box<dyn Screen>, RouteError> {
        Ok(if cx.navigation.route.path() == Route::import().path() {
            Box::new(ImportScreen::new(Rc::clone(&self.importing)))
        } else {
            Box::new(LibraryScreen::new(cx)?)
        })
    }

    fn on_event(&mut self, event: &ServiceEvent, cx: &mut Context) {
        self.importing.borrow_mut().hear(event, cx);
    }
}

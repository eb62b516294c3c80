//! The analysis board with its review, and importing games into it.

mod analysis;
mod cursor;
mod editor;
#[cfg(target_family = "wasm")]
mod html;
pub mod import;
mod variations;
pub mod view;

use std::cell::RefCell;
use std::rc::Rc;

use throughline_core::ui::{Button, Placeholder, Tone};
use throughline_core::{Asset, Context, Feature, Input, Needs, Route, RouteError, Screen, ScreenView, summary, t};
use throughline_protocol::ids::GameCode;

use crate::analysis::Analysis;
use crate::import::{ImportScreen, LastImport};

pub use analysis::{Action, ShownLine};
pub use cursor::{AnalysisMode, Cursor};

const STUDY_TEXT: Asset = Asset::Catalog("study");
const ONLINE_TEXT: Asset = Asset::Catalog("online");

#[derive(Default)]
struct AnalysisFeature {
    /// It is still listed when the player comes back from one of its games.
    last_import: Rc<RefCell<LastImport>>,
}

pub fn start(_: &Context) -> Box<dyn Feature> {
    Box::new(AnalysisFeature::default())
}

fn is_import(cx: &Context) -> bool {
    cx.navigation.route.path() == "import"
}

impl Feature for AnalysisFeature {
    fn needs(&self, cx: &Context) -> Needs {
        let assets: &[Asset] = match summary::live_game(cx) {
            _ if is_import(cx) => &[],
            Some(_) => &[ONLINE_TEXT],
            None => &[STUDY_TEXT],
        };
        Needs {
            assets,
            progress: false,
        }
    }

    fn open(&mut self, cx: &mut Context) -> Result<Box<dyn Screen>, RouteError> {
        if is_import(cx) {
            return Ok(Box::new(ImportScreen(Rc::clone(&self.last_import))));
        }
        let cursor = Cursor::of_route(&cx.navigation.route)?;
        Ok(match summary::live_game(cx) {
            Some(code) => Box::new(NotDuringGame(code)),
            None => Box::new(Analysis::new(cursor, cx)),
        })
    }
}

/// In place of the analysis board, while the player has the online game with this code going on.
struct NotDuringGame(GameCode);

impl Screen for NotDuringGame {
    fn view(&self, _: &Context) -> ScreenView {
        let back = Button::new(t!("live-return"), Input::Go(Route::online_game(&self.0))).tone(Tone::Primary);
        Placeholder {
            scene: "empty",
            title: t!("live-no-analysis"),
            text: t!("live-no-analysis-text"),
            actions: vec![back],
        }
        .into()
    }

    fn is_outdated(&self, cx: &Context) -> bool {
        summary::live_game(cx).as_ref() != Some(&self.0)
    }
}

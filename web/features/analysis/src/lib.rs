//! The analysis board: a chapter of a study or any game, with the engine, the explorer, a review or a drill beside it.

mod action;
mod analysis;
mod asking;
mod cursor;
mod drill;
mod editor;
mod engine;
mod exports;
#[cfg(target_family = "wasm")]
mod html;
mod notes;
mod review;
pub mod view;
mod workbook;

use throughline_core::ui::{Button, Placeholder, Tone};
use throughline_core::{Asset, Context, Feature, Input, Needs, Route, RouteError, Screen, ScreenView, summary, t};
use throughline_protocol::ids::GameCode;

use crate::analysis::Analysis;

pub use action::Action;
pub use cursor::{AnalysisMode, Cursor};

const OWN_TEXT: [Asset; 2] = [Asset::Catalog("study"), Asset::Catalog("library")];
const ONLINE_TEXT: [Asset; 1] = [Asset::Catalog("online")];

struct AnalysisFeature;

pub fn start(_: &Context) -> Box<dyn Feature> {
    Box::new(AnalysisFeature)
}

impl Feature for AnalysisFeature {
    fn needs(&self, cx: &Context) -> Needs {
        Needs {
            assets: if summary::live_game(cx).is_some() {
                &ONLINE_TEXT
            } else {
                &OWN_TEXT
            },
            progress: false,
        }
    }

    fn open(&mut self, cx: &mut Context) -> Result<Box<dyn Screen>, RouteError> {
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

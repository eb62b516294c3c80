//! The settings screen. Each control sets a preference, which the shell does, so it has no state of its own.

#[cfg(target_family = "wasm")]
mod html;
pub mod view;

use throughline_core::{Context, Feature, RouteError, Screen, ScreenView, t};

struct Settings;

pub fn start(_: &Context) -> Box<dyn Feature> {
    Box::new(Settings)
}

impl Feature for Settings {
    fn open(&mut self, _: &mut Context) -> Result<Box<dyn Screen>, RouteError> {
        Ok(Box::new(Settings))
    }
}

impl Screen for Settings {
    fn view(&self, cx: &Context) -> ScreenView {
        ScreenView::new("settings", t!("tab-settings"), view::view(cx))
    }
}

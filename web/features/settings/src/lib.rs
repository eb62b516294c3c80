//! The settings screen. Each control sets a preference or a kind of notification, so it has no state of its own.

#[cfg(target_family = "wasm")]
mod html;
pub mod view;

use throughline_core::{Context, Feature, Message, Redraw, RouteError, Screen, ScreenView, summary, t};
use throughline_protocol::social::PushKind;

struct Settings;

/// Whether this device is to be notified of this kind.
#[derive(Debug, PartialEq)]
struct WantPushes(PushKind, bool);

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

    fn update(&mut self, message: &Message, cx: &mut Context) -> Redraw {
        let Some(&WantPushes(kind, is_wanted)) = message.read() else {
            return Redraw::No;
        };
        summary::set_push_kind(cx, kind, is_wanted);
        Redraw::Yes
    }
}

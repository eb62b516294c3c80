//! What stands in for content that is missing.

use throughline_protocol::store::Overview;

use super::{Button, Tone};
use crate::{Context, Icon, Input, Route, RouteError, ScreenView, t, text};

/// A state with nothing else to show: empty, refused or failed.
#[derive(Clone, Debug, PartialEq)]
pub struct Placeholder {
    pub scene: &'static str,
    pub title: String,
    pub text: String,
    pub actions: Vec<Button>,
}

impl From<Placeholder> for ScreenView {
    fn from(placeholder: Placeholder) -> ScreenView {
        ScreenView::new("message", placeholder.title.clone(), placeholder)
    }
}

impl From<&RouteError> for Placeholder {
    fn from(error: &RouteError) -> Placeholder {
        let choose = Button::new(t!("action-choose-game"), Input::Go(Route::modes())).icon(Icon::Modes);
        Placeholder {
            scene: "lost",
            title: t!(if *error == RouteError::NoSuchPage {
                "problem-title-page"
            } else {
                "problem-title-game"
            }),
            text: text::route_error(error),
            actions: vec![choose.tone(Tone::Primary)],
        }
    }
}

/// Something that comes from the store, which may be slow, empty or out of reach.
#[derive(Clone, Debug, PartialEq)]
pub enum Listing<T> {
    Loading,
    Empty(Placeholder),
    Ready(T),
}

/// Of something that is made from the finished games.
pub fn listing<T>(cx: &Context, ready: impl FnOnce(&Overview) -> T) -> Listing<T> {
    let nothing = |scene, title, text, actions| {
        Listing::Empty(Placeholder {
            scene,
            title: t!(title),
            text: t!(text),
            actions,
        })
    };
    match (&cx.store.overview, cx.store.failure) {
        (None, None) => Listing::Loading,
        (None, Some(_)) => nothing("broken", "records-failed-title", "records-failed-text", Vec::new()),
        (Some(overview), _) if overview.totals.all.games == 0 => {
            let play = Button::new(t!("action-choose-game"), Input::Go(Route::modes()))
                .icon(Icon::Play)
                .tone(Tone::Primary);
            nothing("empty", "records-empty-title", "records-empty-text", vec![play])
        }
        (Some(overview), _) => Listing::Ready(ready(overview)),
    }
}

//! The solo game's screens.

mod arcade;
mod collection;
pub(super) mod drill;
mod journey;
mod lessons;
mod progress;
mod puzzles;
pub(super) mod quest;
mod run;

pub use collection::{Fitting, Item};
pub use drill::DrillView;
pub use journey::{ChapterView, StageView};
pub use run::{MapView, RoomView};

pub(super) use arcade::challenge_tile;
pub(super) use journey::briefing;
pub(super) use progress::honours_notice;
pub(super) use puzzles::daily_tile;

use super::page::{Block, Page, dotted};
use super::{Button, Emblem, Figure, Message, Pips, Tile, Tone};
use crate::solo::{Action, Place};
use crate::{App, Icon, Input, Route, t};

#[derive(Clone, Debug, PartialEq)]
pub enum SoloView {
    Page(Box<Page>),
    Drill(Box<DrillView>),
}

/// `None` if the address names no puzzle or lesson.
pub(super) fn view(app: &App, place: &Place) -> Option<SoloView> {
    let (name, title, up, blocks) = match place {
        Place::Rush if app.solo.sitting.as_ref()?.drill.is_none() => {
            ("rush", "rush-title", Route::Solo(Place::Puzzles), puzzles::rush(app))
        }
        Place::Puzzle { .. } | Place::Daily | Place::Rush | Place::Lesson { .. } => {
            return Some(SoloView::Drill(drill::view(app, app.solo.sitting.as_ref()?)?.into()));
        }
        Place::Journey => ("journey", "solo-journey", Route::Home, journey::page(app)?),
        Place::Puzzles => ("puzzles", "solo-puzzles", Route::Home, puzzles::page(app)?),
        Place::Lessons => ("lessons", "solo-lessons", Route::Home, lessons::page(app)),
        Place::Arcade => ("arcade", "solo-arcade", Route::Home, arcade::page(app)),
        Place::Run => ("run", "run-title", Route::Solo(Place::Arcade), run::page(app)),
        Place::Progress => ("progress", "solo-progress", Route::Profile, progress::page(app)),
        Place::Collection => ("collection", "solo-collection", Route::Profile, collection::page(app)),
    };
    let up = Button::new(t!("action-back"), Input::Go(up)).icon(Icon::Back);
    Some(SoloView::Page(
        Page {
            name,
            title: t!(title),
            up,
            blocks,
        }
        .into(),
    ))
}

impl SoloView {
    pub fn title(&self) -> &str {
        match self {
            SoloView::Page(page) => &page.title,
            SoloView::Drill(drill) => &drill.title,
        }
    }
}

pub(super) fn not_fetched() -> Message {
    let retry = Button::new(t!("action-retry"), Input::Solo(Action::FetchAgain)).tone(Tone::Primary);
    Message {
        scene: "broken",
        title: t!("unfetched-title"),
        text: t!("shell-failed-text"),
        actions: vec![retry],
    }
}

fn stars(filled: u32) -> Pips {
    Pips {
        icon: Icon::Star,
        filled,
        total: 3,
        label: t!("solo-stars", stars = filled),
    }
}

fn hearts(filled: u32, total: u32) -> Pips {
    Pips {
        icon: Icon::Heart,
        filled,
        total,
        label: t!("hearts-left", left = filled, total = total),
    }
}

fn figure(id: &str, value: impl Into<u64>) -> Figure {
    Figure {
        value: t!("number", number = value.into()),
        label: t!(id),
    }
}

fn icon_tile(icon: Icon, title: String, text: String) -> Tile {
    Tile::new(Emblem::Icon(icon), title, text)
}

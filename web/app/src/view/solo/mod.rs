//! The solo game's screens. Most are a page of blocks, which online play's use too.

mod arcade;
mod collection;
pub(super) mod drill;
mod journey;
mod lessons;
mod progress;
mod puzzles;
pub(super) mod quest;
mod run;

use std::rc::Rc;

pub use collection::{Fitting, Item};
pub use drill::DrillView;
pub use journey::{ChapterView, StageView};
pub use run::{MapView, RoomView};

pub(super) use arcade::challenge_tile;
pub(super) use journey::briefing;
pub(super) use progress::honours_notice;
pub(super) use puzzles::daily_tile;

use super::board::BoardView;
use super::{Button, CodesView, Emblem, Field, Figure, Message, ModeRecord, Pips, Tile, Tone};
use crate::online::Blank;
use crate::solo::{Action, Place};
use crate::{App, Icon, Input, Route, t};

#[derive(Clone, Debug, PartialEq)]
pub enum SoloView {
    Page(Box<Page>),
    Drill(Box<DrillView>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// For the stylesheet.
    pub name: &'static str,
    pub title: String,
    pub up: Button,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    Text(String),
    /// Spoken when it changes.
    Status(String, Option<Pips>),
    Figures(Vec<Figure>),
    Buttons(Vec<Button>),
    Chips(String, Vec<Button>),
    Hero(Tile),
    Tiles(Vec<Tile>),
    Chapters(Vec<ChapterView>),
    Map(MapView),
    Records(String, [String; 4], Vec<ModeRecord>),
    Fitting(Box<Fitting>),
    Items(Vec<Item>),
    Fields(Vec<Field>),
    Warning(String),
    Loading,
    /// A picture by its name, and why there is nothing else.
    Scene(&'static str, String),
    /// What is being waited for, under its board.
    Waiting(Option<Rc<BoardView>>, String),
    Codes(CodesView),
    Entry(EntryView),
    Ladder(Vec<Rung>),
}

/// One field, and the button that sends it.
#[derive(Clone, Debug, PartialEq)]
pub struct EntryView {
    pub blank: Blank,
    pub label: String,
    pub submit: String,
    pub can_submit: bool,
    /// What was wrong with the last.
    pub error: Option<String>,
}

/// A player in a list. Whatever is empty is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rung {
    pub rank: String,
    pub avatar: &'static str,
    pub name: String,
    pub tier: String,
    pub rating: String,
    pub is_own: bool,
    /// For the stylesheet, if they are a friend.
    pub presence: Option<&'static str>,
    pub buttons: Vec<Button>,
    /// Opens the rest of what can be done.
    pub more: Option<Button>,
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
    Some(SoloView::Page(Page { name, title: t!(title), up, blocks }.into()))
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
    Message { scene: "broken", title: t!("unfetched-title"), text: t!("shell-failed-text"), actions: vec![retry] }
}

fn stars(filled: u32) -> Pips {
    Pips { icon: Icon::Star, filled, total: 3, label: t!("solo-stars", stars = filled) }
}

fn hearts(filled: u32, total: u32) -> Pips {
    Pips { icon: Icon::Heart, filled, total, label: t!("hearts-left", left = filled, total = total) }
}

fn figure(id: &str, value: impl Into<u64>) -> Figure {
    Figure { value: t!("number", number = value.into()), label: t!(id) }
}

fn icon_tile(icon: Icon, title: String, text: String) -> Tile {
    Tile::new(Emblem::Icon(icon), title, text)
}

/// Short facts, set in a row.
pub(super) fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(" · ")
}

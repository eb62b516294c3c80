//! A screen that is a column of blocks, as most of the solo game's and online play's are.

use std::rc::Rc;

use super::board::BoardView;
use super::solo::{ChapterView, Fitting, Item, MapView};
use super::{Button, CodesView, Field, Figure, ModeRecord, Pips, Tile};
use crate::online::Blank;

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

/// Short facts, set in a row.
pub(super) fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(" · ")
}

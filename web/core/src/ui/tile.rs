//! Cards, and tiles, which may also show progress.

use super::Widget;
use crate::{Icon, Input, t};

#[derive(Clone, Debug, PartialEq)]
pub enum Thumbnail {
    Board(Widget),
    Icon(Icon),
    Art(&'static str),
    /// One of the art style's spot illustrations.
    Spot(&'static str),
}

/// So many of so many stars or hearts.
#[derive(Clone, Debug, PartialEq)]
pub struct Pips {
    pub icon: Icon,
    pub filled: u32,
    pub total: u32,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Meter {
    pub percent: u32,
    pub label: String,
}

impl Meter {
    pub fn new(done: u32, total: u32) -> Meter {
        Meter {
            percent: (100 * done).checked_div(total).unwrap_or(0),
            label: t!("meter", done = done, total = total),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub thumbnail: Thumbnail,
    pub title: String,
    pub text: String,
    /// `None` if it only shows something.
    pub input: Option<Input>,
    pub pips: Option<Pips>,
    pub meter: Option<Meter>,
    pub is_done: bool,
}

impl Tile {
    pub fn new(thumbnail: Thumbnail, title: String, text: String) -> Tile {
        Tile {
            thumbnail,
            title,
            text,
            input: None,
            pips: None,
            meter: None,
            is_done: false,
        }
    }

    /// One that only leads somewhere. Its title and its text are given by their ids.
    pub fn link(icon: Icon, title: &str, text: &str, input: impl Into<Input>) -> Tile {
        Tile::new(Thumbnail::Icon(icon), t!(title), t!(text)).leading_to(input)
    }

    /// The same with a spot illustration.
    pub fn door(spot: &'static str, title: &str, text: &str, input: impl Into<Input>) -> Tile {
        Tile::new(Thumbnail::Spot(spot), t!(title), t!(text)).leading_to(input)
    }

    pub fn leading_to(self, input: impl Into<Input>) -> Tile {
        Tile {
            input: Some(input.into()),
            ..self
        }
    }
}

/// A board's picture with a few words, which leads somewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub board: Widget,
    pub title: String,
    pub text: String,
    pub input: Input,
}

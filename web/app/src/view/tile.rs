//! A card that may show progress.

use std::rc::Rc;

use super::board::BoardView;
use crate::{Icon, Input, t};

#[derive(Clone, Debug, PartialEq)]
pub enum Emblem {
    Board(Rc<BoardView>),
    Icon(Icon),
    Art(&'static str),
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
    pub(crate) fn new(done: u32, total: u32) -> Meter {
        Meter {
            percent: (100 * done).checked_div(total).unwrap_or(0),
            label: t!("meter", done = done, total = total),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub emblem: Emblem,
    pub title: String,
    pub text: String,
    /// `None` if it only shows something.
    pub input: Option<Input>,
    pub pips: Option<Pips>,
    pub meter: Option<Meter>,
    pub is_done: bool,
}

impl Tile {
    pub(crate) fn new(emblem: Emblem, title: String, text: String) -> Tile {
        Tile {
            emblem,
            title,
            text,
            input: None,
            pips: None,
            meter: None,
            is_done: false,
        }
    }

    pub(crate) fn leading(self, input: impl Into<Input>) -> Tile {
        Tile {
            input: Some(input.into()),
            ..self
        }
    }
}

//! The solo game's screens as plain values.

pub(crate) mod arcade;
mod calendar;
pub(crate) mod collection;
pub(crate) mod game;
pub(crate) mod journey;
pub(crate) mod learn;
pub(crate) mod lessons;
pub(crate) mod progress;
pub(crate) mod puzzle;
pub(crate) mod puzzles;
pub(crate) mod run;

use throughline_core::ui::{Pips, Stat, Thumbnail, Tile};
use throughline_core::{Icon, t};

pub use calendar::{CalendarDay, CalendarView};
pub use collection::{Fitting, Item, Items};
pub use journey::{ChapterView, Chapters, StageView};
pub use run::{MapView, RoomView};

fn hearts(filled: u32, total: u32) -> Pips {
    Pips {
        icon: Icon::Heart,
        filled,
        total,
        label: t!("hearts-left", left = filled, total = total),
    }
}

fn figure(id: &str, value: impl Into<u64>) -> Stat {
    Stat {
        value: t!("number", number = value.into()),
        label: t!(id),
    }
}

fn icon_tile(icon: Icon, title: String, text: String) -> Tile {
    Tile::new(Thumbnail::Icon(icon), title, text)
}

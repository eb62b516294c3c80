//! A small real position of each mode, and the shelves that the modes stand on.

use std::cell::OnceCell;

use throughline_core::t;
use throughline_core::ui::Widget;
use throughline_rules::{Game, Mode};

use crate::BoardView;

/// Each shelf's message id after a `#`, then a sample game line for each mode on it.
const SHELVES: &str = include_str!("../../../static/content/mode-shelves.txt");

pub fn sample(mode: &Mode) -> Widget {
    const COUNT: usize = throughline_rules::MODES.len();
    thread_local! {
        static PICTURES: [OnceCell<Widget>; COUNT] = const { [const { OnceCell::new() }; COUNT] };
    }
    let index = throughline_rules::MODES
        .iter()
        .position(|own| own.key == mode.key)
        .unwrap_or_default();
    let draw = || {
        let line = SHELVES
            .lines()
            .find(|line| key_of(line) == mode.key)
            .unwrap_or(mode.key);
        BoardView::picture(&line.parse::<Game>().expect("a test reads every sample"))
    };
    PICTURES.with(|pictures| pictures[index].get_or_init(draw).clone())
}

fn key_of(line: &str) -> &str {
    line.split([' ', ',']).next().unwrap_or_default()
}

/// Each shelf's title, and its modes.
pub fn families() -> impl Iterator<Item = (String, impl Iterator<Item = &'static Mode>)> {
    let shelves = SHELVES.split("# ").filter_map(|shelf| shelf.split_once('\n'));
    shelves.map(|(id, samples)| (t!(id), samples.lines().filter_map(|line| Mode::by_key(key_of(line)))))
}

/// For the card of a custom game.
pub fn custom_sample() -> Option<Widget> {
    let line = SHELVES.lines().last()?.strip_prefix("custom: ")?;
    Some(BoardView::picture(&line.parse().ok()?))
}

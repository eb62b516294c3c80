//! The mode picker.

use std::cell::OnceCell;
use std::rc::Rc;

use throughline_rules::{Game, Mode};

use super::board::BoardView;
use super::names;
use crate::{App, Edit, Input, MatchOptions, Route, t};

/// Each shelf's message id after a `#`, then a sample game line for each mode on it.
const SHELVES: &str = include_str!("../../../../static/content/mode-shelves.txt");

/// A board's picture with a few words, which leads somewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub board: Rc<BoardView>,
    pub title: String,
    pub text: String,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shelf {
    pub title: String,
    pub cards: Vec<Card>,
}

/// A small real position of this mode.
pub(super) fn sample(mode: &Mode) -> Rc<BoardView> {
    const COUNT: usize = throughline_rules::MODES.len();
    thread_local! {
        static PICTURES: [OnceCell<Rc<BoardView>>; COUNT] = const { [const { OnceCell::new() }; COUNT] };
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
    PICTURES.with(|pictures| Rc::clone(pictures[index].get_or_init(draw)))
}

fn key_of(line: &str) -> &str {
    line.split([' ', ',']).next().unwrap_or_default()
}

/// A new mode keeps the opponent and the clock that were last chosen.
pub(super) fn options_for(app: &App, mode: &'static Mode) -> MatchOptions {
    let last = &app.saving.last_options;
    last.edited(Edit::Mode(mode))
        .unwrap_or_else(|| MatchOptions::new(mode, last.opponent))
}

pub(super) fn card(app: &App, mode: &'static Mode) -> Card {
    let options = options_for(app, mode);
    Card {
        board: sample(mode),
        title: names::mode_name(options.setup()),
        text: t!(&format!("mode-{}-blurb", mode.key)),
        input: Input::Go(Route::New(options)),
    }
}

pub(super) fn custom_route(app: &App) -> Route {
    Route::Custom(options_for(app, &throughline_rules::MODES[2]))
}

/// Each shelf's title, and its modes.
pub(super) fn families() -> impl Iterator<Item = (String, impl Iterator<Item = &'static Mode>)> {
    let shelves = SHELVES.split("# ").filter_map(|shelf| shelf.split_once('\n'));
    shelves.map(|(id, samples)| (t!(id), samples.lines().filter_map(|line| Mode::by_key(key_of(line)))))
}

pub(super) fn shelves(app: &App) -> Vec<Shelf> {
    let mut shelves = Vec::from_iter(families().map(|(title, modes)| Shelf {
        title,
        cards: modes.map(|mode| card(app, mode)).collect(),
    }));
    let sample = SHELVES
        .lines()
        .last()
        .and_then(|line| line.strip_prefix("custom: ")?.parse().ok());
    if let (Some(game), Some(shelf)) = (sample, shelves.last_mut()) {
        let (title, text, input) = (t!("custom-title"), t!("custom-blurb"), Input::Go(custom_route(app)));
        shelf.cards.push(Card {
            board: BoardView::picture(&game),
            title,
            text,
            input,
        });
    }
    shelves
}

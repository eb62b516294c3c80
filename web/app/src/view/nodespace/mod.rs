//! Nodespace's screens: the board, and pages of blocks.

mod board;
mod chain;
mod compare;
mod contracts;
mod debrief;
mod doctrines;
mod map;
mod panes;
mod pilot;
mod study;
mod summary;

use std::rc::Rc;

use throughline_territory::Kind;

pub use board::{BoardView, PaneView};
pub use chain::CartridgeView;
pub(super) use chain::lock;
pub use contracts::OfferView;
pub use doctrines::{CodeView, Trial};
pub use map::{EdgeView, MapView, NodeView};

use super::{Button, Field, Figure, Passage, SheetView, Tile, Tone};
use crate::nodespace::{Action, Page, Place};
use crate::{App, Icon, Input, Route, t};

#[derive(Clone, Debug, PartialEq)]
pub enum DeckView {
    Page(Box<PageView>),
    Board(Box<BoardView>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PageView {
    /// For the stylesheet.
    pub name: &'static str,
    pub title: String,
    /// Reputation and credits, for the status bar.
    pub standing: [Figure; 2],
    pub up: Button,
    pub blocks: Vec<Block>,
    /// What the page is for. It stays under the thumb.
    pub foot: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    /// The one sentence that matters most.
    Lead(String),
    Text(String),
    /// Spoken when it changes.
    Status(String),
    Analyst(String),
    Figures(Vec<Figure>),
    /// Labels, each with its value on the same line.
    Facts(Vec<Figure>),
    /// Side by side, and wrapping.
    Buttons(Vec<Button>),
    /// One above another.
    Rows(Vec<Button>),
    /// Rows that each have a second button.
    Pairs(Vec<(Button, Button)>),
    Tile(Tile),
    Field(Field),
    Offers(Vec<OfferView>),
    /// With their captions.
    Maps(Vec<(Rc<MapView>, String)>),
    Legend(Vec<(NodeView, String)>),
    Timeline(Box<Timeline>),
    Cartridges(Vec<CartridgeView>),
    /// A doctrine's name, to be edited.
    Name(String),
    Code(Rc<CodeView>),
    Trials(Vec<Trial>),
    /// A heading that opens, on pieces of code with their meanings.
    Glossary(String, Vec<Figure>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    pub place: Place,
    pub ply: usize,
    pub total: usize,
    pub spoken: String,
    pub steps: [Button; 4],
}

impl DeckView {
    pub fn title(&self) -> &str {
        match self {
            DeckView::Page(page) => &page.title,
            DeckView::Board(board) => &board.title,
        }
    }
}

pub(super) fn view(app: &App, place: &Place) -> DeckView {
    let page = match (place.page, &app.deck.table) {
        (Page::Board, Some(table)) => return DeckView::Board(board::view(app, table).into()),
        (Page::Board, None) => compare::choice(app, &place.id).or_else(|| debrief::page_after(app, &place.id)),
        (Page::Chain | Page::Lock, _) => app
            .open_chain()
            .map(|chain| chain::intro(app, &chain))
            .or_else(|| debrief::page_after(app, &place.id)),
        (Page::Doctrines, _) => Some(doctrines::page_at(app, place)),
        (Page::Contracts, _) => Some(contracts::page_of_offers(app)),
        (Page::Briefing, _) => contracts::briefing(app),
        (Page::Debrief, _) => debrief::page_after(app, &place.id),
        (Page::Summary, _) => Some(summary::page_of_career(app)),
        (Page::Study, _) if place.id.is_empty() => Some(study::shelf(app)),
        (Page::Study, _) => study::page_of_line(app, place),
    };
    DeckView::Page(page.unwrap_or_else(|| missing(app)).into())
}

fn missing(app: &App) -> PageView {
    let foot = vec![Button::new(t!("ns-contracts"), Input::from(Page::Contracts)).tone(Tone::Primary)];
    PageView {
        foot,
        ..page(
            app,
            "missing",
            t!("ns-missing"),
            vec![Block::Text(t!("ns-missing-text"))],
        )
    }
}

fn page(app: &App, name: &'static str, title: String, blocks: Vec<Block>) -> PageView {
    let standing = &app.deck.archive.standing;
    let up = if name == "nodespace" {
        Input::Go(Route::Home)
    } else {
        Page::Contracts.into()
    };
    PageView {
        name,
        title,
        standing: [
            counted("ns-bar-reputation", standing.reputation),
            counted("ns-bar-credits", standing.credits),
        ],
        up: Button::new(t!("action-back"), up).icon(Icon::Back),
        blocks,
        foot: Vec::new(),
    }
}

pub(super) fn abandon_sheet(app: &App) -> Option<SheetView> {
    let (is_free, is_possible) = match &app.deck.table {
        Some(table) if table.game.is_over() => return None,
        Some(table) => (
            table.game.origin.is_some() || table.game.contract.offer.kind == Kind::Training,
            table.is_players_turn(),
        ),
        None => app.open_chain().map(|_| (false, true))?,
    };
    let abandon = Button::new(t!("ns-abandon"), Input::from(Action::Abandon)).tone(Tone::Danger);
    Some(SheetView {
        title: t!("ns-abandon-title"),
        passages: vec![Passage {
            icon: None,
            heading: None,
            text: t!(if is_free { "ns-abandon-free" } else { "ns-abandon-text" }),
        }],
        buttons: vec![
            Button::new(t!("action-keep"), Input::CloseSheet),
            abandon.enabled(is_possible),
        ],
        ..SheetView::default()
    })
}

fn fact(id: &str, value: String) -> Figure {
    Figure { label: t!(id), value }
}

fn counted(id: &str, value: impl Into<i64>) -> Figure {
    fact(id, crate::nodespace::words::number(value))
}

fn out_of(part: impl Into<i64>, whole: impl Into<i64>) -> String {
    t!("ns-of", part = part.into(), whole = whole.into())
}

fn versus(own: impl Into<i64>, other: impl Into<i64>) -> String {
    t!("ns-versus", own = own.into(), other = other.into())
}

fn button(id: &str, icon: Icon, input: impl Into<Input>) -> Button {
    Button::new(t!(id), input.into()).icon(icon)
}

/// A heading and its rows, or nothing if there are none.
fn section(id: &str, rows: Vec<Button>) -> Vec<Block> {
    if rows.is_empty() {
        Vec::new()
    } else {
        vec![Block::Heading(t!(id)), Block::Rows(rows)]
    }
}

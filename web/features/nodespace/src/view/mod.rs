//! Nodespace's screens: the board, and pages of blocks.

mod autopilot;
mod board;
mod chain;
mod compare;
mod contracts;
mod debrief;
mod doctrines;
mod goal;
mod log;
mod map;
mod panes;
mod study;
mod summary;
mod trial;

use std::rc::Rc;

use throughline_core::ui::{Button, Field, Meter, SheetView, Stat, Tile, Tone};
use throughline_core::{Context, Icon, Input, Route, ScreenView, t};

use crate::board::active::ActiveContract;
use crate::chain::Chain;
use crate::doctrine::editor::Editor;
use crate::state::Nodespace;
use crate::{Address, Page, labels};

pub use board::{BoardView, PaneView};
pub use chain::CartridgeView;
pub(crate) use chain::lock;
pub use contracts::OfferView;
pub use doctrines::{CodeView, Excerpt, Tried};
pub use goal::GoalView;
pub use map::{EdgeView, MapView, NodeView};
pub use study::BranchName;

#[derive(Clone, Debug, PartialEq)]
pub struct PageView {
    /// For the stylesheet.
    pub name: &'static str,
    pub title: String,
    /// Reputation and credits, for the status bar.
    pub standing: [Stat; 2],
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
    Stats(Vec<Stat>),
    /// Labels, each with its value on the same line.
    Facts(Vec<Stat>),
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
    BranchName(Rc<BranchName>),
    Code(Rc<CodeView>),
    Excerpt(Excerpt),
    Tried(Vec<Tried>),
    Progress(Meter),
    /// Each with its name.
    Shares(Vec<(String, Meter)>),
    /// A heading that opens, on pieces of code with their meanings.
    Glossary(String, Vec<Stat>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    pub address: Address,
    pub ply: usize,
    pub total: usize,
    pub spoken: String,
    pub steps: [Button; 4],
}

/// The services, with Nodespace's own state beside them.
pub(crate) struct ViewContext<'a> {
    pub context: &'a Context,
    pub nodespace: &'a Nodespace,
    pub address: &'a Address,
}

impl std::ops::Deref for ViewContext<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.context
    }
}

impl ViewContext<'_> {
    fn open_chain(&self) -> Option<Chain> {
        self.nodespace.open_chain(self.address, self)
    }
}

impl From<PageView> for ScreenView {
    fn from(page: PageView) -> ScreenView {
        ScreenView::new(page.name, page.title.clone(), page).full_screen()
    }
}

pub(crate) fn board_screen(cx: &ViewContext, active: &ActiveContract) -> ScreenView {
    let view = board::view(cx, active);
    ScreenView::new("board", view.title.clone(), view).full_screen()
}

pub(crate) fn editor_screen(cx: &ViewContext, editor: &Editor) -> ScreenView {
    doctrines::page_of_editor(cx, editor, cx.address).into()
}

/// What an address shows when it has no contract, puzzle or doctrine open.
pub(crate) fn page_at(cx: &ViewContext) -> ScreenView {
    let address = cx.address;
    let debrief = || debrief::page_after(cx, &address.id);
    let page = match address.page {
        Page::Board => compare::choice(cx, &address.id).or_else(debrief),
        Page::Chain | Page::Lock => cx.open_chain().map(|chain| chain::intro(cx, &chain)).or_else(debrief),
        Page::Doctrines => Some(page(cx, "doctrines", t!("ns-doctrines"), doctrines::list(cx))),
        Page::Contracts => Some(contracts::page_of_offers(cx)),
        Page::Briefing => contracts::briefing(cx),
        Page::Debrief => debrief(),
        Page::Summary => Some(summary::page_of_career(cx)),
        Page::Trial => trial::page_of_trial(cx),
        Page::Study if address.id.is_empty() => Some(study::shelf(cx)),
        Page::Study => study::page_of_line(cx, address),
    };
    page.unwrap_or_else(|| missing(cx)).into()
}

fn missing(cx: &ViewContext) -> PageView {
    let foot = vec![Button::new(t!("ns-contracts"), Input::from(Page::Contracts)).tone(Tone::Primary)];
    PageView {
        foot,
        ..page(
            cx,
            "missing",
            t!("ns-missing"),
            vec![Block::Text(t!("ns-missing-text"))],
        )
    }
}

fn page(cx: &ViewContext, name: &'static str, title: String, blocks: Vec<Block>) -> PageView {
    let standing = &cx.nodespace.archive.standing;
    let up = if name == "nodespace" {
        Input::Go(Route::home())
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

/// `abandon` is `None` while that cannot be done.
pub(crate) fn abandon_sheet(is_free: bool, abandon: Option<Input>) -> SheetView {
    let text = t!(if is_free { "ns-abandon-free" } else { "ns-abandon-text" });
    SheetView::question(t!("ns-abandon-title"), text, Button::new(t!("ns-abandon"), abandon))
}

fn fact(id: &str, value: String) -> Stat {
    Stat { label: t!(id), value }
}

fn counted(id: &str, value: impl Into<i64>) -> Stat {
    fact(id, labels::number(value))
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

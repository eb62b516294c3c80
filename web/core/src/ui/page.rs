//! A screen that is a column of blocks.

use super::{Button, CodesView, Field, Pips, RecordTable, Render, Stat, Tile, Widget};
use crate::{Icon, Input, ScreenView, t};

#[derive(Clone, Debug, PartialEq)]
pub struct BlockPage {
    pub title: String,
    /// `None` on a tab's own page.
    pub up: Option<Button>,
    pub blocks: Vec<Block>,
}

impl BlockPage {
    /// `up` is what its Back button does.
    pub fn screen(name: &'static str, title: String, up: impl Into<Input>, blocks: Vec<Block>) -> ScreenView {
        let up = Button::new(t!("action-back"), up.into()).icon(Icon::Back);
        ScreenView::new(
            name,
            title.clone(),
            BlockPage {
                title,
                up: Some(up),
                blocks,
            },
        )
    }

    pub fn tab(name: &'static str, title: String, blocks: Vec<Block>) -> ScreenView {
        ScreenView::new(
            name,
            title.clone(),
            BlockPage {
                title,
                up: None,
                blocks,
            },
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    Text(String),
    /// Spoken when it changes.
    Status(String, Option<Pips>),
    Stats(Vec<Stat>),
    Buttons(Vec<Button>),
    Chips(String, Vec<Button>),
    Hero(Tile),
    Tiles(Vec<Tile>),
    /// Tiles side by side, each with its picture above its words.
    Doors(Vec<Tile>),
    /// On a wide screen, the blocks that follow stand in a second column.
    Column,
    Records(RecordTable),
    Fields(Vec<Field>),
    Warning(String),
    Loading,
    /// A picture by its name, and why there is nothing else.
    Scene(&'static str, String),
    Codes(CodesView),
    /// One of a feature's own.
    Custom(Widget),
    /// Likewise, but typed into. It keeps its text and the focus as other blocks come and go.
    Form(Widget),
}

impl Block {
    pub fn custom(view: impl Render) -> Block {
        Block::Custom(Widget::new(view))
    }
}

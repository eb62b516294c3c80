//! The blocks that only online play's pages have.

use throughline_core::Input;
use throughline_core::ui::{Block, Button, Field, LineChart, Tile, Widget};
use throughline_protocol::live::Player;

use crate::{EntryKind, Page, labels};

/// One field, and the button that sends it.
#[derive(Clone, Debug, PartialEq)]
pub struct EntryView {
    pub kind: EntryKind,
    pub label: String,
    pub submit: String,
    pub can_submit: bool,
    /// What was wrong with the last.
    pub error: Option<String>,
}

/// A player in a list. Whatever is empty is left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerRow {
    pub rank: String,
    pub avatar: &'static str,
    pub name: String,
    /// To their page.
    pub link: Option<Input>,
    pub tier: String,
    pub rating: String,
    pub is_own: bool,
    /// For the stylesheet, if they are a friend.
    pub presence: Option<&'static str>,
    pub buttons: Vec<Button>,
    /// Opens the rest of what can be done.
    pub more: Option<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerList(pub Vec<PlayerRow>);

/// What is being waited for, under its board.
#[derive(Clone, Debug, PartialEq)]
pub struct Waiting {
    pub board: Option<Widget>,
    pub status: String,
}

/// How many are here, and who the player is among them.
#[derive(Clone, Debug, PartialEq)]
pub struct Pulse {
    pub text: String,
    pub is_live: bool,
    pub own: Button,
}

/// A panel with one thing to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    /// The first few chips may each have a board.
    pub pictures: Vec<Widget>,
    pub title: String,
    pub text: String,
    pub chips: Vec<Button>,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeekView {
    /// These two tell it from the others.
    pub tag: String,
    pub mode: &'static str,
    pub board: Widget,
    pub avatar: &'static str,
    pub name: String,
    pub rating: String,
    pub terms: String,
    pub take: Input,
    pub page: Button,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeekList {
    pub seeks: Vec<SeekView>,
    /// What stands in the place of an empty list.
    pub note: String,
}

/// A row of one height, whatever it holds, so that news moves nothing below it.
#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub tiles: Vec<Tile>,
    /// What stands in the place of an empty row.
    pub note: String,
}

/// Fields that are folded away until they are wanted.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawer {
    pub title: String,
    pub fields: Vec<Field>,
}

/// The browser's own picker of a day and a time.
#[derive(Clone, Debug, PartialEq)]
pub struct StartPicker {
    /// By the wall clock.
    pub starts_at: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerHead {
    pub avatar: &'static str,
    pub lines: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RatingChart {
    pub line: LineChart,
    /// The times of its first point and its last.
    pub span: [u64; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bubble {
    pub text: String,
    /// `own`, `theirs` or `unsent`.
    pub kind: &'static str,
    /// Only after a pause.
    pub at: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChatView {
    pub bubbles: Vec<Bubble>,
    /// Why there are no messages, or why one cannot be sent.
    pub note: String,
    pub error: Option<String>,
    pub can_send: bool,
    pub buttons: Vec<Button>,
}

pub(super) fn entry(view: EntryView) -> Block {
    Block::Form(Widget::new(view))
}

pub(super) fn player_list(rows: Vec<PlayerRow>) -> Block {
    Block::custom(PlayerList(rows))
}

impl PlayerRow {
    pub(super) fn of(player: &Player) -> PlayerRow {
        PlayerRow {
            avatar: labels::avatar(player),
            name: labels::name(player),
            link: page_of(player),
            ..PlayerRow::default()
        }
    }
}

/// Bots and former players have none.
pub(super) fn page_of(player: &Player) -> Option<Input> {
    (player.bot.is_none() && !player.is_former).then(|| Page::Player.of(&player.tag).into())
}

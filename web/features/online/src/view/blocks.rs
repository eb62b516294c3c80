//! The blocks that only online play's pages have.

use throughline_core::ui::{Block, Button, Widget};

use crate::EntryKind;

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

pub(super) fn entry(view: EntryView) -> Block {
    Block::Form(Widget::new(view))
}

pub(super) fn player_list(rows: Vec<PlayerRow>) -> Block {
    Block::custom(PlayerList(rows))
}

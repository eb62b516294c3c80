//! Dialogs, and the notices that show on any screen.

use super::{Button, Field, Tone, Widget};
use crate::{Icon, Input, t};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetView {
    pub title: String,
    pub paragraphs: Vec<Paragraph>,
    /// The harmless one comes first, and gets the focus.
    pub buttons: Vec<Button>,
    /// Things to choose from, one above another.
    pub rows: Vec<Button>,
    pub fields: Vec<Field>,
    /// It stands in place of the buttons, and has its own.
    pub form: Option<Widget>,
    pub codes: Option<CodesView>,
    /// Whether only its own button closes it, and not a tap beside it.
    pub needs_answer: bool,
    /// For a player on the far side of a tablet.
    pub is_upside_down: bool,
}

impl SheetView {
    /// Asks before something that cannot be taken back.
    pub fn question(title: String, text: String, confirm: Button) -> SheetView {
        SheetView {
            title,
            paragraphs: vec![Paragraph::plain(text)],
            buttons: vec![
                Button::new(t!("action-keep"), Input::CloseSheet),
                confirm.tone(Tone::Danger),
            ],
            ..SheetView::default()
        }
    }

    /// One that is only to be read.
    pub fn explanation(title: String, paragraphs: Vec<Paragraph>) -> SheetView {
        let done = Button::new(t!("action-got-it"), Input::CloseSheet).tone(Tone::Primary);
        SheetView {
            title,
            paragraphs,
            buttons: vec![done],
            ..SheetView::default()
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    pub icon: Option<Icon>,
    pub heading: Option<String>,
    pub text: String,
}

impl Paragraph {
    pub fn plain(text: String) -> Paragraph {
        Paragraph {
            icon: None,
            heading: None,
            text,
        }
    }
}

/// Secrets to copy down.
#[derive(Clone, Debug, PartialEq)]
pub struct CodesView {
    pub codes: Vec<String>,
    /// An SVG path, and the side of its square.
    pub qr: Option<(String, u32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NoticeView {
    pub icon: Icon,
    pub text: String,
    pub action: Option<Button>,
    pub dismiss: Button,
}

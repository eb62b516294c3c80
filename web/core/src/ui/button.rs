//! Buttons.

use crate::{Icon, Input};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Primary,
    Danger,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Button {
    pub label: String,
    /// `None` while the button is disabled.
    pub input: Option<Input>,
    pub icon: Option<Icon>,
    /// The name of a piece or an avatar to show in place of an icon.
    pub art: Option<String>,
    pub detail: Option<String>,
    pub tone: Tone,
    /// For one of several alternatives: whether it is the current one.
    pub is_chosen: Option<bool>,
    /// A key that presses it while the board has the focus.
    pub key: Option<&'static str>,
    /// The tag of its label's language, where that need not be the page's.
    pub language: Option<&'static str>,
    /// Whether it is made for pressing quickly again and again, so that a double tap counts twice.
    pub repeats: bool,
}

impl Button {
    pub fn new(label: String, input: impl Into<Option<Input>>) -> Button {
        Button {
            label,
            input: input.into(),
            ..Button::default()
        }
    }

    pub fn icon(self, icon: Icon) -> Button {
        Button {
            icon: Some(icon),
            ..self
        }
    }

    pub fn art(self, art: &str) -> Button {
        Button {
            art: Some(art.to_owned()),
            ..self
        }
    }

    pub fn detail(self, detail: String) -> Button {
        Button {
            detail: Some(detail),
            ..self
        }
    }

    pub fn tone(self, tone: Tone) -> Button {
        Button { tone, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Button {
        Button {
            is_chosen: Some(is_chosen),
            ..self
        }
    }

    pub fn key(self, key: &'static str) -> Button {
        Button { key: Some(key), ..self }
    }

    pub fn repeating(self) -> Button {
        Button { repeats: true, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Button {
        Button {
            input: if is_enabled { self.input } else { None },
            ..self
        }
    }
}

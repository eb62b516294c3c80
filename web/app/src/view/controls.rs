//! Buttons and form fields, as values.

use std::rc::Rc;

use super::board::BoardView;
use crate::{Icon, Input, Preference};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Primary,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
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
    pub(crate) fn new(label: String, input: impl Into<Option<Input>>) -> Button {
        let (icon, art, detail, tone, is_chosen, key, language, repeats) = Default::default();
        Button {
            label,
            input: input.into(),
            icon,
            art,
            detail,
            tone,
            is_chosen,
            key,
            language,
            repeats,
        }
    }

    pub(crate) fn icon(self, icon: Icon) -> Button {
        Button {
            icon: Some(icon),
            ..self
        }
    }

    pub(crate) fn art(self, art: &str) -> Button {
        Button {
            art: Some(art.to_owned()),
            ..self
        }
    }

    pub(crate) fn detail(self, detail: String) -> Button {
        Button {
            detail: Some(detail),
            ..self
        }
    }

    pub(crate) fn tone(self, tone: Tone) -> Button {
        Button { tone, ..self }
    }

    pub(crate) fn chosen(self, is_chosen: bool) -> Button {
        Button {
            is_chosen: Some(is_chosen),
            ..self
        }
    }

    pub(crate) fn key(self, key: &'static str) -> Button {
        Button { key: Some(key), ..self }
    }

    pub(crate) fn repeating(self) -> Button {
        Button { repeats: true, ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Button {
        Button {
            input: self.input.filter(|_| is_enabled),
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub title: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// What it is known by from one view to the next, if not by its label.
    pub key: Option<&'static str>,
    pub label: String,
    pub hint: Option<String>,
    pub control: Control,
}

impl Field {
    pub(crate) fn new(label: String, control: Control) -> Field {
        Field {
            key: None,
            label,
            hint: None,
            control,
        }
    }

    pub(crate) fn hint(self, hint: String) -> Field {
        Field {
            hint: Some(hint),
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// A few alternatives side by side.
    Segments(Vec<Button>),
    /// Alternatives that wrap onto as many lines as they need.
    Chips(Vec<Button>),
    Portraits(Vec<Button>),
    /// Each art style's key and button, to be shown in that style with this board.
    Swatches {
        board: Rc<BoardView>,
        styles: Vec<(&'static str, Button)>,
    },
    /// From 0 to 100, in tens.
    Slider {
        preference: Preference,
        percent: u8,
        spoken: String,
    },
    Stepper {
        value: String,
        less: Box<Button>,
        more: Box<Button>,
    },
    /// `flip` is `None` while it cannot be flipped.
    Switch {
        is_on: bool,
        flip: Option<Input>,
    },
    Text {
        preference: Preference,
        value: String,
        placeholder: String,
    },
}

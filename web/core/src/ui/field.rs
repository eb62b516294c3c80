//! The fields of a form.

use super::{Button, Widget};
use crate::{Icon, Input, Preference, t};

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
    pub fn new(label: String, control: Control) -> Field {
        Field {
            key: None,
            label,
            hint: None,
            control,
        }
    }

    /// `less` and `more` are `None` at the ends of its range.
    pub fn stepper(label: String, value: String, less: Option<Input>, more: Option<Input>) -> Field {
        let step = |id, icon, input| Box::new(Button::new(t!(id, field = &label), input).icon(icon));
        let (less, more) = (
            step("field-less", Icon::Less, less),
            step("field-more", Icon::Add, more),
        );
        Field::new(label, Control::Stepper { value, less, more })
    }

    pub fn switch(label: String, is_on: bool, flip: impl Into<Option<Input>>) -> Field {
        Field::new(
            label,
            Control::Switch {
                is_on,
                flip: flip.into(),
            },
        )
    }

    pub fn hint(self, hint: String) -> Field {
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
        board: Widget,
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

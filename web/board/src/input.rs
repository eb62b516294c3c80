//! What the player does on a board, or with the tools and the field beside it.

use throughline_core::{Input, Recipient};
use throughline_rules::{Cell, Move};

use crate::Tool;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardInput {
    Press(Cell, Pointer),
    LookAt(Option<Cell>),
    Pick(Tool),
    /// A whole move, from a button: an opening's decision, or one of the engine's.
    Choose(Move),
    Type(String),
    DropDraft,
}

impl From<BoardInput> for Input {
    fn from(input: BoardInput) -> Input {
        Input::send(Recipient::Screen, input)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// A mouse, a pen or the keyboard.
    Precise,
    /// A finger, on a cell whose shorter side is this many CSS pixels.
    Finger(u32),
}

/// Under this many pixels, a finger needs a second tap.
const SMALL_CELL: u32 = 32;

impl Pointer {
    pub fn confirms(self, setting: &str) -> bool {
        match (self, setting) {
            (Pointer::Precise, _) | (_, "never") => false,
            (Pointer::Finger(pixels), setting) => setting == "always" || pixels < SMALL_CELL,
        }
    }
}

//! Doctrines: the player's list of them, the editor, and the autopilot that uses one on the board.

pub(crate) mod autopilot;
pub(crate) mod editor;
pub(crate) mod job;
pub(crate) mod labels;
pub(crate) mod list;
pub(crate) mod screen;
pub(crate) mod trial;

use throughline_core::{Input, Recipient};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DoctrineAction {
    New,
    /// These two by key.
    Copy(String),
    Choose(String),
    /// These two turn on and off.
    Advise,
    Paint,
    PlayTurn,
    Run,
    Pause,
}

impl From<DoctrineAction> for Input {
    fn from(action: DoctrineAction) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

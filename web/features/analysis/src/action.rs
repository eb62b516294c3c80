//! What the analysis board's controls send.

use throughline_board::Orientation;
use throughline_core::{Input, Recipient};
use throughline_library::{Stamp, StudyId};
use throughline_protocol::records::Format;
use throughline_rules::{Move, Piece, Seat};
use throughline_tree::Sign;

use crate::Cursor;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Show(Cursor),
    /// The position after these moves of the tree.
    GoTo(Vec<Move>),
    Autoplay(bool),
    ShowLine(ShownLine),
    TryAnother,
    AskAgain,
    /// A game line that ends with the move that missed a win.
    KeepPuzzle(String),
    Engine(EngineAction),
    Explore(bool),
    ShowMore(bool),
    Orient(Orientation),
    Zoom(bool),
    Note(NoteAction),
    /// With the player in this seat.
    Drill(Seat),
    NextDrill,
    Export(Export),
    /// The line on show becomes a chapter of this study, whose latest edit has this stamp.
    AddToStudy(StudyId, Stamp),
    /// For the position editor. `None` erases.
    Brush(Option<Piece>),
    /// For a game from here.
    Level(u8),
    /// With the player in this seat.
    PlayFromHere(Seat),
}

impl From<Action> for Input {
    fn from(action: Action) -> Input {
        Input::send(Recipient::Screen, action)
    }
}

/// What is drawn at a flawed move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShownLine {
    /// How it is punished.
    Played,
    Better,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineAction {
    Switch(bool),
    Lines(usize),
    Ask(Ask),
    Stop,
    KeepThinking,
    /// As numbered stones. An empty one takes them away.
    Draw(Vec<String>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ask {
    #[default]
    BestLines,
    ForcedWin,
    Threat,
}

/// Changes to the tree, and to how it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoteAction {
    /// Whether the variations after these moves are shown.
    Unfold(Vec<Move>, bool),
    Promote,
    Delete,
    Undo,
    /// What a press on the board leaves there. `None` plays moves again.
    Pick(Option<Marking>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marking {
    Shape(Sign),
    /// The first that the position does not have yet.
    Letter,
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Picture,
    Diagram,
    Animation,
    Tree(Format),
}

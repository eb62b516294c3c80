//! What the player can ask for on the board, by a button or by a key.

use throughline_core::Input;
use throughline_territory::board::Compass;

use super::BoardAction;
use crate::Pane;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Compass),
    /// Acts on the selected node. Held, it previews that.
    Commit,
    EndTurn,
    /// Ends every turn that is left of a lost cause.
    RunOut,
    Undo,
    /// Shows the selected node, and then its group. Held, it shows influence.
    Inspect,
    Scout,
    NextGroup,
    Snapshot,
    Flag,
    Link,
    Regions,
    Record,
    Replay,
    Preview,
    Influence,
    Open(Pane),
    /// Held, it asks whether to abandon the contract.
    Back,
    Abandon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Down,
    /// It counts only after a `Down`, since a key can go down on another screen.
    Up,
    /// The pointer slid off the button.
    Cancel,
    Tap,
}

/// Each key by its name in lower case, with its command and the id of what that is called.
pub(crate) const KEYS: [(&str, Command, &str); 21] = [
    ("enter", Command::Commit, "ns-key-commit"),
    ("e", Command::EndTurn, "ns-end-turn"),
    ("backspace", Command::Undo, "ns-undo"),
    ("escape", Command::Back, "action-back"),
    ("i", Command::Inspect, "ns-key-inspect"),
    ("g", Command::NextGroup, "ns-next-group"),
    ("s", Command::Scout, "ns-scout"),
    ("p", Command::Preview, "ns-preview"),
    ("h", Command::Influence, "ns-influence"),
    ("f", Command::Flag, "ns-flag"),
    ("l", Command::Link, "ns-link"),
    ("v", Command::Regions, "ns-regions"),
    ("k", Command::Snapshot, "ns-snapshot"),
    ("c", Command::Open(Pane::Snapshots), "ns-compare"),
    ("r", Command::Record, "ns-record"),
    ("m", Command::Replay, "ns-replay"),
    ("n", Command::Open(Pane::Nodes), "ns-nodes"),
    ("o", Command::Open(Pane::Opponent), "ns-profile"),
    ("d", Command::Open(Pane::Doctrine), "ns-doctrine"),
    ("t", Command::Open(Pane::Tools), "ns-tools"),
    ("x", Command::Abandon, "ns-abandon"),
];

/// Clockwise from the north, as [`Compass::ALL`] is.
const PAD: [&str; 8] = ["8", "9", "6", "3", "2", "1", "4", "7"];
const ARROWS: [&str; 4] = ["arrowup", "arrowright", "arrowdown", "arrowleft"];

impl Command {
    /// From a key event. Its `code` serves for the number pad, locked or not, and for a keyboard with no Latin letters.
    pub fn for_key(key: &str, code: &str) -> Option<Command> {
        let digit = code.strip_prefix("Numpad").filter(|rest| rest.len() == 1);
        let name = digit
            .or(code.strip_prefix("Key").filter(|_| !key.is_ascii()))
            .unwrap_or(key)
            .to_ascii_lowercase();
        let ways = PAD
            .into_iter()
            .zip(Compass::ALL)
            .chain(ARROWS.into_iter().zip(Compass::ARROWS));
        let others = [
            ("5", Command::EndTurn),
            (" ", Command::Commit),
            ("?", Command::Open(Pane::Keys)),
        ];
        let all = ways.map(|(own, way)| (own, Command::Move(way))).chain(others);
        all.chain(KEYS.map(|(own, command, _)| (own, command)))
            .find(|&(own, _)| own == name)
            .map(|(_, command)| command)
    }

    /// What a key event means, if anything. Only moving repeats, and two keys do something else when they are held down.
    pub fn stroke(self, is_down: bool, is_repeat: bool) -> Option<Stroke> {
        match self {
            _ if is_repeat && !matches!(self, Command::Move(_)) => None,
            Command::Commit | Command::Inspect => Some(if is_down { Stroke::Down } else { Stroke::Up }),
            _ => is_down.then_some(Stroke::Tap),
        }
    }
}

impl From<Command> for Input {
    fn from(command: Command) -> Input {
        BoardAction::Press(command, Stroke::Tap).into()
    }
}

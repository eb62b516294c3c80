//! The player's working notes on one contract. They stay on the device, and go when the contract ends.

use throughline_territory::{Action, Game, Node, Nodes};

pub(crate) const MOST_SNAPSHOTS: usize = 8;
/// Far more than a player can remember; it only bounds the save.
pub(crate) const LONGEST_MACRO: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub flags: Nodes,
    pub recorded: Vec<Action>,
    pub snapshots: Vec<Game>,
}

impl Notes {
    /// A line of flags, a line for the macro, and a line for each snapshot.
    pub fn write(&self) -> String {
        let head = [
            self.flags.iter().map(Node::code).collect(),
            Action::write_all(&self.recorded),
        ];
        Vec::from_iter(head.into_iter().chain(self.snapshots.iter().map(Game::line))).join("\n")
    }

    /// Keeps whatever can be read.
    pub fn read(text: &str) -> Notes {
        let mut lines = text.split('\n');
        Notes {
            flags: lines
                .next()
                .unwrap_or_default()
                .chars()
                .filter_map(Node::from_letter)
                .collect(),
            recorded: lines.next().and_then(Action::read_all).unwrap_or_default(),
            snapshots: lines
                .filter_map(|line| Game::from_line(line).ok())
                .take(MOST_SNAPSHOTS)
                .collect(),
        }
    }
}

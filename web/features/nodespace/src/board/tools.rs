//! The board's instruments. They read the board, and only a macro changes it.

use throughline_core::t;
use throughline_territory::career::SNAPSHOT_REPUTATION;
use throughline_territory::insight::{cheapest_path, region};
use throughline_territory::{Node, Nodes, Side};

use crate::board::active::{ActiveContract, CommandContext};
use crate::board::command::Command;
use crate::board::notes::MOST_SNAPSHOTS;
use crate::{Pane, labels};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tools {
    pub is_previewing: bool,
    pub shows_influence: bool,
    /// Picked out on the map.
    pub group: Nodes,
    pub path: Vec<Node>,
    /// A command that waits for a second node, with its first.
    pub asking: Option<(Command, Node)>,
    /// A node from each of the regions that are compared.
    pub regions: Option<[Node; 2]>,
    /// The snapshots that are compared, the last picked last. The present board makes up a pair.
    pub compared: Vec<usize>,
}

impl Tools {
    pub fn is_showing(&self) -> bool {
        self.is_previewing
            || self.shows_influence
            || self.asking.is_some()
            || !self.group.is_empty()
            || !self.path.is_empty()
    }

    pub fn compare(&mut self, snapshot: usize) {
        match self.compared.iter().position(|&own| own == snapshot) {
            Some(index) => drop(self.compared.remove(index)),
            None => self.compared = self.compared.last().copied().into_iter().chain([snapshot]).collect(),
        }
    }
}

impl ActiveContract {
    pub fn region(&self, node: Node) -> Nodes {
        region(&self.game.contract.board, self.game.position(), node)
    }

    pub(crate) fn use_tool(&mut self, command: Command, cx: &mut CommandContext) {
        let cursor = self.cursor;
        let node = self.cursor.to_string();
        match command {
            Command::Preview => self.tools.is_previewing ^= true,
            Command::Influence => self.tools.shows_influence ^= true,
            Command::NextGroup => self.go_to_next_group(),
            Command::Flag => {
                let flags = self.notes.flags;
                let was_set = self.notes.flags.has(cursor);
                self.notes.flags = if was_set { flags - cursor } else { flags | cursor };
                self.message = Some(t!(if was_set { "ns-unflagged" } else { "ns-flagged" }, node = node));
            }
            Command::Link | Command::Regions => {
                (self.tools.asking, self.tools.path) = (Some((command, cursor)), Vec::new())
            }
            Command::Snapshot if cx.standing.peak < SNAPSHOT_REPUTATION => {
                self.refuse(t!("ns-needs", reputation = SNAPSHOT_REPUTATION));
            }
            Command::Snapshot if self.notes.snapshots.len() == MOST_SNAPSHOTS => {
                self.refuse(t!("ns-snapshots-full", most = MOST_SNAPSHOTS));
            }
            Command::Snapshot => {
                self.tools.compare(self.notes.snapshots.len());
                self.notes.snapshots.push(self.game.clone());
                self.message = Some(t!(
                    "ns-snapshot-taken",
                    number = self.notes.snapshots.len(),
                    most = MOST_SNAPSHOTS
                ));
            }
            Command::Record => match self.recording.take() {
                None => (self.recording, self.message) = (Some(Vec::new()), Some(t!("ns-macro-recording"))),
                Some(steps) if steps.is_empty() => self.message = Some(t!("ns-macro-nothing")),
                Some(steps) => {
                    self.message = Some(t!("ns-macro-recorded", actions = labels::orders(&steps)));
                    self.notes.recorded = steps;
                }
            },
            Command::Replay if self.notes.recorded.is_empty() => self.refuse(t!("ns-macro-none")),
            Command::Replay => self.queue = self.notes.recorded.iter().copied().collect(),
            _ => {}
        }
        cx.show_map();
    }

    fn go_to_next_group(&mut self) {
        let board = &self.game.contract.board;
        let position = self.game.position();
        let [own, theirs] = Side::BOTH.map(|side| position.owned(side));
        let groups = Vec::from_iter(
            [own, theirs, board.nodes() - own - theirs]
                .into_iter()
                .flat_map(|all| board.groups(all)),
        );
        let next = groups
            .iter()
            .position(|group| group.has(self.cursor))
            .map_or(0, |index| (index + 1) % groups.len());
        self.tools.group = groups[next];
        self.cursor = groups[next].lowest().unwrap_or(self.cursor);
        self.message = Some(t!("ns-group-of", nodes = labels::nodes(groups[next].iter())));
    }

    /// Takes the selected node as the second one that a command was waiting for.
    pub(crate) fn answer(&mut self, cx: &mut CommandContext) {
        let Some((command, first)) = self.tools.asking.take() else {
            return;
        };
        let from = self.region(first);
        let to = self.region(self.cursor);
        if from == to {
            self.refuse(t!("ns-same-group"));
        } else if command == Command::Regions {
            self.tools.regions = Some([first, self.cursor]);
            cx.open(Pane::Regions);
        } else if let Some((path, cost)) = cheapest_path(&self.game.contract.board, self.game.position(), from, to) {
            self.message = Some(t!(
                "ns-path",
                nodes = labels::listed(path.iter().map(ToString::to_string)),
                cost = cost
            ));
            self.tools.path = path;
        } else {
            self.message = Some(t!("ns-no-path"));
        }
    }
}

//! What tells the six levels apart. A weaker level looks less far, knows fewer tactics and is less choosy; none blunders
//! on purpose.

use throughline_protocol::bot::Job;
use throughline_rules::{Position, Stage};

use crate::Model;
use crate::root_position::RootPosition;

/// How well a bot plays.
///
/// ```
/// use throughline_ai::Level;
///
/// let (easy, master) = (Level::numbered(2).unwrap(), Level::numbered(6).unwrap());
/// assert!(easy.nodes < master.nodes);
/// assert!(Level::numbered(7).is_none());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Plies looked ahead. A longer horizon also brings more tactics.
    pub horizon: u8,
    /// Whether forks are known, and forced replies followed past the horizon.
    pub follows_threats: bool,
    /// A move this close to the best one's score is good enough.
    pub margin: i32,
    pub nodes: u64,
    /// Whether it uses the game's large network, where there is one at hand.
    pub uses_network: bool,
}

const LEVELS: [Level; 6] = [
    Level {
        horizon: 1,
        follows_threats: false,
        margin: 120,
        nodes: 1_000,
        uses_network: false,
    },
    Level {
        horizon: 2,
        follows_threats: false,
        margin: 50,
        nodes: 3_000,
        uses_network: false,
    },
    Level {
        horizon: 3,
        follows_threats: true,
        margin: 130,
        nodes: 8_000,
        uses_network: false,
    },
    Level {
        horizon: 5,
        follows_threats: true,
        margin: 60,
        nodes: 25_000,
        uses_network: false,
    },
    Level {
        horizon: 9,
        follows_threats: true,
        margin: 24,
        nodes: 100_000,
        uses_network: false,
    },
    Level {
        horizon: 50,
        follows_threats: true,
        margin: 2,
        nodes: 600_000,
        uses_network: true,
    },
];

/// Enough for any position of a small game, and for any of Connect Four that Master can reach outside its book.
const SOLVING_NODES: u64 = 5_000_000;
/// Enough for a first look at every position that a step of a Renju opening weighs.
const RENJU_OPENING_NODES: u64 = 12_000;

impl Level {
    /// From 1, Beginner, to 6, Master.
    pub fn numbered(number: u8) -> Option<Level> {
        LEVELS.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// The level that the app asks for.
    pub fn of_job(job: &Job) -> Option<Level> {
        Level::numbered(job.level).map(|level| if job.is_solo { level.without_network() } else { level })
    }

    /// As the server and the solo game have it, so that neither changes when a network is trained further.
    pub fn without_network(self) -> Level {
        Level {
            uses_network: false,
            ..self
        }
    }

    /// The same level as it plays this game: with more nodes where it is perfect, and fewer where each takes long.
    pub fn suited_to(self, position: &Position) -> Level {
        let root_position = RootPosition {
            uses_network: self.uses_network,
            ..RootPosition::new(position)
        };
        let nodes = match Model::of(position) {
            Some(Model::Falling) if self.solves_falling() => self.nodes.max(SOLVING_NODES),
            Some(Model::Renju) if position.stage() != Stage::Open => self.nodes.max(RENJU_OPENING_NODES),
            None if self.solves_small_games() && root_position.is_small() => self.nodes.max(SOLVING_NODES),
            _ => self
                .nodes
                .min(LEVELS[5].nodes.max(self.nodes) / root_position.node_cost()),
        };
        // Ultimate's moves lie so close together that the usual margin would let nearly any pass.
        let is_close = self.follows_threats && Model::of(position) == Some(Model::Ultimate);
        Level {
            nodes,
            margin: if is_close { (self.margin + 2) / 3 } else { self.margin },
            ..self
        }
    }

    /// How long a run of threats it sees past its horizon. `None` if it does not follow even one.
    pub(crate) fn threats_seen(self) -> Option<u8> {
        self.follows_threats.then_some(self.horizon.saturating_sub(3))
    }

    pub(crate) fn solves_small_games(self) -> bool {
        self.follows_threats && self.horizon >= LEVELS[3].horizon
    }

    /// On nine cells, three plies and the forced replies after them are already perfect play. A level that is not meant
    /// to be perfect there sees a fork, but not the move that prepares one.
    pub(crate) fn horizon_in(self, root_position: &RootPosition) -> u8 {
        if root_position.is_small() {
            self.horizon.min(2)
        } else {
            self.horizon
        }
    }

    pub(crate) fn solves_falling(self) -> bool {
        self.follows_threats && self.horizon >= LEVELS[5].horizon
    }

    pub(crate) fn knows_openings(self) -> bool {
        self.horizon >= LEVELS[5].horizon
    }

    /// Whether it looks for wins by threats alone, however long.
    pub(crate) fn searches_threats(self) -> bool {
        self.follows_threats && self.horizon > LEVELS[4].horizon
    }
}

//! Master's large networks, and which games each one judges. Where one is not at hand, Master has the game's [`Model`].

use std::sync::OnceLock;

use throughline_network::{BagWeights, GridWeights, Judgement, LOGIT_UNIT, Numbers, Vectors};
use throughline_rules::{Family, Position};

use crate::Model;
use crate::lines::sites::{CIRCUMSTANCES, MOVE_FEATURES, SITE_FEATURES};
use crate::score::{MOST_ESTIMATE, PER_LOGIT, Score};
use crate::ultimate::survey as ultimate;

/// The networks have seen no board narrower than this.
const LEAST_WIDTH: u8 = 13;

/// A large network.
///
/// ```
/// use throughline_ai::Network;
/// use throughline_rules::Game;
///
/// let network = |line: &str| Network::of(line.parse::<Game>().unwrap().position());
/// assert_eq!(network("gomoku-pro"), Some(Network::Gomoku));
/// assert_eq!(network("grid-9"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Network {
    Gomoku,
    Renju,
    Pente,
    Ultimate,
}

pub(crate) struct Weights<T> {
    pub network: T,
    /// For each feature of a move, what it adds to the move's policy score.
    pub moves: Vec<i16>,
}

pub(crate) enum AnyWeights {
    Grid(Box<Weights<GridWeights>>),
    Bags(Box<Weights<BagWeights>>),
}

impl AnyWeights {
    pub fn for_grid(&self) -> Option<&Weights<GridWeights>> {
        match self {
            AnyWeights::Grid(weights) => Some(weights),
            AnyWeights::Bags(_) => None,
        }
    }

    pub fn for_bags(&self) -> Option<&Weights<BagWeights>> {
        match self {
            AnyWeights::Bags(weights) => Some(weights),
            AnyWeights::Grid(_) => None,
        }
    }
}

static WEIGHTS: [OnceLock<AnyWeights>; Network::ALL.len()] = [const { OnceLock::new() }; _];
static VECTORS: OnceLock<Vectors> = OnceLock::new();

/// Has every network use these vectors, in place of the widest. It is too late once one has been used.
pub fn choose_vectors(vectors: Vectors) {
    VECTORS.get_or_init(|| vectors);
}

pub(crate) fn vectors() -> Vectors {
    *VECTORS.get_or_init(Vectors::widest)
}

pub(crate) fn estimate_of(judgement: &Judgement) -> Score {
    (judgement.logit * PER_LOGIT / LOGIT_UNIT).clamp(-MOST_ESTIMATE, MOST_ESTIMATE)
}

impl Network {
    pub const ALL: [Network; 4] = [Network::Gomoku, Network::Renju, Network::Pente, Network::Ultimate];

    pub fn of(position: &Position) -> Option<Network> {
        let board = position.board();
        let is_usual = board.geometry().run() == 5 && board.shape().width >= LEAST_WIDTH;
        match Model::of(position)? {
            Model::Ultimate => Some(Network::Ultimate),
            _ if !is_usual => None,
            Model::Lines if position.family() == Family::Line => Some(Network::Gomoku),
            Model::Renju => Some(Network::Renju),
            Model::Pente => Some(Network::Pente),
            _ => None,
        }
    }

    /// Its weights are in `data/NAME.net`.
    pub fn name(self) -> &'static str {
        ["large-gomoku", "large-renju", "large-pente", "large-ultimate"][self as usize]
    }

    /// The size of a whole file of its weights.
    pub fn file_bytes(self) -> usize {
        2 * match self {
            Network::Ultimate => {
                BagWeights::size(ultimate::FEATURES, ultimate::MOVE_FEATURES) + ultimate::MOVE_FEATURES
            }
            _ => GridWeights::size(SITE_FEATURES, CIRCUMSTANCES) + MOVE_FEATURES,
        }
    }

    /// As [`Model::install`].
    pub fn install(self, file: &[u8]) -> bool {
        WEIGHTS[self as usize].set(self.read(file)).is_ok()
    }

    pub fn is_installed(self) -> bool {
        WEIGHTS[self as usize].get().is_some()
    }

    pub(crate) fn read(self, file: &[u8]) -> AnyWeights {
        let mut numbers = Numbers::new(file);
        match self {
            Network::Ultimate => AnyWeights::Bags(Box::new(Weights {
                network: BagWeights::read(&mut numbers, ultimate::FEATURES, ultimate::MOVE_FEATURES),
                moves: (0..ultimate::MOVE_FEATURES).map(|_| numbers.one()).collect(),
            })),
            _ => AnyWeights::Grid(Box::new(Weights {
                network: GridWeights::read(&mut numbers, SITE_FEATURES, CIRCUMSTANCES),
                moves: (0..MOVE_FEATURES).map(|_| numbers.one()).collect(),
            })),
        }
    }

    #[cfg(not(feature = "built-in-networks"))]
    pub(crate) fn weights(self) -> Option<&'static AnyWeights> {
        WEIGHTS[self as usize].get()
    }

    #[cfg(feature = "built-in-networks")]
    pub(crate) fn weights(self) -> Option<&'static AnyWeights> {
        Some(WEIGHTS[self as usize].get_or_init(|| {
            self.read(match self {
                Network::Gomoku => include_bytes!("../data/large-gomoku.net"),
                Network::Renju => include_bytes!("../data/large-renju.net"),
                Network::Pente => include_bytes!("../data/large-pente.net"),
                Network::Ultimate => include_bytes!("../data/large-ultimate.net"),
            })
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_file_is_whole_and_too_small_to_break_its_limit_of_one_and_a_half_megabytes() {
        for network in Network::ALL {
            let file = format!("{}/data/{}.net", env!("CARGO_MANIFEST_DIR"), network.name());
            assert_eq!(std::fs::read(file).unwrap().len(), network.file_bytes(), "{network:?}");
            assert!(network.file_bytes() <= 1_500_000);
        }
    }
}

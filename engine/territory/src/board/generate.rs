//! Draws boards until one is fit to play on.

use throughline_rules::Rng;

use super::{Board, REACH, SPACING, Topology, sketch};
use crate::play::{Priorities, playout};
use crate::{Contract, Position, Side};

const TRIALS: i32 = 16;
const TRIAL_ROUNDS: u8 = 8;
/// The most that either seat may lead by after the trials, on average, in tenths of a node.
const FAIR_LEAD: i32 = 10;

impl Board {
    /// A small board has 12 to 14 nodes, and a large one 15 or 16.
    pub fn generate(topology: Topology, is_large: bool, seed: u64) -> Board {
        let mut rng = Rng::stream(seed, topology as u64);
        loop {
            let board = sketch::draw(topology, is_large, &mut rng);
            let mut is_fit = || board.is_roomy() && board.is_sound() && board.is_walkable() && board.is_fair(&mut rng);
            if topology == Topology::Mapping || is_fit() {
                return board;
            }
        }
    }

    fn is_roomy(&self) -> bool {
        let is_apart = |(x, y): (i32, i32)| x * x + y * y >= SPACING * SPACING;
        self.nodes().iter().all(|one| {
            let (x, y) = self.point(one);
            x.abs() <= REACH.0
                && y.abs() <= REACH.1
                && (self.nodes() - one).iter().all(|other| is_apart(self.step(one, other)))
        })
    }

    /// No one node parts the board, and neither side can reach the other's start within two turns.
    fn is_sound(&self) -> bool {
        let theirs = self.start(Side::Opponent);
        self.nodes()
            .iter()
            .all(|node| self.groups(self.nodes() - node).count() == 1)
            && self
                .rings(self.start(Side::Player))
                .take(3)
                .all(|ring| !ring.touches(theirs))
    }

    /// A mirror image is not enough, since one seat moves first. So equal players try the opening.
    fn is_fair(&self, rng: &mut Rng) -> bool {
        let contract = Contract::even(self.clone(), TRIAL_ROUNDS);
        let lead = |_| {
            let end = playout(&contract, Position::start(&contract), [Priorities::BASELINE; 2], 4, rng);
            end.supplied(Side::Player).len() as i32 - end.supplied(Side::Opponent).len() as i32
        };
        (0..TRIALS).map(lead).sum::<i32>().abs() * 10 <= FAIR_LEAD * TRIALS
    }
}

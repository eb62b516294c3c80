//! Draws boards until one is fit to play on.

use std::ops::RangeInclusive;

use throughline_rules::Rng;

use super::{Board, REACH, SPACING, Topology, clustered, linear, network, radial};
use crate::play::{Priorities, playout};
use crate::{Contract, Position, Side};

const TRIALS: usize = 16;
const TRIAL_ROUNDS: u8 = 24;
/// How many of the trials the first seat may win.
const FAIR_WINS: RangeInclusive<usize> = 4..=12;

impl Board {
    pub fn generate(topology: Topology, is_large: bool, seed: u64) -> Board {
        let mut rng = Rng::stream(seed, topology as u64);
        let draw = match topology {
            Topology::Clustered => clustered::draw,
            Topology::Linear => linear::draw,
            Topology::Radial => radial::draw,
            Topology::Mapping => return network::draw(&mut rng),
        };
        loop {
            if let Some(board) = draw(is_large, &mut rng)
                && board.is_roomy()
                && board.is_sound()
                && board.is_walkable()
                && board.is_fair(&mut rng)
            {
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

    /// The board is in one piece, and neither side can reach the other's start within two turns.
    fn is_sound(&self) -> bool {
        let theirs = self.start(Side::Opponent);
        self.groups(self.nodes()).count() == 1
            && self
                .rings(self.start(Side::Player))
                .take(3)
                .all(|ring| !ring.touches(theirs))
    }

    /// A mirror image is not enough, since one seat moves first. So equal players try the board.
    fn is_fair(&self, rng: &mut Rng) -> bool {
        let contract = Contract::even(self.clone(), TRIAL_ROUNDS);
        let wins = (0..TRIALS).filter(|_| {
            let end = playout(&contract, Position::start(&contract), [Priorities::BASELINE; 2], 4, rng);
            end.outcome.is_some_and(|outcome| outcome.winner == Side::Player)
        });
        FAIR_WINS.contains(&wins.count())
    }
}

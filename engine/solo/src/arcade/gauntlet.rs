//! Game after game, until three are lost.

use throughline_progress::{RunLog, SoloFact};
use throughline_rules::Rng;

use crate::Encounter;

pub const LIVES: u32 = 3;
const WINS_PER_LEVEL: u32 = 2;
/// Games that the opener can hope to win at every level.
const GAMES: [&str; 12] = [
    "grid-6",
    "grid-9",
    "gomoku-13",
    "gomoku-15",
    "gravity",
    "connect-four",
    "ultimate",
    "order-chaos",
    "obstacles",
    "powers",
    "pente",
    "qubic",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gauntlet(pub RunLog);

impl Gauntlet {
    fn count(&self, step: char) -> u32 {
        self.0.steps.matches(step).count() as u32
    }

    pub fn wins(&self) -> u32 {
        self.count('w')
    }

    pub fn lives(&self) -> u32 {
        LIVES.saturating_sub(self.count('l'))
    }

    /// The next game, while there is a life left. A draw costs nothing, and moves on.
    pub fn encounter(&self) -> Option<Encounter> {
        let mut games = GAMES;
        let played = self.0.steps.len();
        Rng::new(self.0.began).shuffle(&mut games);
        let mut rng = Rng::stream(self.0.began, 1 + played as u64);
        let setup = super::set_up(games[played % GAMES.len()], &mut rng);
        let level = (1 + self.wins() / WINS_PER_LEVEL).min(6);
        (self.lives() > 0).then(|| Encounter::new(setup, level as u8, rng.next_u64()))
    }

    pub fn solo_fact(&self) -> SoloFact {
        SoloFact::Gauntlet {
            wins: self.wins(),
            run_log: self.0.clone(),
        }
    }
}

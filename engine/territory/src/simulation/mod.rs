//! Simulated players, and the measures of balance taken from their games.

mod balance;
mod tells;

pub use balance::{Habits, Record, Trial};
pub use tells::confusion;

use throughline_rules::Rng;

use crate::play::{Planner, Priorities, reply};
use crate::{Action, Contract, Game, Side};

/// What a searching player tries, by turns: steady play, attack, cutting supply and defence.
const IDEAS: [Priorities; 6] = [
    Priorities::BASELINE,
    Priorities::new(20, 18, 1, 0, 0),
    Priorities::new(12, 14, 2, 2, 8),
    Priorities::BASELINE,
    Priorities::new(16, 12, 9, 6, 1),
    Priorities::new(4, 18, 4, 4, 8),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Random,
    Greedy,
    Light,
    Search,
}

impl Player {
    pub const ALL: [Player; 4] = [Player::Random, Player::Greedy, Player::Light, Player::Search];

    /// The rest of the mover's turn.
    pub fn turn(self, game: &Game, rng: &mut Rng) -> Vec<Action> {
        let planner = match self {
            Player::Random => return random_turn(game, rng),
            Player::Greedy => Planner::GREEDY,
            Player::Light => Planner::LIGHT,
            Player::Search => Planner::SEARCH,
        };
        planner.plan(&game.contract, game.position(), &IDEAS, rng)
    }

    /// Plays a contract against its own opponent or, if given, against another simulated player.
    pub fn play(self, contract: Contract, rival: Option<Player>, rng: &mut Rng) -> Game {
        let mut game = Game::new(1, contract);
        while !game.is_over() {
            let mover = if game.position().mover == Side::Player {
                Some(self)
            } else {
                rival
            };
            let actions = mover.map_or_else(|| reply(&game), |player| player.turn(&game, rng));
            game.play_all(&actions).expect("every player keeps to the rules");
        }
        game
    }
}

fn random_turn(game: &Game, rng: &mut Rng) -> Vec<Action> {
    let contract = &game.contract;
    let mut position = *game.position();
    let mut actions = Vec::new();
    while let Some(&(verb, node)) = rng.pick(&Vec::from_iter(position.choices(&contract.board))) {
        actions.extend(
            position
                .play(contract, Action::On(verb, node))
                .map(|()| Action::On(verb, node)),
        );
    }
    actions.push(Action::Wait);
    actions
}

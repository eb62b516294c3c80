//! Having a doctrine play whole contracts.

use throughline_territory::play::reply;
use throughline_territory::{Action, Contract, Game, Kind, Offer, Side};

use crate::{Request, ScriptError, run};

pub const TRIAL_CONTRACTS: usize = 100;

/// A trial's contract by its number, from 0. Every trial has the same ones, so that two can be compared.
pub fn trial_offer(number: usize) -> Offer {
    Offer {
        kind: Kind::Control,
        threat: 1 + (number % 5) as u8,
        seed: number as u64,
    }
}

/// Without scouting. A fault leaves the game at the turn on which it came.
pub fn play_out(source: &str, game: &mut Game) -> Result<(), ScriptError> {
    while !game.is_over() {
        let actions = match game.position().mover {
            Side::Player => Action::read_all(&run(source, game, false, &Request::Play)?.actions).unwrap_or_default(),
            Side::Opponent => reply(game),
        };
        game.play_all(&actions).expect("both sides keep to the rules");
    }
    Ok(())
}

pub fn play_contract(source: &str, contract: Contract) -> Result<Game, ScriptError> {
    let mut game = Game::new(1, contract);
    play_out(source, &mut game).map(|()| game)
}

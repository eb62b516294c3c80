//! When the opponent gives up, so that nobody plays out a contract that is already decided.

use super::{Priorities, playout};
use crate::contract::Purpose;
use crate::{Game, HOLDING_CHECKS, Kind, Side};

const PLAYOUTS: usize = 60;

/// Asked at the start of the opponent's turn.
pub fn concedes(game: &Game) -> bool {
    let contract = &game.contract;
    let position = game.position();
    // On the last turn there is nothing left to spare the player.
    if position.turn == contract.limit {
        return false;
    }
    let may_give_up = match contract.offer.kind {
        Kind::Marathon => {
            let [own, theirs] = Side::BOTH.map(|side| (position.scores[side as usize], position.supplied(side).len()));
            position.turn > contract.limit / 2 && own > theirs
        }
        _ => {
            position.meets_goal(contract, Side::Player)
                && position.earliest_win(contract, Side::Player) <= contract.limit
                && game.rounds_held(Side::Player) >= HOLDING_CHECKS
        }
    };
    position.cannot_win(contract, Side::Opponent) || may_give_up && is_hopeless(game)
}

/// Whether it wins under one playout in twenty.
fn is_hopeless(game: &Game) -> bool {
    let contract = &game.contract;
    let position = game.position();
    let mut rng = contract.offer.rng(Purpose::Playouts, position.turn);
    let mut wins = (0..PLAYOUTS).filter(|_| {
        let end = playout(contract, *position, [Priorities::BASELINE; 2], 4, &mut rng);
        end.outcome.is_some_and(|outcome| outcome.winner == Side::Opponent)
    });
    wins.nth(PLAYOUTS / 20 - 1).is_none()
}

//! Exact one-turn tactics, found by playing the moves, so they hold in every mode.

use crate::{Move, Position, Seat};

/// Whether this move wins for the seat on turn before the other seat moves again. A turn can be several moves:
/// in Quantum a seat measures and then places.
pub fn wins_this_turn(position: &Position, played: Move) -> bool {
    position.to_move().is_some_and(|seat| wins_for(seat, &position.after(played)))
}

fn wins_for(seat: Seat, position: &Position) -> bool {
    match position.outcome() {
        Some(outcome) => outcome.winner == Some(seat),
        None => continues_turn(seat, position) && winning_moves(position).next().is_some(),
    }
}

/// Swap2's proposals are several moves by one seat too, but they come before the sides are known.
fn continues_turn(seat: Seat, position: &Position) -> bool {
    position.to_move() == Some(seat) && position.stage() == crate::Stage::Open
}

pub fn winning_moves(position: &Position) -> impl Iterator<Item = Move> {
    position.legal_moves().into_iter().filter(|&played| wins_this_turn(position, played))
}

/// How many winning moves this move leaves the other seat on its next turn; `u32::MAX` if it loses outright.
pub fn exposure(position: &Position, played: Move) -> u32 {
    let Some(seat) = position.to_move() else { return 0 };
    let next = position.after(played);
    match next.outcome() {
        Some(outcome) if outcome.winner == Some(seat.other()) => u32::MAX,
        Some(_) => 0,
        None if next.to_move() != Some(seat) => winning_moves(&next).count() as u32,
        None if !continues_turn(seat, &next) => 0,
        None => {
            let mut least = u32::MAX;
            for follow_up in next.legal_moves() {
                least = least.min(exposure(&next, follow_up));
                if least == 0 {
                    break;
                }
            }
            least
        }
    }
}

//! Conditional moves in a game by mail.

use throughline_rules::Seat;

/// A player can have so many lines in one game, each of so many moves.
pub const MAX_PLANS: usize = 20;
pub const MAX_PLAN_MOVES: usize = 40;

/// Whether two lines give the seat different moves in one position. `movers` are those of the first line.
pub fn plans_contradict(line: &[String], movers: &[Seat], other: &[String], seat: Seat) -> bool {
    let fork = line.iter().zip(other).position(|(own, other)| own != other);
    fork.is_some_and(|fork| movers[fork] == seat)
}

//! Turns. A seat may make several moves before the other moves: the three stones of a Swap2 proposal, a swap and the
//! stone after it, a Quantum measurement and the next spooky mark.

use std::ops::Range;

use crate::{Game, Seat};

/// The moves that one seat makes in a row.
///
/// ```
/// use throughline_rules::{Game, Seat, Turn};
///
/// let game: Game = "gomoku-15,opening=swap2 h8 h9 j10".parse().unwrap();
/// let proposal = Turn { seat: Seat::One, plies: 0..3, is_over: true };
/// let answer = Turn { seat: Seat::Two, plies: 3..3, is_over: false };
/// assert_eq!(game.turns(), [proposal, answer]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// Which of the game's moves it holds. The turn under way may have none yet.
    pub plies: Range<usize>,
    /// Whether play has passed to the other seat.
    pub is_over: bool,
}

impl Turn {
    pub fn last_ply(&self) -> Option<usize> {
        self.plies.clone().last()
    }
}

impl Game {
    /// Every turn so far, including the one under way.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns: Vec<Turn> = Vec::new();
        let seats = self.movers().iter().copied().chain(self.to_move());
        for (ply, seat) in seats.enumerate() {
            let end = self.moves().len().min(ply + 1);
            match turns.last_mut() {
                Some(turn) if turn.seat == seat => turn.plies.end = end,
                previous => {
                    if let Some(previous) = previous {
                        previous.is_over = true;
                    }
                    turns.push(Turn {
                        seat,
                        plies: ply..end,
                        is_over: false,
                    });
                }
            }
        }
        turns
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lengths(line: &str) -> Vec<(usize, bool)> {
        let game: Game = line.parse().unwrap();
        game.turns()
            .iter()
            .map(|turn| (turn.plies.len(), turn.is_over))
            .collect()
    }

    #[test]
    fn a_measurement_and_the_mark_after_it_are_one_turn() {
        assert_eq!(lengths("quantum a1-a2 a1-a2 !a1"), [(1, true), (1, true), (1, false)]);
        assert_eq!(
            lengths("quantum a1-a2 a1-a2 !a1 b1-b2"),
            [(1, true), (1, true), (2, true), (0, false)]
        );
    }

    #[test]
    fn no_turn_follows_the_end_of_a_game() {
        assert_eq!(lengths("classic"), [(0, false)]);
        assert_eq!(lengths("classic a1 a2 b1 b2 c1").last(), Some(&(1, false)));
    }
}

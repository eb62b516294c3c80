//! Vanish, solved by retrograde analysis: from the finished games backwards, a ply at a time.

use std::sync::LazyLock;

use throughline_rules::{Move, Position, Vanish};

use crate::bits::ones;
use crate::score::{Score, loss_in, win_in};
use crate::tree::Choice;
use crate::ultimate::small::{FULL, has_line};

/// A side's marks as decimal digits, the oldest first. A digit is a cell plus one.
type Trail = usize;
const TRAILS: usize = 1000;
/// In place of a count of plies.
const UNREACHED: u8 = u8::MAX;
const UNDECIDED: u8 = u8::MAX - 1;

/// By the mover's trail and then the other's: the plies to the end, which are odd if the mover wins.
static PLIES: LazyLock<Vec<u8>> = LazyLock::new(analyse);

fn cells_of(trail: Trail) -> u16 {
    [trail / 100, trail / 10 % 10, trail % 10]
        .into_iter()
        .map(|digit| 1 << digit >> 1)
        .sum()
}

fn after(state: usize, cell: usize) -> usize {
    state % TRAILS * TRAILS + state / TRAILS % 100 * 10 + cell + 1
}

fn analyse() -> Vec<u8> {
    let cells: Vec<u16> = (0..TRAILS).map(cells_of).collect();
    let free = |state: usize| FULL & !(cells[state / TRAILS] | cells[state % TRAILS]);
    let mut plies = vec![UNREACHED; TRAILS * TRAILS];
    let mut reached = vec![0];
    let mut decided = Vec::new();
    // By state: the moves not yet known to lose.
    let mut hopes = vec![0; TRAILS * TRAILS];
    plies[0] = UNDECIDED;
    while let Some(state) = reached.pop() {
        for next in ones(free(state)).map(|cell| after(state, cell)) {
            hopes[state] += 1u8;
            if plies[next] == UNREACHED {
                let is_over = has_line(cells[next % TRAILS]);
                plies[next] = if is_over { 0 } else { UNDECIDED };
                if is_over { &mut decided } else { &mut reached }.push(next);
            }
        }
    }
    let mut done = 0;
    while let Some(&state) = decided.get(done) {
        done += 1;
        // The last move may have lifted any cell, or none.
        let waiting = state / TRAILS;
        let moved = state % TRAILS;
        for before in (0..10).map(|lifted| (lifted * 100 + moved / 10) * TRAILS + waiting) {
            if plies[before] == UNDECIDED && free(before) & cells[moved % 10] != 0 {
                hopes[before] -= 1;
                if plies[state].is_multiple_of(2) || hopes[before] == 0 {
                    plies[before] = plies[state] + 1;
                    decided.push(before);
                }
            }
        }
    }
    plies
}

/// All the best moves. A win that would come after the last ply is a draw.
pub(crate) fn best(position: &Position, vanish: &Vanish, legal: &[Move]) -> Choice {
    let trail = |side| vanish.trail(side).fold(0, |trail, cell| trail * 10 + cell.index() + 1);
    let state = trail(position.side()) * TRAILS + trail(position.side().other());
    let score = |played: &Move| -> Score {
        match played
            .cells()
            .next()
            .map_or(UNDECIDED, |cell| PLIES[after(state, cell.index())])
        {
            plies if plies >= vanish.plies_left() => 0,
            plies if plies.is_multiple_of(2) => win_in(i32::from(plies) + 1),
            plies => loss_in(i32::from(plies) + 1),
        }
    };
    let best = legal.iter().map(score).max().unwrap_or(0);
    Choice {
        moves: legal.iter().copied().filter(|played| score(played) == best).collect(),
        score: best,
        depth: 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_analysis_reaches_the_known_number_of_positions() {
        assert_eq!(PLIES.iter().filter(|&&plies| plies != UNREACHED).count(), 73_450);
    }
}

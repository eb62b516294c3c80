//! What each small board of Ultimate is worth to each side, and where a side can safely send the other.

use super::State;
use super::small::{FULL, LINES, finishers, spread};

/// What winning a small board would do for a side: nothing, add to a line that it can still make, add to one where it has
/// already won a board, or win the game.
pub(super) const STAKES: usize = 4;

/// By a set of cells: the lines that it touches, one bit each.
static TOUCHED: [u8; 512] = {
    let (mut touched, mut index) = ([0; 512], 0);
    while index < 512 * LINES.len() {
        let (cells, line) = (index % 512, index / 512);
        touched[cells] |= ((LINES[line] & cells as u16 != 0) as u8) << line;
        index += 1;
    }
    touched
};

/// By a set of lines: their cells.
static COVERED: [u16; 256] = {
    let (mut covered, mut lines) = ([0; 256], 1usize);
    while lines < 256 {
        covered[lines] = covered[lines & (lines - 1)] | LINES[lines.trailing_zeros() as usize];
        lines += 1;
    }
    covered
};

#[inline(always)]
fn touched(cells: u16) -> u8 {
    TOUCHED[usize::from(cells) % 512]
}

/// The cells of the lines that hold one of `own` and none of `barred`.
#[inline(always)]
pub(super) fn begun_lines(own: u16, barred: u16) -> u16 {
    COVERED[usize::from(touched(own) & !touched(barred))]
}

/// One side's view of the small boards.
#[derive(Clone, Copy, Default)]
pub(super) struct Stakes {
    /// The stake in each small board, in four bits.
    ranks: u64,
    /// Those that one mark would win, to some purpose.
    prizes: u16,
    /// Those to which it can send the other side without giving it a prize or a free move.
    pub safe: u16,
    /// Those where it has no prize, and no move that is safe.
    pub traps: u16,
}

impl Stakes {
    /// By side.
    #[inline(always)]
    pub fn of(state: &State) -> [Stakes; 2] {
        let mut both = [Stakes::default(); 2];
        for (side, stakes) in both.iter_mut().enumerate() {
            let barred = (0..9).fold(0, |barred, board| {
                barred | u16::from(state.grips[board][side] == 0) << board
            });
            let useful = begun_lines(FULL, barred);
            let won = state.won[side];
            stakes.ranks = spread(useful) + spread(begun_lines(won, barred)) + spread(finishers(won) & useful);
            stakes.prizes = state.ripe[side] & useful;
        }
        for side in 0..2 {
            let safe = state.open & !both[1 - side].prizes;
            let is_cornered = |board: usize| u16::from(state.empty_spots(board) & safe == 0);
            let cornered = (0..9).fold(0, |cornered, board| cornered | is_cornered(board) << board);
            both[side].safe = safe;
            both[side].traps = cornered & state.open & !both[side].prizes;
        }
        both
    }

    #[inline(always)]
    pub fn in_board(&self, board: usize) -> usize {
        (self.ranks >> (4 * board)) as usize % STAKES
    }
}

#[cfg(test)]
mod tests {
    use super::super::small::GRIP_TABLE;
    use super::*;

    /// From each side's marks, as small boards and sets of spots.
    fn stakes(marks: [&[(usize, u16)]; 2]) -> [Stakes; 2] {
        let mut state = State {
            open: FULL,
            grips: [GRIP_TABLE.of([0; 2]); 9],
            ..State::default()
        };
        for (side, marks) in marks.into_iter().enumerate() {
            for &(board, spots) in marks {
                crate::bits::ones(spots).for_each(|spot| state.place(&GRIP_TABLE, side, board, spot));
            }
        }
        Stakes::of(&state)
    }

    #[test]
    fn a_board_is_worth_more_on_a_line_with_won_boards_and_nothing_where_every_line_is_barred() {
        let [x, o] = stakes([&[(0, 0o007), (1, 0o007)], &[(4, 0o007)]]);
        let open = [2, 3, 5, 6, 7, 8];
        assert_eq!(open.map(|board| x.in_board(board)), [3, 2, 1, 2, 1, 1]);
        assert_eq!(open.map(|board| o.in_board(board)), [2, 2, 2, 2, 1, 1]);
        let [_, o] = stakes([&[(1, 0o007), (3, 0o007), (4, 0o007)], &[(0, 0o003), (2, 0o003)]]);
        assert_eq!((o.in_board(0), o.prizes), (0, 0o004));
    }

    #[test]
    fn a_board_is_a_trap_when_every_move_there_gives_a_prize_or_a_free_move() {
        // Board 8 has only spots 0 and 8 left. O has won board 0, and one more mark would win it board 8.
        let [x, o] = stakes([&[(8, 0o032)], &[(0, 0o007), (8, 0o344)]]);
        assert_eq!((x.safe, x.traps), (0o376, 0o400));
        assert_eq!(o.traps, 0);
    }
}

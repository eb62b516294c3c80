//! What the network is told of an Ultimate position and of a move.

use throughline_rules::Ultimate as Rules;

use super::small::{FULL, GRIPS, WON, finishers};
use super::{Ultimate, locate};
use crate::net::Described;
use crate::tree::{Code, SearchPosition, Status};

/// By spot or by small board: corner, edge or centre.
pub(super) const PLACES: [usize; 9] = [0, 1, 0, 1, 2, 1, 0, 1, 0];
/// For each of the rules' lines: along the rim, through the middle, or diagonal.
const LINE_KINDS: [usize; 8] = [0, 1, 0, 0, 1, 0, 2, 2];
/// A small board's place, both sides' grips on it, and for each side whether it would decide the game.
const BOARD_KINDS: usize = 3 * GRIPS * GRIPS * 4;

// A side's features: its grips along each large line; each small board; where the mover is sent; and by each board in
// which it can score, the kind of board to which that would send the reply.
const BOARDS: usize = 1 + 3 * GRIPS.pow(3);
const SENT: usize = BOARDS + BOARD_KINDS;
const FREE: usize = SENT + BOARD_KINDS;
const SCORING: usize = FREE + 10;
pub(crate) const FEATURES: usize = SCORING + 2 * (2 * GRIPS + 1);

// A move's features: where it is, what it does to each side's grip, and where it sends the reply.
const OWN_CHANGE: usize = 1 + 18;
const OTHER_CHANGE: usize = OWN_CHANGE + 2 * 3 * GRIPS * GRIPS;
const SENDS: usize = OTHER_CHANGE + 2 * 3 * GRIPS * GRIPS;
pub(crate) const MOVE_FEATURES: usize = SENDS + BOARD_KINDS + 4;

impl Ultimate {
    #[inline(always)]
    fn decides(&self, side: usize, board: usize) -> usize {
        usize::from(finishers(self.state.won[side & 1]) >> board & 1)
    }

    #[inline(always)]
    fn board_kind(&self, side: usize, board: usize, grips: [u8; 2]) -> usize {
        let grips = (PLACES[board] * GRIPS + usize::from(grips[side & 1])) * GRIPS + usize::from(grips[!side & 1]);
        grips * 4 + 2 * self.decides(side, board) + self.decides(1 - side, board)
    }

    #[inline(always)]
    pub(super) fn spot_features(&self, board: usize, spot: usize) -> [usize; 4] {
        let state = &self.state;
        let side = self.side();
        let mut marks = state.marks[board];
        marks[side] |= 1 << spot;
        let before = state.grips[board];
        let after = self.grips.of(marks);
        let change = |side: usize| {
            let stake = self.decides(side, board) * 3 + PLACES[board];
            (stake * GRIPS + usize::from(before[side])) * GRIPS + usize::from(after[side])
        };
        let closes = after[side] == WON || marks[0] | marks[1] == FULL;
        let sends = if state.open >> spot & 1 == 0 || (spot == board && closes) {
            let ripe = state.ripe[1 - side] & !(u16::from(closes) << board);
            BOARD_KINDS + usize::from(ripe != 0) + 2 * usize::from(ripe & finishers(state.won[1 - side]) != 0)
        } else {
            self.board_kind(side, spot, if spot == board { after } else { state.grips[spot] })
        };
        let place = (PLACES[board] * 3 + PLACES[spot]) * 2 + usize::from(spot == board);
        [
            1 + place,
            OWN_CHANGE + change(side),
            OTHER_CHANGE + change(1 - side),
            SENDS + sends,
        ]
    }
}

impl Described for Ultimate {
    #[inline(always)]
    fn features(&self, side: usize, mut found: impl FnMut(usize)) {
        let (state, side) = (&self.state, side & 1);
        for (line, kind) in Rules::LINES.into_iter().zip(LINE_KINDS) {
            let [first, middle, last] = line.map(|board| usize::from(state.grips[board][side]));
            let grips = (first.min(last) * GRIPS + first.max(last)) * GRIPS + middle;
            found(if first * middle * last == 0 {
                0
            } else {
                1 + kind * GRIPS.pow(3) + grips
            });
        }
        for board in 0..9 {
            found(BOARDS + self.board_kind(side, board, state.grips[board]));
        }
        for board in crate::bits::ones(state.ripe[side]) {
            for spot in crate::bits::ones(finishers(state.marks[board][side]) & !state.marks[board][1 - side]) {
                let is_free = spot == board || state.open >> spot & 1 == 0;
                let reply = self.decides(1 - side, spot) * GRIPS + usize::from(state.grips[spot][1 - side]);
                let is_now = side == self.side() && state.live >> board & 1 == 1;
                found(SCORING + 2 * if is_free { 2 * GRIPS } else { reply } + usize::from(is_now));
            }
        }
        if side == self.side() {
            let board = state.live.trailing_zeros() as usize % 9;
            found(if state.live.is_power_of_two() {
                SENT + self.board_kind(side, board, state.grips[board])
            } else {
                FREE + state.ripe[side].count_ones() as usize
            });
        }
    }

    fn move_features(&self, _: Status, code: Code) -> Vec<usize> {
        let (board, spot) = locate(code.cell());
        self.spot_features(board, spot).to_vec()
    }
}

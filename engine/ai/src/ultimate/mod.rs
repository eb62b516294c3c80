//! Ultimate, as nine small bitboards.

mod features;
mod large;
mod patterns;
pub(crate) mod small;
mod stakes;
pub(crate) mod survey;

use throughline_network::BagWeights;
use throughline_rules::{Cell, Mark, Position, Ultimate as Rules};

pub(crate) use features::{FEATURES, MOVE_FEATURES};

use crate::Model;
use crate::bits::ones;
use crate::net::Net;
use crate::network::{Weights, estimate_of};
use crate::score::{Score, loss_in, win_in};
use crate::tree::{Candidate, Code, Pruning, SearchPosition, Status, scatter};
use large::Judged;
use small::{FULL, GRIP_TABLE, Grips, RIPE, WON, finishers};

#[derive(Clone, Copy, Default)]
struct State {
    key: u64,
    /// By small board, then by side.
    marks: [[u16; 2]; 9],
    grips: [[u8; 2]; 9],
    /// Sets of small boards: by side, those won and those that one mark would win.
    won: [u16; 2],
    ripe: [u16; 2],
    open: u16,
    /// Where the next move may go.
    live: u16,
    side: usize,
    is_lost: bool,
}

pub(crate) struct Ultimate {
    state: State,
    earlier: Vec<State>,
    net: &'static Net,
    grips: &'static Grips,
    /// With this, it judges and lists by a large network in place of `net`.
    large: Option<&'static Weights<BagWeights>>,
    judged: Judged,
}

impl State {
    #[inline(always)]
    fn empty_spots(&self, board: usize) -> u16 {
        let [x, o] = self.marks[board];
        FULL & !(x | o)
    }

    #[inline(always)]
    fn place(&mut self, grips: &Grips, side: usize, board: usize, spot: usize) {
        let bit = 1 << board;
        let marks = &mut self.marks[board];
        marks[side] |= 1 << spot;
        self.key ^= scatter(((board * 9 + spot) * 2 + side) as u64);
        self.grips[board] = grips.of(*marks);
        for (side, grip) in self.grips[board].into_iter().enumerate() {
            self.ripe[side] = self.ripe[side] & !bit | if (RIPE..WON).contains(&grip) { bit } else { 0 };
        }
        if self.grips[board][side] == WON {
            self.is_lost = finishers(self.won[side]) & bit != 0;
            self.won[side] |= bit;
        }
        if self.grips[board][side] == WON || marks[0] | marks[1] == FULL {
            self.open &= !bit;
        }
    }
}

/// A cell's small board, and its spot there.
fn locate(cell: usize) -> (usize, usize) {
    (
        Rules::board_of(Cell(cell as u16)),
        Rules::destination(Cell(cell as u16)),
    )
}

#[inline(always)]
fn code_at(board: usize, spot: usize) -> Code {
    /// From a small board's first cell. Three times that leads from the first small board to another.
    const STEPS: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];
    Code::place(3 * STEPS[board] + STEPS[spot])
}

impl Ultimate {
    /// Each legal move's small board and spot.
    #[inline(always)]
    fn live_spots(&self) -> impl Iterator<Item = (usize, usize)> {
        let (mut boards, mut board, mut spots) = (ones(self.state.live), 0, ones(0u16));
        std::iter::from_fn(move || {
            loop {
                match spots.next() {
                    Some(spot) => return Some((board, spot)),
                    None => board = boards.next()?,
                }
                spots = ones(self.state.empty_spots(board));
            }
        })
    }

    pub fn new(position: &Position, large: Option<&'static Weights<BagWeights>>) -> Ultimate {
        let mut state = State {
            open: FULL,
            side: position.side().index(),
            ..State::default()
        };
        state.grips = [GRIP_TABLE.of([0; 2]); 9];
        for (cell, mark) in position
            .board()
            .shape()
            .cells()
            .flat_map(|cell| Mark::BOTH.map(|mark| (cell, mark)))
        {
            if position.board().holds(cell, mark) {
                let (board, spot) = locate(cell.index());
                state.place(&GRIP_TABLE, mark.index(), board, spot);
            }
        }
        state.is_lost = false;
        state.live = position
            .ultimate()
            .and_then(|rules| rules.sent_to)
            .map_or(state.open, |board| 1 << board);
        Ultimate {
            state,
            earlier: Vec::with_capacity(81),
            net: Model::Ultimate.net(),
            grips: &GRIP_TABLE,
            large,
            judged: Default::default(),
        }
    }
}

impl SearchPosition for Ultimate {
    fn pruning(&self) -> Pruning {
        if self.large.is_some() {
            return large::PRUNING;
        }
        Pruning {
            futility_margin: 70,
            moves: (8, 4),
            policy_gap: (250, 100),
            late_reduction: 6,
            policy_reduction: 6,
            history: 64,
            ..Pruning::NONE
        }
    }

    fn most_moves(&self) -> usize {
        81
    }

    fn key(&self) -> u64 {
        self.state.key ^ scatter(u64::from(self.state.live) << 16)
    }

    fn side(&self) -> usize {
        self.state.side & 1
    }

    fn make(&mut self, code: Code) {
        self.earlier.push(self.state);
        let (board, spot) = locate(code.cell());
        let side = self.side();
        let state = &mut self.state;
        state.place(self.grips, side, board, spot);
        state.live = if state.open >> spot & 1 == 1 {
            1 << spot
        } else {
            state.open
        };
        state.side = 1 - side;
    }

    fn unmake(&mut self, _: Code) {
        self.state = self.earlier.pop().unwrap_or(self.state);
    }

    fn status(&mut self) -> Status {
        let state = &self.state;
        let side = self.side();
        if state.is_lost {
            Status::Known(loss_in(0))
        } else if state.open == 0 {
            Status::Known(0)
        } else if finishers(state.won[side]) & state.ripe[side] & state.live != 0 {
            Status::Known(win_in(1))
        } else {
            Status::Quiet
        }
    }

    fn evaluate(&mut self) -> Score {
        match self.large {
            Some(weights) => estimate_of(&self.judge_by_large(weights).judgement),
            None => self.net.judge(self, self.side()),
        }
    }

    fn list(&mut self, _: Status, moves: &mut Vec<Candidate>) {
        if let Some(weights) = self.large {
            return self.list_by_large(weights, moves);
        }
        let policy = |board: usize, spot: usize| self.net.policy(self.spot_features(board, spot));
        moves.extend(
            self.live_spots()
                .map(|(board, spot)| Candidate::new(code_at(board, spot), policy(board, spot))),
        );
    }
}

//! The flat boards where each side makes lines of its own mark: the grids, Gomoku, Renju, Caro, Obstacles,
//! Powers and Pente.

mod board;
mod cells;
pub(crate) mod features;
mod fouls;
pub(crate) mod kind;
mod large;
mod patterns;
mod shape;
pub(crate) mod sites;
mod tactics;

use throughline_network::GridWeights;
use throughline_rules::{Cell, Position, RowRule};

use crate::Model;
use crate::net::{Net, POLICY_PER_LOGIT, Sum};
use crate::network::Weights;
use crate::score::Score;
use crate::tree::{Candidate, Code, ForcingMoves, PLY, Pruning, Replies, SearchPosition, Status, scatter};
use board::{Board, Checkpoint, MOST_MOVES_MADE};
use cells::Cells;
use kind::Threat;
use large::Large;
use patterns::BLOCKED;

/// An unspent bomb or wall adds nothing in perfect play, but people blunder, so neither is thrown away.
const CHARGE_WORTH: [Score; 2] = [40, 10];

/// Far below that of any move that is listed at once.
const REMOTE_POLICY: i32 = -20 * POLICY_PER_LOGIT;

/// What a position holds beside its board.
#[derive(Clone, Copy, Default)]
struct Turn {
    side: usize,
    is_lost: bool,
    /// Whether the last move was a foul.
    is_won: bool,
    pairs: [u8; 2],
    bombs: [u8; 2],
    walls: [u8; 2],
    /// The cells of the last move and of the one before it.
    recent: [Option<u16>; 2],
}

#[derive(Clone, Copy, Default)]
struct Made {
    before: Checkpoint,
    turn: Turn,
}

pub(crate) struct Lines<const CAPTURES: bool> {
    board: Board<CAPTURES>,
    net: &'static Net,
    turn: Turn,
    made: Vec<Made>,
    /// Each side's summed features, before each move made. They are brought up to date only when a score is wanted.
    sums: Vec<[Sum; 2]>,
    /// By cell: its row and column, spaced so that the difference of two tells how they lie.
    places: Box<[u16; cells::CELLS]>,
    banks: features::Banks,
    /// With this, it judges and lists by a large network in place of `net`.
    large: Option<Large>,
}

impl<const CAPTURES: bool> Lines<CAPTURES> {
    /// `recent` holds the cells of the last move and of the one before it, if they are known.
    pub fn new(model: Model, position: &Position, recent: [Option<Cell>; 2]) -> Lines<CAPTURES> {
        let board = Board::new(position.board());
        let mut lines = Lines {
            net: model.net(),
            turn: Turn {
                side: position.side().index(),
                is_lost: false,
                is_won: false,
                pairs: position.pente().map_or([0; 2], |pente| pente.pairs),
                bombs: position.powers().map_or([0; 2], |powers| powers.bombs),
                walls: position.powers().map_or([0; 2], |powers| powers.walls),
                recent: recent.map(|cell| cell.map(|cell| cell.0)),
            },
            made: Vec::with_capacity(MOST_MOVES_MADE),
            sums: Vec::with_capacity(MOST_MOVES_MADE),
            places: features::places(board.width),
            banks: features::Banks::of(model),
            large: None,
            board,
        };
        lines.sums.push(lines.fresh_sums());
        lines
    }

    pub fn with_network(mut self, weights: Option<&'static Weights<GridWeights>>) -> Lines<CAPTURES> {
        self.large = weights.map(|weights| Large::new(weights, &self.board));
        self
    }

    fn cells_to_list(&self, status: Status) -> Cells {
        let cells = match status {
            Status::Forced => self.blocks(),
            Status::Threatened if !CAPTURES => self.defences(),
            _ => self.board.empty,
        };
        // A foul is worse than any quiet move, so a search finds out by trying it. Here it could pass for the only defence.
        if self.board.rule == RowRule::Renju && status != Status::Quiet {
            self.without_fouls(cells)
        } else {
            cells
        }
    }

    fn place(&mut self, cell: usize) {
        let side = self.turn.side;
        let captures = if CAPTURES {
            self.board.prospect(cell).view.captures(side)
        } else {
            0
        };
        self.turn.is_lost = self.board.kind(side, cell).is(Threat::Win);
        self.turn.is_won = !CAPTURES && self.board.is_foul(side, cell);
        self.board.flip(cell, 1 << side);
        if captures > 0 {
            self.capture_around(cell);
        }
    }

    fn capture_around(&mut self, cell: usize) {
        let own = 1 << self.turn.side;
        let other = 2 >> self.turn.side;
        for (direction, way) in (0..4).flat_map(|direction| [(direction, 1), (direction, -1)]) {
            if [1, 2, 3].map(|steps| self.board.bits_at(cell, direction, steps * way)) == [other, other, own] {
                for steps in 1..=2 {
                    self.board.flip(self.board.step(cell, direction, steps * way), other);
                }
                self.turn.pairs[self.turn.side] += 1;
            }
        }
        self.turn.is_lost |= self.turn.pairs[self.turn.side] >= throughline_rules::PAIRS_TO_WIN;
    }
}

impl<const CAPTURES: bool> SearchPosition for Lines<CAPTURES> {
    fn pruning(&self) -> Pruning {
        if self.large.is_some() {
            return if CAPTURES {
                large::PRUNING_WITH_CAPTURES
            } else {
                large::PRUNING
            };
        }
        Pruning {
            futility_margin: 160,
            moves: (2, 2),
            policy_gap: (220, 70),
            late_reduction: 6,
            policy_reduction: 9,
            history: 95,
            ..Pruning::NONE
        }
    }

    fn most_moves(&self) -> usize {
        self.board.width.pow(2) + 64
    }

    fn key(&self) -> u64 {
        let Turn {
            side,
            pairs,
            bombs,
            walls,
            ..
        } = self.turn;
        let counters = [
            1, side as u8, pairs[0], pairs[1], bombs[0], bombs[1], walls[0], walls[1],
        ];
        self.board.summary.key ^ scatter(u64::from_be_bytes(counters))
    }

    fn side(&self) -> usize {
        self.turn.side
    }

    fn make(&mut self, code: Code) {
        self.made.push(Made {
            before: self.board.checkpoint(),
            turn: self.turn,
        });
        let cell = code.cell();
        let side = self.turn.side;
        match code.kind() {
            Code::PLACE => self.place(cell),
            kind => {
                let (charges, bits) = match kind {
                    Code::BOMB => (&mut self.turn.bombs, 2 >> side),
                    _ => (&mut self.turn.walls, BLOCKED),
                };
                charges[side] -= 1;
                self.board.flip(cell, bits);
            }
        }
        self.turn.side = 1 - side;
        self.turn.recent = [Some(cell as u16), self.turn.recent[0]];
    }

    fn unmake(&mut self, _: Code) {
        let Some(made) = self.made.last() else { return };
        if let Some(large) = &mut self.large {
            large.follow_back(&self.board.changes, made.before.changes);
        }
        self.board.restore(&made.before);
        self.turn = made.turn;
        self.sums.truncate(self.made.len());
        self.made.truncate(self.made.len() - 1);
    }

    #[inline]
    fn status(&mut self) -> Status {
        self.read_threats()
    }

    fn evaluate(&mut self) -> Score {
        if let Some(estimate) = self.judge_by_large() {
            return estimate;
        }
        let own = self.turn.side;
        let other = 1 - self.turn.side;
        let lead = |charges: [u8; 2]| Score::from(charges[own]) - Score::from(charges[other]);
        self.judge() + CHARGE_WORTH[0] * lead(self.turn.bombs) + CHARGE_WORTH[1] * lead(self.turn.walls)
    }

    fn list(&mut self, status: Status, moves: &mut Vec<Candidate>) {
        let cells = self.cells_to_list(status);
        if self.list_by_large(status, cells, moves).is_some() {
            return;
        }
        let context = self.move_context(status);
        moves.extend(
            cells
                .iter()
                .map(|cell| Candidate::new(Code::place(cell), self.policy(&context, cell))),
        );
        if !CAPTURES && status != Status::Quiet {
            self.list_charges(status, moves);
        }
    }

    fn list_remote(&mut self, moves: &mut Vec<Candidate>) {
        let cells = self.remote_cells().into_iter().flatten();
        moves.extend(cells.map(|cell| Candidate::new(Code::place(cell), REMOTE_POLICY)));
    }

    /// A wall does nothing that a mark on its cell would not, so only one that blocks something is weighed. A bomb only
    /// delays, so it is kept for a threat.
    fn admits(&self, code: Code) -> bool {
        match code.kind() {
            Code::WALL => self
                .board
                .kind(1 - self.turn.side, code.cell())
                .reaches(Threat::DoubleThree),
            Code::BOMB => self.read_threats() != Status::Quiet,
            _ => true,
        }
    }

    fn threat_cost(&self, code: Code) -> Option<i32> {
        let kind = self.board.kind(self.turn.side, code.cell());
        (code.kind() == Code::PLACE && kind.reaches(Threat::OpenThree)).then_some(
            if kind.reaches(Threat::FourAndMore) {
                PLY / 4
            } else if kind.reaches(Threat::Four) {
                PLY / 2
            } else {
                PLY
            },
        )
    }

    #[inline]
    fn forcing_moves(&self, is_first: bool) -> ForcingMoves {
        self.promising_fours(is_first)
    }

    #[inline]
    fn replies(&self) -> Replies {
        let blocks = self.blocks();
        // Pente's captures are too many to follow here.
        let most = if CAPTURES { 1 } else { Replies::new().capacity() };
        if blocks.iter().nth(most).is_some() {
            return Replies::new();
        }
        blocks.iter().map(Code::place).collect()
    }
}

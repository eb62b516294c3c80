//! Wild on boards up to 4×4, searched to the end.

use throughline_rules::Position;

use super::{Tally, each_window};
use crate::bits::ones;
use crate::score::{Score, loss_in, win_in};
use crate::tree::{Candidate, Code, Pruning, SearchPosition, Status, scatter};

/// Ending lines soon is the shortest way to show a draw.
const FOR_ENDED_LINE: i32 = 400;

pub(crate) struct Wild(Tally);

impl Wild {
    pub fn fits(position: &Position) -> bool {
        position.board().shape().cell_count() <= 16
    }

    pub fn new(position: &Position) -> Wild {
        Wild(Tally::new(position))
    }

    /// By mark: the cells where it leaves no line one short.
    fn safe_cells(&self) -> [u64; 2] {
        [0, 1].map(|mark| self.0.empty() & !self.0.gaps(mark, 2).any())
    }
}

impl SearchPosition for Wild {
    fn pruning(&self) -> Pruning {
        Pruning::NONE
    }

    fn most_moves(&self) -> usize {
        32
    }

    /// All that matters is the gaps of each mark's live windows, and how many cells are empty. The marks can swap.
    fn key(&self) -> u64 {
        let empty = self.0.empty();
        let [x, o] = [0, 1].map(|mark| {
            let mut sum = 0u64;
            each_window(self.0.live(mark), |window| {
                sum = sum.wrapping_add(scatter(self.0.window_cells[window] & empty))
            });
            sum
        });
        scatter(x.min(o) ^ u64::from(empty.count_ones())) ^ x.max(o)
    }

    fn side(&self) -> usize {
        self.0.side()
    }

    fn make(&mut self, code: Code) {
        self.0.make(code.cell(), code.mark());
    }

    fn unmake(&mut self, _: Code) {
        self.0.unmake();
    }

    fn status(&mut self) -> Status {
        match &self.0 {
            tally if tally.has_line() => Status::Known(loss_in(0)),
            tally if tally.lacking(0, 1) | tally.lacking(1, 1) != 0 => Status::Known(win_in(1)),
            tally if tally.live(0) | tally.live(1) == 0 => Status::Known(0),
            _ if self.safe_cells() == [0; 2] => Status::Known(loss_in(2)),
            _ => Status::Quiet,
        }
    }

    fn evaluate(&mut self) -> Score {
        0
    }

    fn list(&mut self, _: Status, moves: &mut Vec<Candidate>) {
        let tally = &self.0;
        let distinct = self.0.distinct_cells();
        let safe = Some(self.safe_cells())
            .filter(|&safe| safe != [0; 2])
            .unwrap_or([distinct; 2]);
        for (mark, cells) in safe.into_iter().enumerate() {
            let endable = tally.live(1 - mark) & !tally.live(mark);
            let policy = |cell: usize| FOR_ENDED_LINE * (endable & tally.through[cell]).count_ones() as i32;
            moves.extend(ones(cells & distinct).map(|cell| Candidate::new(Code::place_as(cell, mark), policy(cell))));
        }
    }
}

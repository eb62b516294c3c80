//! Quantum, searched to the end.

use throughline_rules::{Cell, Position};

use crate::bits::ones;
use crate::score::{Score, loss_in, win_in};
use crate::tree::{Candidate, Code, Pruning, SearchPosition, Status, scatter};
use crate::ultimate::small::{FULL, LINES, finishers};

// The order of moves, tuned for the fewest nodes.
const FOR_OWN_LINES: i32 = 14;
const FOR_OTHER_LINES: i32 = 5;
const FOR_ONE_OWN_CELL: i32 = 30;
const FOR_TWO_OWN_CELLS: i32 = 80;
const FOR_CYCLE: i32 = 400;
/// One of its two measurements would win for the mover.
const FOR_HOPEFUL_CYCLE: i32 = 200;
const DECIDING: i32 = 10_000;

/// By set of cells: its image in each of the board's eight turns and mirrors.
static IMAGES: [[u16; 8]; 512] = {
    let mut images = [[0; 8]; 512];
    let mut index = 0;
    while index < 512 * 8 * 9 {
        let cells = index / 72;
        let way = index / 9 % 8;
        let cell = index % 9;
        let (row, column) = if way & 4 == 0 {
            (cell / 3, cell % 3)
        } else {
            (cell % 3, cell / 3)
        };
        let row = if way & 2 == 0 { row } else { 2 - row };
        let column = if way & 1 == 0 { column } else { 2 - column };
        images[cells][way] |= (cells as u16 >> cell & 1) << (row * 3 + column);
        index += 1;
    }
    images
};

#[derive(Clone, Copy, Default)]
struct State {
    /// In the order played: two cells for a spooky mark, and one for a settled one.
    marks: [u16; 9],
    placed: usize,
    /// By side.
    settled: [u16; 2],
    awaits_measuring: bool,
    winner: Option<usize>,
}

impl State {
    fn free(&self) -> u16 {
        FULL & !(self.settled[0] | self.settled[1])
    }

    /// The cells that hold a side's marks, spooky or settled.
    fn presence(&self, side: usize) -> u16 {
        self.marks
            .iter()
            .skip(side)
            .step_by(2)
            .fold(0, |cells, mark| cells | mark)
    }

    /// By cell: how far a side has come with the other cells of the lines through it.
    fn worth(&self, side: usize) -> [i32; 9] {
        let mut worth = [0; 9];
        let present = self.presence(side);
        for line in LINES.into_iter().filter(|line| line & self.settled[1 - side] == 0) {
            for cell in ones(line) {
                let marks = ones(line & present & !(1 << cell)).count() as i32;
                worth[cell] += 1 + marks * marks;
            }
        }
        worth
    }

    /// The cells joined to these by spooky marks.
    fn group(&self, mut cells: u16) -> u16 {
        loop {
            let grown = self.marks.iter().fold(
                cells,
                |cells, &mark| if mark & cells != 0 { cells | mark } else { cells },
            );
            if grown == cells {
                return cells;
            }
            cells = grown;
        }
    }

    /// Settles the newest mark on a cell, and all that this forces.
    fn settle(mut self, cell: u16) -> State {
        self.marks[self.placed - 1] = cell;
        self.awaits_measuring = false;
        let (mut taken, mut before) = (cell, 0);
        while taken != before {
            before = taken;
            for mark in self.marks.iter_mut().filter(|mark| **mark & mark.wrapping_sub(1) != 0) {
                if *mark & taken != 0 {
                    *mark &= !taken;
                    taken |= *mark;
                }
            }
        }
        self.settled = [0; 2];
        for (index, &mark) in self.marks.iter().enumerate().filter(|(_, mark)| mark.is_power_of_two()) {
            let side = index % 2;
            self.winner = self
                .winner
                .or((finishers(self.settled[side]) & mark != 0).then_some(side));
            self.settled[side] |= mark;
        }
        self
    }

    fn after(mut self, code: Code) -> State {
        if code.kind() == Code::MEASURE {
            return self.settle(1 << code.cell());
        }
        self.placed += 1;
        if code.kind() == Code::PLACE {
            return self.settle(1 << code.cell());
        }
        let first = 1 << (code.cell() / 9);
        let second = 1 << (code.cell() % 9);
        self.awaits_measuring = self.group(first) & second != 0;
        self.marks[self.placed - 1] = first | second;
        self
    }

    /// The moves that settle marks, if the next must.
    fn settling_moves(&self) -> impl Iterator<Item = Code> {
        let (kind, cells) = match self.free() {
            _ if self.awaits_measuring => (Code::MEASURE, self.marks[self.placed - 1]),
            last if last.is_power_of_two() => (Code::PLACE, last),
            _ => (Code::PLACE, 0),
        };
        ones(cells).map(move |cell| Code::new(kind, cell))
    }
}

pub(crate) struct Quantum {
    state: State,
    earlier: Vec<State>,
}

impl Quantum {
    pub fn new(position: &Position, rules: &throughline_rules::Quantum) -> Quantum {
        let placed = usize::from(rules.next_number() - 1);
        let mut state = State {
            placed,
            awaits_measuring: rules.to_measure().is_some(),
            ..State::default()
        };
        for mark in rules.spooky_marks() {
            state.marks[usize::from(mark.number - 1)] = 1 << mark.cells[0].0 | 1 << mark.cells[1].0;
        }
        for (Cell(cell), number) in position
            .board()
            .shape()
            .cells()
            .filter_map(|cell| Some((cell, rules.settled_number(cell)?)))
        {
            state.marks[usize::from(number - 1)] = 1 << cell;
            state.settled[usize::from(number - 1) % 2] |= 1 << cell;
        }
        Quantum {
            state,
            earlier: Vec::with_capacity(16),
        }
    }
}

impl SearchPosition for Quantum {
    fn pruning(&self) -> Pruning {
        Pruning {
            history: 456,
            ..Pruning::NONE
        }
    }

    fn most_moves(&self) -> usize {
        36
    }

    /// The same for all images of a position. A remembered move may then be the wrong one to try first, and no more.
    fn key(&self) -> u64 {
        let mut keys = [0u64; 8];
        for &mark in &self.state.marks[..self.state.placed] {
            let images = IMAGES[usize::from(mark) % 512];
            keys = std::array::from_fn(|way| {
                keys[way]
                    .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                    .wrapping_add(images[way].into())
            });
        }
        scatter(keys.into_iter().min().unwrap_or(0))
    }

    fn side(&self) -> usize {
        self.state.placed % 2
    }

    fn make(&mut self, code: Code) {
        self.earlier.push(self.state);
        self.state = self.state.after(code);
    }

    fn unmake(&mut self, _: Code) {
        self.state = self.earlier.pop().unwrap_or(self.state);
    }

    fn status(&mut self) -> Status {
        let state = self.state;
        let side = self.side();
        match state.winner {
            Some(winner) => Status::Known(if winner == side { win_in(0) } else { loss_in(0) }),
            None if state.free() == 0 => Status::Known(0),
            None if state
                .settling_moves()
                .any(|code| state.after(code).winner == Some(side)) =>
            {
                Status::Known(win_in(1))
            }
            None => Status::Quiet,
        }
    }

    fn evaluate(&mut self) -> Score {
        0
    }

    fn list(&mut self, _: Status, moves: &mut Vec<Candidate>) {
        let state = &self.state;
        let before = moves.len();
        moves.extend(state.settling_moves().map(|code| Candidate::new(code, 0)));
        if moves.len() > before {
            return;
        }
        let side = self.side();
        let worth = [side, 1 - side].map(|side| state.worth(side));
        let own = state.presence(side);
        for first in ones(state.free()) {
            let group = state.group(1 << first);
            for second in ones(state.free() & !((2 << first) - 1)) {
                let code = Code::new(Code::ENTANGLE, first * 9 + second);
                let cells = 1 << first | 1 << second;
                let mut policy = FOR_OWN_LINES * (worth[0][first] + worth[0][second])
                    + FOR_OTHER_LINES * (worth[1][first] + worth[1][second]);
                policy += FOR_ONE_OWN_CELL * i32::from(own & cells != 0)
                    + FOR_TWO_OWN_CELLS * i32::from(own & cells == cells);
                if group >> second & 1 == 1 {
                    let closed = state.after(code);
                    policy += match [first, second].map(|cell| closed.settle(1 << cell).winner) {
                        winners if winners.contains(&Some(1 - side)) => -DECIDING,
                        [Some(_), Some(_)] => DECIDING,
                        [None, None] => FOR_CYCLE,
                        _ => FOR_HOPEFUL_CYCLE,
                    };
                }
                moves.push(Candidate::new(code, policy));
            }
        }
    }
}

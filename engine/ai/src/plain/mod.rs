//! A search of the rules' own positions, judged by counting marks in lines. It serves every mode, so it is how the lowest
//! levels see, and how every level sees an unusual board.

mod candidates;
mod lines;
mod quantum;
mod survey;
mod ultimate;

use throughline_rules::{Move, Piece, Position};

pub(crate) use candidates::candidates;

use crate::score::{MOST_ESTIMATE, Score, loss_in, win_in};
use crate::tree::{Candidate, Code, MAX_PLY, Pruning, SearchPosition, Status, scatter};
use survey::Surveyor;

const MAX_POLICY: i32 = 60_000;

pub(crate) struct Plain {
    /// The position before each move made, and then the one on the board.
    path: Vec<Position>,
    /// Whether it looks for a win in one at every node. Without that it is blind to forks, and quicker.
    is_thorough: bool,
    surveyor: Surveyor,
    /// The score of the position whose status was last read.
    score: Score,
    moves: Vec<Move>,
}

impl Plain {
    pub fn new(position: &Position, is_thorough: bool) -> Plain {
        let mut path = Vec::with_capacity(MAX_PLY + 1);
        path.push(position.clone());
        let mut plain = Plain {
            path,
            is_thorough,
            surveyor: Surveyor::new(position),
            score: 0,
            moves: Vec::new(),
        };
        plain.moves.reserve(plain.most_moves());
        plain
    }

    fn position(&self) -> &Position {
        &self.path[self.path.len() - 1]
    }

    fn can_win_at_once(&mut self) -> bool {
        let position = &self.path[self.path.len() - 1];
        self.surveyor.sensible_moves(position, &mut self.moves);
        let winner = |played: Move| position.after(played).outcome().and_then(|outcome| outcome.winner);
        self.moves.iter().any(|&played| winner(played) == position.to_move())
    }
}

impl SearchPosition for Plain {
    fn pruning(&self) -> Pruning {
        let is_small = self.position().board().shape().cell_count() <= 9;
        if is_small {
            Pruning::NONE
        } else {
            Pruning {
                moves: (9, 0),
                history: 8,
                ..Pruning::NONE
            }
        }
    }

    fn most_moves(&self) -> usize {
        36 + 2 * usize::from(self.position().board().shape().cell_count())
    }

    fn key(&self) -> u64 {
        let position = self.position();
        let mut key = self.side() as u64;
        let mut note = |number: u64| key = scatter(key ^ number);
        for cell in position.board().shape().cells() {
            match position.board().piece(cell) {
                Some(Piece::Mark(mark)) => note(4 * u64::from(cell.0) + 2 + mark.index() as u64),
                Some(Piece::Rock) => note(4 * u64::from(cell.0) + 4),
                None => {}
            }
            if let Some(number) = position.quantum().and_then(|quantum| quantum.settled_number(cell)) {
                note(number.into());
            }
        }
        let counters = position.pente().map(|pente| [pente.pairs, [0; 2]]);
        let counters = counters.or(position.powers().map(|powers| [powers.bombs, powers.walls]));
        for count in counters.into_iter().flatten().flatten() {
            note(count.into());
        }
        note(
            position
                .ultimate()
                .and_then(|ultimate| ultimate.sent_to)
                .map_or(9, |board| board as u64),
        );
        if let Some(vanish) = position.vanish() {
            note(vanish.plies_left().into());
            throughline_rules::Mark::BOTH
                .into_iter()
                .flat_map(|mark| vanish.trail(mark))
                .for_each(|cell| note(cell.0.into()));
        }
        for mark in position
            .quantum()
            .into_iter()
            .flat_map(|quantum| quantum.spooky_marks())
        {
            note(u64::from(mark.number) << 8 | u64::from(mark.cells[0].0 << 4 | mark.cells[1].0));
        }
        key
    }

    fn side(&self) -> usize {
        self.position().side().index()
    }

    fn make(&mut self, code: Code) {
        self.path.push(self.position().after(code.to_move()));
    }

    fn unmake(&mut self, _: Code) {
        self.path.pop();
    }

    fn status(&mut self) -> Status {
        let position = &self.path[self.path.len() - 1];
        if let Some(outcome) = position.outcome() {
            let score = |winner| {
                if winner == position.holder(position.side()) {
                    win_in(0)
                } else {
                    loss_in(0)
                }
            };
            return Status::Known(outcome.winner.map_or(0, score));
        }
        let survey = self.surveyor.survey(position);
        self.score = survey.score.clamp(-MOST_ESTIMATE, MOST_ESTIMATE);
        // Chaos can win with no line, by filling the board.
        let may_win = survey.is_forced || position.board().empty_count() == 1;
        match survey.is_forced {
            _ if self.is_thorough && may_win && self.can_win_at_once() => Status::Known(win_in(1)),
            true => Status::Forced,
            false => Status::Quiet,
        }
    }

    fn evaluate(&mut self) -> Score {
        self.score
    }

    fn list(&mut self, _: Status, moves: &mut Vec<Candidate>) {
        let position = &self.path[self.path.len() - 1];
        self.surveyor.sensible_moves(position, &mut self.moves);
        let policy = |played: Move| self.surveyor.promise(position, played).clamp(-MAX_POLICY, MAX_POLICY);
        moves.extend(
            self.moves
                .iter()
                .filter_map(|&played| Some(Candidate::new(Code::of(played)?, policy(played)))),
        );
    }
}

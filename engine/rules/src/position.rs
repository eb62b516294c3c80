//! The state of a game between moves.

use crate::family::{FamilyState, Next, Rules};
use crate::foul::{self, Foul};
use crate::opening::{Seating, is_openings_own};
use crate::{
    Board, Cell, Event, Family, Goal, Mark, Mode, Move, MoveError, Opening, Outcome, Pente, PopOut, Powers, Quantum,
    Reason, Seat, Setup, SetupError, Stage, Ultimate, Vanish,
};

/// All that decides how a game goes on.
///
/// ```
/// use throughline_rules::{Game, Seat};
///
/// let game: Game = "classic a1 a2 b1 b2".parse().unwrap();
/// let position = game.position();
/// let wins = |played: &_| position.after(*played).outcome().is_some();
/// assert_eq!(position.to_move(), Some(Seat::One));
/// assert_eq!(position.legal_moves().into_iter().filter(wins).count(), 1);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    mode: &'static Mode,
    board: Board,
    family: FamilyState,
    seating: Seating,
    side: Mark,
    outcome: Option<Outcome>,
}

macro_rules! family_state {
    ($name:ident, $family:ident) => {
        #[doc = concat!("The state that ", stringify!($family), " keeps beside the board, in a game of that family.")]
        pub fn $name(&self) -> Option<&$family> {
            match &self.family {
                FamilyState::$family(state) => Some(state),
                _ => None,
            }
        }
    };
}

impl Position {
    pub fn new(setup: &Setup) -> Result<Position, SetupError> {
        let board = setup.board()?;
        Ok(Position {
            mode: setup.mode,
            family: FamilyState::new(setup, &board),
            board,
            seating: Seating::new(setup.opening),
            side: setup.turn.first_mark(),
            outcome: None,
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn family(&self) -> Family {
        if self.powers().is_some() {
            Family::Powers
        } else {
            self.mode.family
        }
    }

    pub fn goal(&self) -> Goal {
        self.mode.goal
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whose turn it is. Seats need not alternate.
    pub fn to_move(&self) -> Option<Seat> {
        self.outcome.is_none().then(|| self.seating.mover(self.side))
    }

    /// The side on turn, which is the next mark placed wherever marks are not chosen.
    pub fn side(&self) -> Mark {
        self.side
    }

    pub fn holder(&self, side: Mark) -> Seat {
        self.seating.holder(side)
    }

    pub fn side_of(&self, seat: Seat) -> Mark {
        if self.holder(Mark::X) == seat { Mark::X } else { Mark::O }
    }

    pub fn stage(&self) -> Stage {
        self.seating.stage
    }

    pub fn opening(&self) -> Opening {
        self.seating.opening
    }

    /// The cells offered for Renju's fifth stone, until one is picked.
    pub fn offers(&self) -> &[Cell] {
        self.seating.offers.cells()
    }

    /// How many offers are to be made in all, once that is known.
    pub fn offers_due(&self) -> Option<u8> {
        Some(self.seating.offers_due).filter(|&count| count > 0)
    }

    /// The same board and side, with the rest of the opening left out. It is for asking how the stones stand.
    pub fn without_opening(&self) -> Position {
        Position {
            seating: Seating::new(Opening::Free),
            ..self.clone()
        }
    }

    /// The opening's decisions that are legal now, but for offers.
    pub fn decisions(&self) -> &'static [Move] {
        if self.outcome.is_some() {
            &[]
        } else {
            self.seating.decisions()
        }
    }

    family_state!(vanish, Vanish);
    family_state!(powers, Powers);
    family_state!(pente, Pente);
    family_state!(ultimate, Ultimate);
    family_state!(quantum, Quantum);
    family_state!(pop_out, PopOut);

    fn can_foul(&self) -> bool {
        self.mode.family == Family::Renju && self.side == Mark::X && self.outcome.is_none()
    }

    /// The cells where the side on turn would foul. They are legal moves, which lose.
    pub fn forbidden(&self) -> Vec<Cell> {
        if !self.can_foul() {
            return Vec::new();
        }
        let empty = self.board.empty_cells();
        empty.filter(|&cell| foul::is_foul(&self.board, cell)).collect()
    }

    /// The foul that a move would be, if it would be one.
    pub fn foul_by(&self, played: Move) -> Option<Foul> {
        match played {
            Move::Place(cell) if self.can_foul() && self.check(played).is_ok() => foul::explain(&self.board, cell),
            _ => None,
        }
    }

    /// The foul that ended the game.
    pub fn foul(&self) -> Option<Foul> {
        match &self.family {
            FamilyState::Renju(renju) => foul::explain(&self.board, renju.fouled_at?),
            _ => None,
        }
    }

    /// The move that puts a stone on a cell. In a Renju opening, that can be a pick.
    pub fn stone_on(&self, cell: Cell) -> Move {
        let pick = Move::Pick(cell);
        if self.offers().contains(&cell) && self.check(pick).is_ok() {
            pick
        } else {
            Move::Place(cell)
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.list_moves(&mut moves);
        moves
    }

    /// Replaces the contents of `moves` with the legal moves, so that a search can reuse one buffer.
    pub fn list_moves(&self, moves: &mut Vec<Move>) {
        moves.clear();
        if self.outcome.is_some() {
            return;
        }
        self.family.list(&self.board, self.side, moves);
        if self.stage() != Stage::Open {
            moves.retain(|&played| self.seating.permits(&self.board, played).is_ok());
            self.seating.list(&self.board, moves);
        }
    }

    pub fn check(&self, played: Move) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        if played.cells().any(|cell| cell.0 >= self.board.shape().cell_count()) {
            return Err(MoveError::OffBoard);
        }
        self.seating.permits(&self.board, played)?;
        if is_openings_own(played) {
            return Ok(());
        }
        self.family.check(&self.board, self.side, played)
    }

    /// Plays a move and tells what it did. An illegal move changes nothing.
    pub fn try_play(&mut self, played: Move) -> Result<Vec<Event>, MoveError> {
        self.check(played)?;
        let mut events = Vec::new();
        self.apply(played, &mut |event| events.push(event));
        Ok(events)
    }

    /// Plays a move from the legal list. Any other may panic or leave a meaningless position.
    pub fn play_unchecked(&mut self, played: Move) {
        self.apply(played, &mut |_| {});
    }

    /// The position after a move from the legal list.
    pub fn after(&self, played: Move) -> Position {
        let mut next = self.clone();
        next.play_unchecked(played);
        next
    }

    /// The same board with the other side on turn, which no rule allows. It is for asking what that side threatens.
    pub(crate) fn passed(&self) -> Position {
        Position {
            side: self.side.other(),
            ..self.clone()
        }
    }

    fn apply(&mut self, played: Move, events: &mut dyn FnMut(Event)) {
        if played.is_decision() {
            let mover = self.seating.mover(self.side);
            return events(self.seating.decide(mover, played));
        }
        match self.family.apply(&mut self.board, self.side, played, events) {
            Next::OtherSide => self.side = self.side.other(),
            Next::SameSide => {}
            Next::Won(side, reason) => {
                self.outcome = Some(Outcome {
                    winner: Some(self.holder(side)),
                    reason,
                })
            }
            Next::Drawn(reason) => self.outcome = Some(Outcome { winner: None, reason }),
        }
        self.seating.after_stone();
        if let Some(outcome) = self.outcome {
            events(Event::Ended(outcome));
        }
    }

    /// False only when no continuation can end in a line, in captures or in a foul.
    pub fn can_be_won(&self) -> bool {
        self.outcome.is_none() && self.family.can_be_won(&self.board, self.side)
    }

    /// The runs of cells that decided the game. In Ultimate they are the centres of the small boards in line.
    pub fn deciding_lines(&self) -> Vec<Vec<Cell>> {
        let Some(Outcome {
            winner: Some(winner),
            reason: Reason::Line,
        }) = self.outcome
        else {
            return Vec::new();
        };
        let side = self.side_of(winner);
        if let Some(ultimate) = self.ultimate() {
            return ultimate
                .lines(side)
                .map(|line| line.map(|small| Ultimate::cells_of(small)[4]).to_vec())
                .collect();
        }
        let may_loser_hold_a_line = matches!(self.family(), Family::Quantum | Family::PopOut);
        let marks = Mark::BOTH
            .into_iter()
            .filter(|&mark| !may_loser_hold_a_line || mark == side);
        marks
            .flat_map(|mark| self.board.lines(mark))
            .map(|line| self.board.geometry().window(line).to_vec())
            .collect()
    }

    /// The number of move sequences of exactly this length.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => self
                .legal_moves()
                .into_iter()
                .map(|played| self.after(played).perft(depth - 1))
                .sum(),
        }
    }
}

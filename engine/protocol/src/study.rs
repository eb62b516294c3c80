//! What the AI worker can be asked about a game, and what it finds. Moves are words of the game line.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub id: u32,
    pub line: String,
    pub question: StudyRequest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyRequest {
    /// A finding for each move from the last back to this one, counted from 0.
    Review {
        first_ply: usize,
    },
    /// The best few moves of the last position, again and again as the search deepens.
    BestMoves,
    Hints,
    /// A helper's share of a review: the best other move at this ply, and at every `step`th one after it.
    Alternatives {
        first_ply: usize,
        step: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyUpdate {
    Finding(Finding),
    BestMoves(Vec<Candidate>),
    Hints(Hints),
    /// What the engine would play. It follows the hints.
    Suggestion(String),
    Done,
    /// Passes from a helper to the worker that is reviewing.
    Alternative(Alternative),
}

/// What a move is worth to the seat that makes it. All but an estimate are proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evaluation {
    /// In at most this many plies, counting the move.
    Win(u32),
    Draw,
    Loss(u32),
    /// The expected share of the point, in percent.
    Estimate(u8),
}

/// An estimate must fall by this many percent to be a mistake.
const MISTAKE_PERCENT: u8 = 22;

impl Evaluation {
    pub fn percent(self) -> u8 {
        match self {
            Evaluation::Win(_) => 100,
            Evaluation::Draw => 50,
            Evaluation::Loss(_) => 0,
            Evaluation::Estimate(percent) => percent,
        }
    }

    /// The better is greater: a quicker win, or a slower loss.
    pub fn rank(self) -> i64 {
        match self {
            Evaluation::Win(plies) => i64::from(u32::MAX) - i64::from(plies),
            Evaluation::Loss(plies) => i64::from(plies) - i64::from(u32::MAX),
            _ => self.percent().into(),
        }
    }

    /// What is wrong with a move of this worth, where one of that worth could be played.
    pub fn flaw_against(self, other: Evaluation) -> Option<MoveFlaw> {
        match (self, other) {
            (Evaluation::Win(_), _) | (_, Evaluation::Loss(_)) => None,
            (Evaluation::Loss(_), _) => Some(MoveFlaw::Losing),
            (_, Evaluation::Win(_)) => Some(MoveFlaw::MissedWin),
            _ => (other.percent().saturating_sub(self.percent()) >= MISTAKE_PERCENT).then_some(MoveFlaw::Mistake),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveFlaw {
    /// It is proved to lose, and another move is not.
    Losing,
    /// Another move is proved to win, and this one is not.
    MissedWin,
    /// By estimate alone.
    Mistake,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub worth: Evaluation,
    /// The move, and what may follow it.
    pub line: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// Which move, from 0.
    pub ply: usize,
    pub played: Candidate,
    /// The best of the other moves. An opening's offers and decisions are not compared.
    pub other: Option<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alternative {
    pub ply: usize,
    /// The best of the moves that were not played, if there are any.
    pub best: Option<(String, Evaluation)>,
}

impl Finding {
    pub fn flaw(&self) -> Option<MoveFlaw> {
        self.played.worth.flaw_against(self.other.as_ref()?.worth)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hints {
    pub wins: Vec<String>,
    /// The moves with which the other seat threatens to win.
    pub threats: Vec<String>,
    /// Moves that win on the next turn, whatever the reply.
    pub forks: Vec<String>,
    /// Where nothing is threatened yet: moves that lose at once, or hand the other seat a win.
    pub dangers: Vec<String>,
    /// Where neither seat has a win, a threat or a fork: the moves with which the other seat threatens to fork.
    pub traps: Vec<String>,
}

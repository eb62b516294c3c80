//! What the AI worker can be asked about a game, and what it finds. Moves are words of the game line.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub id: u32,
    pub line: String,
    pub question: StudyRequest,
    /// The player did not ask for it, so it makes do without a large network that would have to be downloaded.
    pub is_unasked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StudyRequest {
    /// A finding for each move from the last back to this one, counted from 0.
    Review {
        first_ply: usize,
    },
    /// The best few lines of the last position, again and again as the search deepens.
    Analyse {
        lines: usize,
        is_endless: bool,
    },
    /// A proved win for the side to move.
    ForcedWin,
    /// What the other side would do if the side to move could pass.
    Threat,
    /// The moves that the engine's books have here.
    Book,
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
    /// The best first. A forced win or a threat is one line, or none. `depth` is in plies, or 0 if it means nothing.
    Lines {
        depth: u32,
        lines: Vec<Candidate>,
    },
    /// The work that has gone into the answer so far.
    Effort {
        nodes: u64,
        ms: u64,
    },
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

/// How far a move's chances must fall below the best move's, in percent, for each grade.
const FALLS: [(u8, Grade); 4] = [
    (40, Grade::Blunder),
    (22, Grade::Mistake),
    (10, Grade::Inaccuracy),
    (2, Grade::Good),
];
const SKETCHED_PLIES: usize = 8;
/// With worse chances than this a game was gone already, so the move at which the proof begins is no blunder.
const LEAST_PERCENT_TO_LOSE: u8 = 15;
/// The same, for a move that loses within two turns, which its player could have seen.
const LEAST_PERCENT_TO_LOSE_AT_ONCE: u8 = 5;

impl Evaluation {
    pub fn percent(self) -> u8 {
        match self {
            Evaluation::Win(_) => 100,
            Evaluation::Draw => 50,
            Evaluation::Loss(_) => 0,
            Evaluation::Estimate(percent) => percent,
        }
    }

    pub fn is_proved(self) -> bool {
        !matches!(self, Evaluation::Estimate(_))
    }

    /// The better is greater: a quicker win, or a slower loss.
    pub fn rank(self) -> i64 {
        match self {
            Evaluation::Win(plies) => i64::from(u32::MAX) - i64::from(plies),
            Evaluation::Loss(plies) => i64::from(plies) - i64::from(u32::MAX),
            _ => self.percent().into(),
        }
    }

    /// The grade of a move of this worth, where one of that worth could be played.
    pub fn grade_against(self, other: Evaluation) -> Grade {
        let fall = other.percent().saturating_sub(self.percent());
        let near_enough = if matches!(self, Evaluation::Loss(_)) {
            Grade::Good
        } else {
            Grade::Best
        };
        match (self, other) {
            _ if self.rank() >= other.rank() => Grade::Best,
            (Evaluation::Win(_), _) | (_, Evaluation::Loss(_)) => Grade::Good,
            (Evaluation::Loss(_), _) if fall >= LEAST_PERCENT_TO_LOSE => Grade::Blunder,
            (Evaluation::Loss(..=4), _) if fall >= LEAST_PERCENT_TO_LOSE_AT_ONCE => Grade::Blunder,
            (_, Evaluation::Win(_)) => Grade::MissedWin,
            _ => FALLS
                .into_iter()
                .find(|&(least, _)| fall >= least)
                .map_or(near_enough, |(_, grade)| grade),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    /// Another move is proved to win, and this one is not.
    MissedWin,
    Blunder,
}

impl Grade {
    pub fn word(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "missed-win", "blunder"][self as usize]
    }

    pub fn is_flaw(self) -> bool {
        self >= Grade::Inaccuracy
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub worth: Evaluation,
    /// The move, and what may follow it.
    pub line: Vec<String>,
}

impl Candidate {
    /// As much of the line as is worth drawing: all of a win or a loss, and the first moves of any other.
    pub fn sketch(&self) -> &[String] {
        match self.worth {
            Evaluation::Win(_) | Evaluation::Loss(_) => &self.line,
            Evaluation::Draw | Evaluation::Estimate(_) => &self.line[..self.line.len().min(SKETCHED_PLIES)],
        }
    }
}

/// Where it is a flaw, each candidate that is a win or a loss has its line to the end of the game. Saved reviews hold these
/// in Postcard, so the fields and their order are a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// Which move, from 0.
    pub ply: usize,
    pub played: Candidate,
    /// The best of the other moves. An opening's offers and decisions are not compared.
    pub other: Option<Candidate>,
    /// An opening's moves are not, nor one that loses a game which the solver could not show to be still open.
    pub is_judged: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alternative {
    pub ply: usize,
    /// The best of the moves that were not played, if there are any.
    pub best: Option<(String, Evaluation)>,
}

impl Finding {
    /// What the position was worth to the mover.
    pub fn best_worth(&self) -> Evaluation {
        let other = self.other.as_ref().map_or(self.played.worth, |other| other.worth);
        std::cmp::max_by_key(other, self.played.worth, |worth| worth.rank())
    }

    pub fn grade(&self) -> Option<Grade> {
        self.is_judged
            .then(|| self.played.worth.grade_against(self.best_worth()))
    }

    pub fn is_flaw(&self) -> bool {
        self.grade().is_some_and(Grade::is_flaw)
    }

    /// In percent of the mover's chances.
    pub fn cost(&self) -> u8 {
        self.best_worth().percent() - self.played.worth.percent()
    }

    /// The win that a blunder allows, from after the move, or the one that was missed, from before it.
    pub fn proof(&self) -> Option<&[String]> {
        match (self.grade()?, self.played.worth) {
            (Grade::Blunder, Evaluation::Loss(_)) => self.played.line.get(1..),
            (Grade::MissedWin, _) => Some(&self.other.as_ref()?.line),
            _ => None,
        }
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

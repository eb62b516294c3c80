//! The facts of the solo game and of Nodespace.

use serde::{Deserialize, Serialize};

use crate::{Day, Entry, Settlement, hash};

const KIND: &str = "deed/";
const VERSION: u32 = 1;
pub(crate) const DAILY_XP: u64 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attempt {
    Missed,
    /// Solved after a mistake or a hint.
    Mended,
    Clean,
}

/// A gauntlet, a run or a chain, from which all its state is replayed.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunLog {
    /// In milliseconds since 1970. It is also the seed.
    pub began: u64,
    /// A digit for each choice, and `w`, `d` or `l` for each game. A chain has letters of its own.
    pub steps: String,
}

impl RunLog {
    pub fn then(&self, step: char) -> RunLog {
        RunLog {
            began: self.began,
            steps: format!("{}{step}", self.steps),
        }
    }
}

/// Of two facts about one thing, the greater stands, so the order of the fields matters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SoloFact {
    Puzzle {
        id: String,
        attempt: Attempt,
        moves: u32,
    },
    Daily {
        day: Day,
        is_solved: bool,
        mistakes: u32,
    },
    Rush {
        score: u32,
    },
    Lesson {
        id: String,
    },
    Stage {
        id: String,
        stars: u32,
    },
    /// Here the lesser stands: the game that ended first.
    Challenge {
        day: Day,
        at: u64,
        score: u32,
        stars: u32,
    },
    Gauntlet {
        wins: u32,
        #[serde(rename = "trail")]
        run_log: RunLog,
    },
    Run {
        floors: u32,
        relics: u32,
        #[serde(rename = "trail")]
        run_log: RunLog,
    },
    Contract(Settlement),
    /// Two devices played on from one contract, and the player set aside the lines with these hashes.
    Choice {
        contract: u64,
        at: u64,
        shelved: Vec<u64>,
    },
    Bookmark {
        contract: u64,
        turn: u8,
        at: u64,
        is_set: bool,
    },
    /// A contract of several stages. It began at its id, and its steps are those of its puzzles.
    Chain {
        solved: u32,
        steps: u32,
        seed: u64,
        #[serde(rename = "trail")]
        run_log: RunLog,
    },
    /// One of a lesson's steps, from 1.
    LessonStep {
        id: String,
        step: usize,
    },
    /// The streak was kept on this day by another puzzle than its first: its second, or one begun the day before.
    LateDaily {
        day: Day,
    },
    LateChallenge {
        day: Day,
    },
    /// A day's easy or hard puzzle, whenever it was played. It has no part in the streak.
    DayPuzzle {
        day: Day,
        is_hard: bool,
        is_solved: bool,
        mistakes: u32,
    },
    /// The first try at a puzzle, so the lesser stands. `from` is the player's rating then, as that device had it.
    RatedPuzzle {
        id: String,
        at: u64,
        from: u32,
        difficulty: u32,
        is_clean: bool,
    },
    /// A branch in Nodespace's study, by its id. Its latest name stands, and a deletion over any name.
    Branch {
        id: u64,
        is_deleted: bool,
        at: u64,
        name: String,
    },
}

#[derive(Serialize, Deserialize)]
struct Stored {
    v: u32,
    #[serde(rename = "deed")]
    solo_fact: SoloFact,
}

impl SoloFact {
    pub fn is_kind_of(key: &str) -> bool {
        key.starts_with(KIND)
    }

    /// `None` for one that this build cannot read.
    pub fn read(value: &str) -> Option<SoloFact> {
        serde_json::from_str(value)
            .ok()
            .filter(|stored: &Stored| stored.v == VERSION)
            .map(|stored| stored.solo_fact)
    }

    pub fn written(&self) -> String {
        serde_json::to_string(&Stored {
            v: VERSION,
            solo_fact: self.clone(),
        })
        .expect("a fact is plain data")
    }

    /// Its key is its hash, so doing the same thing twice keeps it once.
    pub fn entry(&self) -> Entry {
        let value = self.written();
        Entry::Fact {
            key: format!("{KIND}{:016x}", hash(value.as_bytes())),
            value,
        }
    }

    /// The thing that it is about.
    pub(crate) fn subject(&self) -> String {
        match self {
            SoloFact::Puzzle { id, .. } => format!("puzzle {id}"),
            SoloFact::Daily { day, .. } => format!("daily {}", day.0),
            SoloFact::Rush { .. } => "rush".to_owned(),
            SoloFact::Lesson { id } => format!("lesson {id}"),
            SoloFact::Stage { id, .. } => format!("stage {id}"),
            SoloFact::Challenge { day, .. } => format!("challenge {}", day.0),
            SoloFact::Gauntlet { run_log, .. } => format!("gauntlet {}", run_log.began),
            SoloFact::Run { run_log, .. } => format!("run {}", run_log.began),
            SoloFact::Contract(settlement) => format!("contract {}", settlement.id),
            SoloFact::Choice { contract, .. } => format!("choice {contract}"),
            SoloFact::Bookmark { contract, turn, .. } => format!("bookmark {contract} {turn}"),
            SoloFact::Chain { run_log, .. } => format!("chain {}", run_log.began),
            SoloFact::LessonStep { id, step } => format!("step {id} {step}"),
            SoloFact::LateDaily { day } => format!("late-daily {}", day.0),
            SoloFact::LateChallenge { day } => format!("late-challenge {}", day.0),
            SoloFact::DayPuzzle { day, is_hard, .. } => format!("day-puzzle {} {is_hard}", day.0),
            SoloFact::RatedPuzzle { id, .. } => format!("rated {id}"),
            SoloFact::Branch { id, .. } => format!("branch {id}"),
        }
    }

    pub(crate) fn outranks(&self, other: &SoloFact) -> bool {
        if let SoloFact::Challenge { .. } | SoloFact::RatedPuzzle { .. } = self {
            self < other
        } else {
            self > other
        }
    }

    /// Apart from what its games earn. Only the fact that stands counts, so nothing is earned twice.
    pub(crate) fn xp(&self) -> u64 {
        let (each, count) = match *self {
            SoloFact::Puzzle {
                attempt: Attempt::Missed,
                ..
            }
            | SoloFact::Daily { is_solved: false, .. } => (0, 0),
            SoloFact::Puzzle { attempt, moves, .. } => (if attempt == Attempt::Clean { 3 } else { 1 }, moves),
            SoloFact::Daily { .. } => (DAILY_XP, 1),
            SoloFact::Lesson { .. } => (25, 1),
            SoloFact::Rush { score } => (5, score),
            SoloFact::Stage { stars, .. } | SoloFact::Challenge { stars, .. } => (20, stars),
            SoloFact::Gauntlet { wins, .. } => (5, wins),
            SoloFact::Run { floors, .. } => (10, floors),
            SoloFact::Contract(ref settlement) => (1, settlement.xp()),
            SoloFact::Choice { .. } | SoloFact::Bookmark { .. } | SoloFact::Chain { .. } => (0, 0),
            SoloFact::LessonStep { .. } | SoloFact::LateDaily { .. } | SoloFact::LateChallenge { .. } => (0, 0),
            SoloFact::DayPuzzle { .. } | SoloFact::RatedPuzzle { .. } | SoloFact::Branch { .. } => (0, 0),
        };
        each * u64::from(count)
    }
}

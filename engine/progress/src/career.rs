//! The fold from facts to the solo game's progress. Neither their order nor a repeat makes any difference.

use indexmap::IndexMap;

use crate::solo_fact::DAILY_XP;
use crate::{Attempt, Day, RunLog, Settlement, SoloFact, Streak};

/// The fact that stands, for each subject.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Career(IndexMap<String, SoloFact>);

impl Career {
    /// From facts as they are stored.
    pub fn of<'a>(values: impl IntoIterator<Item = &'a str>) -> Career {
        let mut career = Career::default();
        for solo_fact in values.into_iter().filter_map(SoloFact::read) {
            career.add(solo_fact);
        }
        career
    }

    /// Returns whether that changed anything.
    pub fn add(&mut self, solo_fact: SoloFact) -> bool {
        let subject = solo_fact.subject();
        let is_news = self.0.get(&subject).is_none_or(|held| solo_fact.outranks(held));
        if is_news {
            self.0.insert(subject, solo_fact);
        }
        is_news
    }

    pub fn solo_facts(&self) -> impl Iterator<Item = &SoloFact> {
        self.0.values()
    }

    pub fn xp(&self) -> u64 {
        // A day of the streak pays once, whichever puzzle kept it.
        let is_kept_otherwise =
            |solo_fact: &&SoloFact| matches!(**solo_fact, SoloFact::LateDaily { day } if !self.daily(day).0);
        let other_days = self.solo_facts().filter(is_kept_otherwise).count() as u64;
        self.solo_facts().map(SoloFact::xp).sum::<u64>() + DAILY_XP * other_days - self.unpaid_xp()
    }

    /// The guided contract pays once, though two devices may each have settled it. These are the later wins.
    pub fn unpaid(&self) -> impl Iterator<Item = &Settlement> {
        let wins = || {
            self.settlements()
                .filter(|settlement| settlement.is_guided() && settlement.is_won())
        };
        let first = wins().map(|win| (win.at, win.id)).min();
        wins().filter(move |win| Some((win.at, win.id)) != first)
    }

    pub fn unpaid_xp(&self) -> u64 {
        self.unpaid().map(|settlement| u64::from(settlement.xp())).sum()
    }

    fn about(&self, kind: &str, name: impl std::fmt::Display) -> Option<&SoloFact> {
        self.0.get(&format!("{kind} {name}"))
    }

    pub fn attempt(&self, puzzle: &str) -> Option<Attempt> {
        let &SoloFact::Puzzle { attempt, .. } = self.about("puzzle", puzzle)? else {
            return None;
        };
        Some(attempt)
    }

    /// Whether the day's first puzzle was solved on that day, and after how many mistakes.
    pub fn daily(&self, day: Day) -> (bool, u32) {
        let Some(&SoloFact::Daily {
            is_solved, mistakes, ..
        }) = self.about("daily", day.0)
        else {
            return (false, 0);
        };
        (is_solved, mistakes)
    }

    /// The same for its easy or its hard one, on any day.
    pub fn day_puzzle(&self, day: Day, is_hard: bool) -> (bool, u32) {
        match self.about("day-puzzle", format_args!("{} {is_hard}", day.0)) {
            Some(&SoloFact::DayPuzzle {
                is_solved, mistakes, ..
            }) => (is_solved, mistakes),
            _ => (false, 0),
        }
    }

    /// Whether the day counts towards the streak of daily puzzles.
    pub fn has_kept_streak(&self, day: Day) -> bool {
        self.daily(day).0 || self.about("late-daily", day.0).is_some()
    }

    /// The score and the stars of the game that counts.
    pub fn challenge(&self, day: Day) -> Option<(u32, u32)> {
        let &SoloFact::Challenge { score, stars, .. } = self.about("challenge", day.0)? else {
            return None;
        };
        Some((score, stars))
    }

    pub fn has_learnt(&self, lesson: &str) -> bool {
        self.about("lesson", lesson).is_some()
    }

    pub fn has_solved_step(&self, lesson: &str, step: usize) -> bool {
        self.has_learnt(lesson) || self.about("step", format_args!("{lesson} {step}")).is_some()
    }

    pub fn stars(&self, stage: &str) -> u32 {
        if let Some(&SoloFact::Stage { stars, .. }) = self.about("stage", stage) {
            stars
        } else {
            0
        }
    }

    pub fn daily_streak(&self, today: Day) -> Streak {
        let solved = |solo_fact: &SoloFact| match *solo_fact {
            SoloFact::Daily {
                day, is_solved: true, ..
            }
            | SoloFact::LateDaily { day } => Some(day),
            _ => None,
        };
        Streak::of(self.solo_facts().filter_map(solved).collect(), today)
    }

    pub fn challenge_streak(&self, today: Day) -> Streak {
        let played = |solo_fact: &SoloFact| match *solo_fact {
            SoloFact::Challenge { day, .. } | SoloFact::LateChallenge { day } => Some(day),
            _ => None,
        };
        Streak::of(self.solo_facts().filter_map(played).collect(), today)
    }

    pub fn most(&self, measure: fn(&SoloFact) -> u32) -> u32 {
        self.solo_facts().map(measure).max().unwrap_or(0)
    }

    pub fn sum(&self, measure: fn(&SoloFact) -> u32) -> u32 {
        self.solo_facts().map(measure).fold(0, u32::saturating_add)
    }

    pub fn best_rush(&self) -> u32 {
        self.most(|solo_fact| {
            if let SoloFact::Rush { score } = *solo_fact {
                score
            } else {
                0
            }
        })
    }

    pub fn best_gauntlet(&self) -> u32 {
        self.most(|solo_fact| {
            if let SoloFact::Gauntlet { wins, .. } = *solo_fact {
                wins
            } else {
                0
            }
        })
    }

    pub fn best_run(&self) -> u32 {
        self.most(|solo_fact| {
            if let SoloFact::Run { floors, .. } = *solo_fact {
                floors
            } else {
                0
            }
        })
    }

    /// Nodespace's finished contracts, in no order.
    pub fn settlements(&self) -> impl Iterator<Item = &Settlement> {
        self.solo_facts().filter_map(|solo_fact| {
            if let SoloFact::Contract(settlement) = solo_fact {
                Some(settlement)
            } else {
                None
            }
        })
    }

    pub fn settlement(&self, contract: u64) -> Option<&Settlement> {
        if let SoloFact::Contract(settlement) = self.about("contract", contract)? {
            Some(settlement)
        } else {
            None
        }
    }

    /// When the player last chose between a contract's lines, and the hashes of those set aside.
    pub fn choice(&self, contract: u64) -> (u64, &[u64]) {
        if let Some(SoloFact::Choice { at, shelved, .. }) = self.about("choice", contract) {
            (*at, shelved)
        } else {
            (0, &[])
        }
    }

    /// Each with its seed.
    pub fn chains(&self) -> impl Iterator<Item = (u64, &RunLog)> {
        self.solo_facts().filter_map(|solo_fact| {
            if let SoloFact::Chain { seed, run_log, .. } = solo_fact {
                Some((*seed, run_log))
            } else {
                None
            }
        })
    }

    /// When a turn's bookmark last changed, and whether it is set.
    pub fn bookmark(&self, contract: u64, turn: u8) -> (u64, bool) {
        let solo_fact = self.about("bookmark", format_args!("{contract} {turn}"));
        if let Some(&SoloFact::Bookmark { at, is_set, .. }) = solo_fact {
            (at, is_set)
        } else {
            (0, false)
        }
    }

    /// When a branch was last named, and what. The name is empty if it has none.
    pub fn branch_name(&self, branch: u64) -> (u64, &str) {
        match self.about("branch", branch) {
            Some(SoloFact::Branch { at, name, .. }) => (*at, name),
            _ => (0, ""),
        }
    }

    pub fn is_branch_deleted(&self, branch: u64) -> bool {
        matches!(
            self.about("branch", branch),
            Some(SoloFact::Branch { is_deleted: true, .. })
        )
    }

    /// The one begun last, on any device.
    pub fn gauntlet(&self) -> Option<&RunLog> {
        self.solo_facts()
            .filter_map(|solo_fact| {
                if let SoloFact::Gauntlet { run_log, .. } = solo_fact {
                    Some(run_log)
                } else {
                    None
                }
            })
            .max()
    }

    pub fn run(&self) -> Option<&RunLog> {
        self.solo_facts()
            .filter_map(|solo_fact| {
                if let SoloFact::Run { run_log, .. } = solo_fact {
                    Some(run_log)
                } else {
                    None
                }
            })
            .max()
    }
}

//! Achievements, and the collection that they unlock. Both are worked out from the facts, and never stored.

use throughline_progress::{Attempt, Career, Day, Rank, SoloFact, Totals};

use crate::arcade::FLOORS;
use crate::journey::{RIVALS, STAGES_PER_CHAPTER};

/// What an achievement counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Games,
    Wins,
    ModesWon,
    /// Wins against this level or a higher one.
    Beaten(usize),
    Streak,
    /// Wins with this word among their feats.
    Feat(&'static str),
    /// Stars from the boss of this chapter.
    Boss(usize),
    Stars,
    Puzzles,
    /// Clean solutions of five moves or more.
    DeepPuzzles,
    DailyStreak,
    Rush,
    Lessons,
    ChallengeStars,
    ChallengeStreak,
    Gauntlet,
    Floors,
    Relics,
    Level,
    /// Nodespace contracts won, without the guided one.
    Contracts,
    /// Its opponents' personalities that have been beaten.
    Characters,
    /// The highest threat beaten.
    Threat,
    Marathons,
}

impl Measure {
    pub fn word(self) -> &'static str {
        match self {
            Measure::Games => "games",
            Measure::Wins => "wins",
            Measure::ModesWon => "modes",
            Measure::Beaten(_) => "beaten",
            Measure::Streak => "streak",
            Measure::Feat(word) => word,
            Measure::Boss(_) => "boss",
            Measure::Stars => "stars",
            Measure::Puzzles => "puzzles",
            Measure::DeepPuzzles => "deep",
            Measure::DailyStreak => "dailies",
            Measure::Rush => "rush",
            Measure::Lessons => "lessons",
            Measure::ChallengeStars => "par",
            Measure::ChallengeStreak => "challenges",
            Measure::Gauntlet => "gauntlet",
            Measure::Floors => "floors",
            Measure::Relics => "relics",
            Measure::Level => "level",
            Measure::Contracts => "contracts",
            Measure::Characters => "characters",
            Measure::Threat => "threat",
            Measure::Marathons => "marathons",
        }
    }

    /// `None` for those that take more than plain games.
    fn count_in_games(self, totals: &Totals) -> Option<u32> {
        Some(match self {
            Measure::Games => totals.all.games,
            Measure::Wins => totals.bots_beaten(1),
            Measure::ModesWon => totals.modes.values().filter(|tally| tally.won > 0).count() as u32,
            Measure::Beaten(level) => totals.bots_beaten(level),
            Measure::Streak => totals.rivalries[1..]
                .iter()
                .map(|rivalry| rivalry.best_streak)
                .max()
                .unwrap_or(0),
            Measure::Feat(word) => totals.feats.get(word).copied().unwrap_or(0),
            Measure::Level => Rank::of(totals.xp).level,
            _ => return None,
        })
    }

    /// No count ever falls, so nothing earned is lost.
    fn count(self, totals: &Totals, career: &Career) -> u32 {
        let contracts = || career.settlements().filter(|past| past.is_won() && !past.is_guided());
        match self {
            Measure::Boss(chapter) => career.stars(&format!("{}-{STAGES_PER_CHAPTER}", RIVALS[chapter])),
            Measure::Stars => career.sum(|solo_fact| {
                if let SoloFact::Stage { stars, .. } = *solo_fact {
                    stars
                } else {
                    0
                }
            }),
            Measure::Puzzles => career.sum(|solo_fact| {
                matches!(
                    solo_fact,
                    SoloFact::Puzzle {
                        attempt: Attempt::Mended | Attempt::Clean,
                        ..
                    }
                )
                .into()
            }),
            Measure::DeepPuzzles => career.sum(|solo_fact| {
                matches!(
                    solo_fact,
                    SoloFact::Puzzle {
                        attempt: Attempt::Clean,
                        moves: 5..,
                        ..
                    }
                )
                .into()
            }),
            Measure::DailyStreak => career.daily_streak(Day(0)).best,
            Measure::Rush => career.best_rush(),
            Measure::Lessons => career.sum(|solo_fact| matches!(solo_fact, SoloFact::Lesson { .. }).into()),
            Measure::ChallengeStars => {
                career.sum(|solo_fact| matches!(solo_fact, SoloFact::Challenge { stars: 3, .. }).into())
            }
            Measure::ChallengeStreak => career.challenge_streak(Day(0)).best,
            Measure::Gauntlet => career.best_gauntlet(),
            Measure::Floors => career.best_run(),
            Measure::Relics => career.most(|solo_fact| {
                if let SoloFact::Run { relics, .. } = *solo_fact {
                    relics
                } else {
                    0
                }
            }),
            // What a second guided contract once paid may have unlocked something.
            Measure::Level => Rank::of(totals.xp + career.unpaid_xp()).level,
            Measure::Contracts => contracts().count() as u32,
            Measure::Characters => {
                let opponents = ["aggressive", "defensive", "adaptive", "asymmetric"].into_iter();
                opponents
                    .filter(|name| contracts().any(|past| past.opponent == *name))
                    .count() as u32
            }
            Measure::Threat => contracts().map(|past| past.threat.into()).max().unwrap_or(0),
            Measure::Marathons => contracts().filter(|past| past.kind == "marathon").count() as u32,
            _ => self.count_in_games(totals).unwrap_or(0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievement {
    pub id: &'static str,
    pub measure: Measure,
    pub goal: u32,
    /// The kind and the name of the item that it unlocks.
    pub prize: Option<(&'static str, &'static str)>,
}

impl Achievement {
    /// Never more than the goal.
    pub fn progress(&self, totals: &Totals, career: &Career) -> u32 {
        self.measure.count(totals, career).min(self.goal)
    }

    pub fn is_earned(&self, totals: &Totals, career: &Career) -> bool {
        self.progress(totals, career) == self.goal
    }

    /// The one that unlocks an item.
    pub fn behind(kind: &str, name: &str) -> Option<&'static Achievement> {
        ACHIEVEMENTS
            .iter()
            .find(|achievement| achievement.prize == Some((kind, name)))
    }
}

const fn honour(id: &'static str, measure: Measure, goal: u32) -> Achievement {
    Achievement {
        id,
        measure,
        goal,
        prize: None,
    }
}

const fn prize(id: &'static str, measure: Measure, goal: u32, kind: &'static str, name: &'static str) -> Achievement {
    Achievement {
        id,
        measure,
        goal,
        prize: Some((kind, name)),
    }
}

pub static ACHIEVEMENTS: [Achievement; 47] = {
    use Measure::*;
    [
        prize("first-win", Wins, 1, "celebration", "confetti"),
        prize("wins-25", Wins, 25, "line", "ribbon"),
        prize("wins-200", Wins, 200, "title", "veteran"),
        honour("games-100", Games, 100),
        prize("modes-5", ModesWon, 5, "marks", "pixel"),
        prize("modes-15", ModesWon, 15, "title", "all-rounder"),
        prize("beat-medium", Beaten(3), 1, "frame", "bronze"),
        prize("beat-hard", Beaten(4), 1, "frame", "silver"),
        honour("beat-expert", Beaten(5), 1),
        prize("beat-master", Beaten(6), 1, "title", "giant-killer"),
        prize("streak-5", Streak, 5, "line", "ember"),
        prize("forks-10", Feat("fork"), 10, "line", "laser"),
        prize("untouched-10", Feat("untouched"), 10, "line", "frost"),
        prize("comeback", Feat("comeback"), 1, "celebration", "hearts"),
        honour("captures", Feat("captures"), 1),
        honour("blitz-5", Feat("blitz"), 5),
        honour("underdog", Feat("underdog"), 1),
        prize("boss-pip", Boss(0), 1, "marks", "candy"),
        prize("boss-mo", Boss(1), 1, "frame", "rope"),
        prize("boss-sage", Boss(2), 1, "marks", "garden"),
        prize("boss-bruno", Boss(3), 1, "celebration", "fireworks"),
        prize("boss-vex", Boss(4), 1, "marks", "gem"),
        prize("boss-nyx", Boss(5), 1, "frame", "stars"),
        prize("stars-50", Stars, 50, "celebration", "stars"),
        prize("stars-126", Stars, 126, "title", "stargazer"),
        prize("puzzles-10", Puzzles, 10, "line", "dotted"),
        prize("puzzles-100", Puzzles, 100, "title", "puzzler"),
        honour("puzzles-500", Puzzles, 500),
        honour("deep-10", DeepPuzzles, 10),
        prize("dailies-7", DailyStreak, 7, "celebration", "petals"),
        honour("dailies-30", DailyStreak, 30),
        prize("rush-12", Rush, 12, "marks", "neon"),
        prize("lessons-3", Lessons, 3, "marks", "chalk"),
        prize("lessons-21", Lessons, 21, "title", "scholar"),
        prize("par-3", ChallengeStars, 3, "celebration", "bubbles"),
        honour("challenges-7", ChallengeStreak, 7),
        prize("gauntlet-6", Gauntlet, 6, "frame", "laurel"),
        prize("run-won", Floors, FLOORS as u32 + 1, "title", "climber"),
        honour("relics-5", Relics, 5),
        honour("contracts-1", Contracts, 1),
        honour("contracts-20", Contracts, 20),
        honour("characters-4", Characters, 4),
        honour("threat-5", Threat, 5),
        honour("marathon", Marathons, 1),
        prize("level-10", Level, 10, "line", "gold"),
        prize("level-25", Level, 25, "frame", "gold"),
        prize("level-50", Level, 50, "title", "legend"),
    ]
};

//! What makes a session one of the journey's or the arcade's.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use throughline_progress::{Career, Day, RunLog};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoloTerms {
    #[serde(rename = "quest")]
    pub game: SoloGame,
    /// In place of the session's seed, for the first try.
    pub bot_seed: Option<u64>,
    pub allows_hints: bool,
    pub allows_undo: bool,
    pub allows_restart: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SoloGame {
    Stage(String),
    Challenge(Day),
    /// The next game of the gauntlet, or the run, that has come this far.
    Gauntlet(RunLog),
    Run(RunLog),
}

impl SoloGame {
    /// Whether its run has been abandoned, or its gauntlet or run has gone on without it on another device.
    pub fn is_left_behind(&self, career: &Career) -> bool {
        let (own, current) = match self {
            SoloGame::Gauntlet(run_log) => (run_log, career.gauntlet()),
            SoloGame::Run(run_log) => (run_log, career.run()),
            SoloGame::Stage(_) | SoloGame::Challenge(_) => return false,
        };
        current.is_some_and(|current| (current.began, current.steps.len()) > (own.began, own.steps.len()))
    }

    fn read(text: &str) -> Option<SoloGame> {
        let mut words = text.split(' ');
        let kind = words.next()?;
        let name = words.next()?;
        let steps = words.next().unwrap_or_default().to_owned();
        Some(match kind {
            "stage" => SoloGame::Stage(name.to_owned()),
            "challenge" => SoloGame::Challenge(Day(name.parse().ok()?)),
            "gauntlet" => SoloGame::Gauntlet(RunLog {
                began: name.parse().ok()?,
                steps,
            }),
            "run" => SoloGame::Run(RunLog {
                began: name.parse().ok()?,
                steps,
            }),
            _ => return None,
        })
    }
}

/// As a session stores it.
impl fmt::Display for SoloGame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SoloGame::Stage(id) => write!(out, "stage {id}"),
            SoloGame::Challenge(day) => write!(out, "challenge {}", day.0),
            SoloGame::Gauntlet(run_log) => write!(out, "gauntlet {} {}", run_log.began, run_log.steps),
            SoloGame::Run(run_log) => write!(out, "run {} {}", run_log.began, run_log.steps),
        }
    }
}

impl Serialize for SoloGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for SoloGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<SoloGame, D::Error> {
        SoloGame::read(&String::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("not a solo game"))
    }
}

//! What `INFO` sets: the rule, the time and the threads.

use throughline_rules::{Family, Goal, Mode, RowRule, Setup, Shape};

use super::pace::Pace;
use crate::bot::Bot;
use crate::threads::{Limits, MOST_THREADS};

const FREESTYLE: u64 = 0;
const EXACT_FIVE: u64 = 1;
const RENJU: u64 = 4;
const CARO: u64 = 9;
/// To Gomocup's managers, this is a game that goes on after a five.
const YIXINS_RENJU: u64 = 2;
/// For a manager that names no time.
const USUAL_MS: u64 = 2_000;

/// The protocol's number for a game's rule, if it has one.
pub fn rule_number(setup: &Setup) -> Option<u64> {
    let is_of_stones = matches!(setup.family(), Family::Line | Family::Renju | Family::Caro);
    (is_of_stones && setup.mode.goal == Goal::MakeLine && setup.run == 5).then(|| match setup.row_rule() {
        RowRule::Freestyle => FREESTYLE,
        RowRule::Exact => EXACT_FIVE,
        RowRule::Renju => RENJU,
        RowRule::Caro => CARO,
    })
}

#[derive(Clone, Default)]
pub(super) struct Settings {
    pub is_for_yixin: bool,
    rule: u64,
    turn_ms: Option<u64>,
    match_ms: Option<u64>,
    left_ms: Option<u64>,
    nodes: Option<u64>,
    pub threads: usize,
}

impl Settings {
    /// The protocol has no reply to a setting, so one that is unknown or wrong is passed over.
    pub fn note(&mut self, setting: &str) {
        let mut words = setting.split_whitespace();
        let (Some(key), Some(Ok(number))) = (words.next(), words.next().map(str::parse::<i64>)) else {
            return;
        };
        let number = number.max(0).unsigned_abs();
        match key.to_ascii_lowercase().as_str() {
            "rule" => self.rule = number,
            "timeout_turn" => self.turn_ms = Some(number),
            "timeout_match" => self.match_ms = Some(number),
            "time_left" => self.left_ms = Some(number),
            "max_node" => self.nodes = Some(number).filter(|&nodes| nodes > 0),
            "thread_num" => self.threads = number.min(MOST_THREADS.into()) as usize,
            _ => {}
        }
    }

    /// An empty board under the rule.
    pub fn setup(&self, shape: Shape) -> Result<Setup, String> {
        let key = match self.rule {
            FREESTYLE | EXACT_FIVE => "gomoku-15",
            RENJU => "renju",
            YIXINS_RENJU if self.is_for_yixin => "renju",
            CARO => "caro",
            _ => return Err("only rules 0 (freestyle), 1 (exact five), 4 (Renju) and 9 (Caro) are played".to_owned()),
        };
        Ok(Setup {
            shape,
            exact: self.rule == EXACT_FIVE,
            ..Setup::new(Mode::by_key(key).ok_or("there is no such mode")?)
        })
    }

    /// The time for one of this many searches that make up a turn.
    pub fn pace(&self, searches: u64) -> Pace {
        // A match time of 0 means that there is no limit.
        let left = self.left_ms.or(self.match_ms).filter(|_| self.match_ms != Some(0));
        Pace::new(
            self.turn_ms.unwrap_or(USUAL_MS) / searches,
            left.map(|left| left / searches),
        )
    }

    pub fn master(&self, pace: &Pace) -> Bot {
        Bot {
            nodes: self.nodes,
            limits: Limits {
                ms: Some(pace.most_ms),
                threads: self.threads.max(1),
            },
            ..Bot::new(6, None)
        }
    }
}

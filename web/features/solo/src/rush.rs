//! Puzzle Rush: as many puzzles as can be solved in the time, each harder than the last.

use serde::{Deserialize, Serialize};
use throughline_core::sound::Cue;
use throughline_core::{Context, Input, Now, Recipient};
use throughline_game::PuzzleAttempt;
use throughline_game::puzzle::{AttemptEvent, Task};
use throughline_solo::puzzle::{Pack, RUSH_MISSES, RUSH_MS};

/// How long a solved position stays.
const SOLVED_MS: u64 = 700;

#[derive(Debug, PartialEq)]
pub(crate) struct StartRush;

impl From<StartRush> for Input {
    fn from(start: StartRush) -> Input {
        Input::send(Recipient::Screen, start)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Rush {
    /// By the steady clock, which begins again at a reload.
    #[serde(skip)]
    pub ends_at: u64,
    ends_at_wall: u64,
    pub score: u32,
    pub misses: u32,
    /// Before this one.
    pub best: u32,
    /// The id of the puzzle at hand and the way that it is turned, until it is solved or missed.
    #[serde(rename = "rung")]
    pub puzzle: Option<(String, usize)>,
    #[serde(skip)]
    next_at: Option<u64>,
}

impl Rush {
    pub fn start(cx: &Context) -> Rush {
        let now = &cx.step.now;
        Rush {
            ends_at: now.steady + RUSH_MS,
            ends_at_wall: now.wall + RUSH_MS,
            score: 0,
            misses: 0,
            best: cx.store.career.best_rush(),
            puzzle: None,
            next_at: None,
        }
    }

    pub fn resumed(self, now: &Now) -> Rush {
        Rush {
            ends_at: now.steady + self.ends_at_wall.saturating_sub(now.wall).min(RUSH_MS),
            ..self
        }
    }

    /// At the puzzle at hand, which is drawn now if there is none. `None` after the last miss.
    pub fn attempt(&mut self, cx: &mut Context) -> Option<PuzzleAttempt> {
        if self.misses >= RUSH_MISSES {
            return None;
        }
        let pack = cx.content.get::<Pack>()?;
        if self.puzzle.is_none() {
            let listed = pack.rung((self.score + self.misses) as usize, &mut cx.step.rng)?;
            self.puzzle = Some((listed.id.clone(), cx.step.rng.next_u32() as usize));
        }
        let (id, way) = self.puzzle.as_ref()?;
        Some(PuzzleAttempt::new(Task::Puzzle(pack.find(id)?.open()?.turned(*way)?)))
    }

    /// Keeps the score, and replaces the attempt when it is done with. It is left `None` when the Rush has ended.
    pub fn tick(&mut self, attempt: &mut Option<PuzzleAttempt>, events: &[AttemptEvent], cx: &mut Context) {
        let now = cx.step.now.steady;
        for event in events {
            match event {
                AttemptEvent::Solved => {
                    self.score += 1;
                    self.puzzle = None;
                    self.next_at = Some(now + SOLVED_MS);
                }
                AttemptEvent::Mistake | AttemptEvent::Hint => {
                    self.misses += 1;
                    self.puzzle = None;
                }
                AttemptEvent::Reset => self.next_at = Some(now),
            }
        }
        if self.next_at.is_some_and(|time| time <= now) {
            self.next_at = None;
            *attempt = self.attempt(cx);
        }
        if attempt.is_none() || self.ends_at <= now {
            *attempt = None;
            cx.step
                .cues
                .push(if self.score > self.best { Cue::Won } else { Cue::Drawn });
        } else {
            cx.step.wake_at(self.next_at.unwrap_or(self.ends_at).min(self.ends_at));
        }
    }
}

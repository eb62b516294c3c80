//! The opponent's side of the board: asking the worker for its turn or for a forecast, and playing the turn out.

use throughline_core::{JobStatus, Step, WorkerJob};
use throughline_protocol::bot::Request;
use throughline_territory::play::Forecast;
use throughline_territory::{Action, Game, Side};

#[derive(Default)]
pub(crate) struct OpponentTurn {
    job: Option<WorkerJob>,
    answer: Option<String>,
    pub has_failed: bool,
    /// With the turn that it is for.
    forecast: Option<(u8, Forecast)>,
    next_step_at: u64,
}

impl OpponentTurn {
    pub fn forecast(&self, game: &Game) -> Option<&Forecast> {
        let (turn, forecast) = self.forecast.as_ref()?;
        (*turn == game.position().turn && !game.is_over()).then_some(forecast)
    }

    /// Plays whatever steps are due, `pace_ms` apart.
    pub fn tick(&mut self, game: &mut Game, pace_ms: u64, step: &mut Step) {
        let position = *game.position();
        let now = step.now.steady;
        let is_own_turn = position.mover == Side::Opponent;
        if game.is_over() || !(is_own_turn || position.scouted_on == Some(position.turn)) {
            self.job = None;
            self.has_failed = false;
            return;
        }
        // The question is about the turn's start, so a reload in the middle of it gets the same answer.
        let done = game
            .actions()
            .iter()
            .rev()
            .take_while(|&&action| action != Action::Wait)
            .count();
        let mut start = game.rewound(game.actions().len() - done);
        if WorkerJob::ensure(&mut self.job, |id| Request::Territory { id, line: start.line() }, step) {
            self.answer = None;
            self.has_failed = false;
            self.next_step_at = now + pace_ms;
        }
        self.read_reply();
        let Some(answer) = &self.answer else { return };
        if !is_own_turn {
            self.forecast = Forecast::read(answer).map(|forecast| (position.turn, forecast));
        } else if now < self.next_step_at {
            step.wake_at(self.next_step_at);
        } else {
            let actions = Action::read_all(answer).unwrap_or_default();
            // The wait that ends the turn is nothing to look at, so it follows the last step at once.
            let count = if pace_ms == 0 || done + 2 >= actions.len() {
                actions.len()
            } else {
                done + 1
            };
            self.has_failed = count == 0 || start.play_all(&actions[..count]).is_err();
            if !self.has_failed {
                *game = start;
                self.next_step_at = now + pace_ms;
                step.wake_at(self.next_step_at);
            }
        }
    }

    fn read_reply(&mut self) {
        let Some(job) = &self.job else { return };
        if let Some(reply) = job.take_replies().pop() {
            self.answer = reply.word;
        }
        self.has_failed |= job.status() != JobStatus::Running && self.answer.is_none();
    }
}

//! The opponent's side of the board: asking the worker for its turn or for a forecast, and playing the turn out.

use throughline_protocol::bot::{Reply, Request};
use throughline_rules::Rng;
use throughline_territory::play::Forecast;
use throughline_territory::{Action, Game, Side};

use crate::Effect;
use crate::message::Step;

#[derive(Default)]
pub(crate) struct Rival {
    /// The job, and the line that it is about.
    asked: Option<(u32, String)>,
    answer: Option<String>,
    pub has_failed: bool,
    /// With the turn that it is for.
    forecast: Option<(u8, Forecast)>,
    next_step_at: u64,
}

impl Rival {
    pub fn hear(&mut self, reply: &Reply) {
        if self.asked.as_ref().is_some_and(|&(job, _)| job == reply.job) {
            (self.answer, self.has_failed) = (reply.word.clone(), reply.word.is_none());
        }
    }

    pub fn lose_worker(&mut self) {
        self.has_failed |= self.asked.is_some() && self.answer.is_none();
    }

    pub fn forecast(&self, game: &Game) -> Option<&Forecast> {
        self.forecast
            .as_ref()
            .filter(|(turn, _)| *turn == game.position().turn && !game.is_over())
            .map(|(_, seen)| seen)
    }

    /// Plays whatever steps are due, `pace_ms` apart.
    pub fn drive(&mut self, game: &mut Game, pace_ms: u64, rng: &mut Rng, step: &mut Step) {
        let (position, now) = (*game.position(), step.now.steady);
        let is_own_turn = position.mover == Side::Opponent;
        if game.is_over() || !(is_own_turn || position.scouted_on == Some(position.turn)) {
            (self.asked, self.has_failed) = (None, false);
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
        let line = start.line();
        if self.asked.as_ref().is_none_or(|(_, asked)| *asked != line) {
            let id = rng.next_u32();
            step.ask(Effect::Bot(Request::Territory { id, line: line.clone() }));
            (self.asked, self.answer, self.has_failed, self.next_step_at) =
                (Some((id, line)), None, false, now + pace_ms);
        }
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
                (*game, self.next_step_at) = (start, now + pace_ms);
                step.wake_at(self.next_step_at);
            }
        }
    }
}

//! Asking the worker to run a doctrine.

use throughline_doctrine::{Fault, Job, Report};
use throughline_protocol::bot::Request;
use throughline_rules::Rng;

use crate::message::Step;
use crate::{Effect, Input};

/// The error is `None` if the worker gave no answer.
pub(crate) type Answer = Result<Report, Option<Fault>>;

#[derive(Default)]
pub(crate) struct Runner {
    asked: Option<(u32, Job)>,
    is_waiting: bool,
    /// It stays until the next comes, so that what shows it does not flicker.
    pub latest: Option<Answer>,
}

impl Runner {
    /// The answer to this very job, once it has come.
    pub fn ask(&mut self, job: Job, rng: &mut Rng, step: &mut Step) -> Option<&Answer> {
        if self.asked.as_ref().is_none_or(|(_, asked)| *asked != job) {
            let id = rng.next_u32();
            step.ask(Effect::Bot(Request::Doctrine {
                id,
                job: serde_json::to_string(&job).ok()?,
            }));
            (self.asked, self.is_waiting) = (Some((id, job)), true);
        }
        self.answer()
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.latest.as_ref().filter(|_| !self.is_waiting)
    }

    pub fn hear(&mut self, input: &Input) {
        let word = match (input, &self.asked) {
            (Input::Bot(reply), Some((id, _))) if reply.job == *id => reply.word.as_deref(),
            (Input::BotCrashed, _) if self.is_waiting => None,
            _ => return,
        };
        let answer = word.and_then(|word| serde_json::from_str::<Result<Report, Fault>>(word).ok());
        (self.latest, self.is_waiting) = (Some(answer.map_or(Err(None), |answer| answer.map_err(Some))), false);
    }
}

//! The one question that the AI worker is being asked. A new one cancels the old, and late news of that is dropped.

use throughline_protocol::bot::Request;
use throughline_protocol::study::{Job, News, Question};
use throughline_rules::Rng;

use crate::Effect;
use crate::message::Step;

#[derive(Default)]
pub(crate) struct Errand {
    job: Option<Job>,
    is_done: bool,
    pub has_failed: bool,
}

impl Errand {
    /// `wanted` is a game line and a question.
    pub fn want(&mut self, wanted: Option<(String, Question)>, rng: &mut Rng, step: &mut Step) {
        if self.job.as_ref().map(|job| (&job.line, &job.question))
            == wanted.as_ref().map(|(line, question)| (line, question))
        {
            return;
        }
        let cancel = self.is_running().then_some(Request::Cancel);
        *self = Errand {
            job: wanted.map(|(line, question)| Job {
                id: rng.next_u32(),
                line,
                question,
            }),
            ..Errand::default()
        };
        self.job
            .clone()
            .map(Request::Study)
            .or(cancel)
            .into_iter()
            .for_each(|request| step.ask(Effect::Bot(request)));
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some() && !self.is_done && !self.has_failed
    }

    pub fn accept(&mut self, job: u32, mut news: Vec<News>) -> Vec<News> {
        news.retain(|_| self.job.as_ref().is_some_and(|own| own.id == job));
        self.is_done |= news.contains(&News::Done);
        news
    }

    /// So that the same question is asked again, if its answer has been thrown away.
    pub fn forget_answer(&mut self) {
        self.job.take_if(|_| self.is_done);
    }

    pub fn lose_worker(&mut self) {
        self.has_failed |= self.is_running();
    }
}

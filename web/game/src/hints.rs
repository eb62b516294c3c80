//! The hints of one turn. The first ask shows wins, threats and forks, and the second the engine's own move.

use throughline_core::{JobStatus, Step, WorkerJob};
use throughline_protocol::bot::Request;
use throughline_protocol::study::{Hints, Job, StudyRequest, StudyUpdate};
use throughline_rules::Game;

#[derive(Default)]
pub struct TurnHints {
    pub asks: u8,
    pub hints: Option<Hints>,
    suggestion: Option<String>,
    job: Option<WorkerJob>,
}

impl TurnHints {
    /// Sets the worker going once a hint has been asked for, and takes in what it finds.
    pub fn tick(&mut self, game: &Game, step: &mut Step) {
        if self.asks == 0 {
            return;
        }
        let request = |id| {
            Request::Study(Job {
                id,
                line: game.to_string(),
                question: StudyRequest::Hints,
                is_unasked: false,
            })
        };
        let job = self.job.get_or_insert_with(|| WorkerJob::start(request, step));
        for news in job.take_replies().into_iter().flat_map(|reply| reply.news) {
            match news {
                StudyUpdate::Hints(hints) => self.hints = Some(hints),
                StudyUpdate::Suggestion(word) => self.suggestion = Some(word),
                StudyUpdate::Finding(_)
                | StudyUpdate::Lines { .. }
                | StudyUpdate::Effort { .. }
                | StudyUpdate::Alternative(_)
                | StudyUpdate::Done => {}
            }
        }
    }

    pub fn suggestion(&self) -> Option<&str> {
        if self.asks > 1 {
            self.suggestion.as_deref()
        } else {
            None
        }
    }

    pub fn has_failed(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.status() == JobStatus::Failed)
    }
}

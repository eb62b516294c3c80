//! Asking the worker to run a doctrine.

use throughline_core::{JobStatus, Step, WorkerJob};
use throughline_doctrine::{Job, Report, ScriptError, Work};
use throughline_protocol::bot::Request;

/// The error is `None` if the worker gave no answer.
pub(crate) type Answer = Result<Report, Option<ScriptError>>;

#[derive(Default)]
pub(crate) struct DoctrineJob {
    job: Option<WorkerJob>,
    is_waiting: bool,
    /// It stays until the next comes, so that what shows it does not flicker.
    pub latest: Option<Answer>,
}

impl DoctrineJob {
    /// The answer to this very job, once it has come.
    pub fn ask(&mut self, job: Job, step: &mut Step) -> Option<&Answer> {
        self.read_reply();
        let job = serde_json::to_string(&Work::Run(job)).ok()?;
        self.is_waiting |= WorkerJob::ensure(&mut self.job, |id| Request::Doctrine { id, job: job.clone() }, step);
        self.answer()
    }

    pub fn answer(&self) -> Option<&Answer> {
        if self.is_waiting { None } else { self.latest.as_ref() }
    }

    pub fn read_reply(&mut self) {
        let Some(job) = &self.job else { return };
        if !self.is_waiting || job.status() == JobStatus::Running {
            return;
        }
        let json = job
            .take_replies()
            .pop()
            .and_then(|reply| reply.word)
            .unwrap_or_default();
        self.latest = Some(match serde_json::from_str::<Result<Report, ScriptError>>(&json) {
            Ok(answer) => answer.map_err(Some),
            Err(_) => Err(None),
        });
        self.is_waiting = false;
    }
}

//! Work for the AI worker, as a handle. Dropping the handle cancels the work, and a late reply then goes nowhere.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use throughline_protocol::bot::{Reply, Request};
use throughline_protocol::study::StudyUpdate;

use crate::{Effect, Step};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JobStatus {
    #[default]
    Running,
    Done,
    /// The worker crashed under it.
    Failed,
}

#[derive(Default)]
struct Progress {
    status: JobStatus,
    unread: Vec<Reply>,
}

pub struct WorkerJob {
    id: u32,
    request: Request,
    progress: Rc<RefCell<Progress>>,
}

impl WorkerJob {
    /// `request` is given the job's id.
    pub fn start(request: impl FnOnce(u32) -> Request, step: &mut Step) -> WorkerJob {
        let id = step.rng.next_u32();
        let job = WorkerJob {
            id,
            request: request(id),
            progress: Rc::default(),
        };
        step.jobs.running.push((id, Rc::downgrade(&job.progress)));
        step.jobs.latest = Some(id);
        step.emit(Effect::Bot(job.request.clone()));
        job
    }

    /// Starts the job in place of the one in `slot`, unless that asks the same. Says whether it did.
    pub fn ensure(slot: &mut Option<WorkerJob>, request: impl Fn(u32) -> Request, step: &mut Step) -> bool {
        let is_new = slot.as_ref().is_none_or(|job| job.request != request(job.id));
        if is_new {
            *slot = Some(WorkerJob::start(request, step));
        }
        is_new
    }

    pub fn status(&self) -> JobStatus {
        self.progress.borrow().status
    }

    /// Those that have come since this was last called. A study has many, and any other job has one.
    pub fn take_replies(&self) -> Vec<Reply> {
        std::mem::take(&mut self.progress.borrow_mut().unread)
    }
}

/// The shell's side: it passes each reply to its job, and stops the worker when nobody is waiting for it.
#[derive(Default)]
pub struct WorkerJobs {
    running: Vec<(u32, Weak<RefCell<Progress>>)>,
    /// A request replaces whatever the worker is doing, so only the latest can need cancelling.
    latest: Option<u32>,
}

impl WorkerJobs {
    /// Says whether anybody was waiting for it.
    pub fn deliver(&mut self, reply: Reply) -> bool {
        let Some(index) = self.running.iter().position(|&(id, _)| id == reply.job) else {
            return false;
        };
        let Some(progress) = self.running[index].1.upgrade() else {
            return false;
        };
        let mut progress = progress.borrow_mut();
        if reply.news.last().is_none_or(|news| *news == StudyUpdate::Done) {
            progress.status = JobStatus::Done;
            self.running.remove(index);
        }
        progress.unread.push(reply);
        true
    }

    pub fn fail_all(&mut self) {
        for progress in self.running.drain(..).filter_map(|(_, progress)| progress.upgrade()) {
            progress.borrow_mut().status = JobStatus::Failed;
        }
    }

    /// Forgets the jobs that have been dropped, and gives the request that stops the worker if it is on one of them.
    pub fn cancel_dropped(&mut self) -> Option<Request> {
        let mut cancel = None;
        for (id, _) in self
            .running
            .extract_if(.., |(_, progress)| progress.strong_count() == 0)
        {
            if self.latest == Some(id) {
                cancel = Some(Request::Cancel);
            }
        }
        cancel
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Context, Now};

    fn territory(line: &'static str) -> impl Fn(u32) -> Request {
        move |id| Request::Territory {
            id,
            line: line.to_owned(),
        }
    }

    fn reply(job: &WorkerJob, news: Vec<StudyUpdate>) -> Reply {
        Reply {
            job: job.id,
            news,
            ..Reply::default()
        }
    }

    #[test]
    fn dropping_a_job_cancels_it_unless_another_has_replaced_it() {
        let mut step = Context::new(1, Now::default()).step;
        let mut slot = None;
        assert!(WorkerJob::ensure(&mut slot, territory("a"), &mut step));
        assert!(!WorkerJob::ensure(&mut slot, territory("a"), &mut step));
        let late = reply(slot.as_ref().unwrap(), Vec::new());
        assert!(WorkerJob::ensure(&mut slot, territory("b"), &mut step));
        assert!(!step.jobs.deliver(late));
        assert_eq!(step.jobs.cancel_dropped(), None);
        drop(slot);
        assert_eq!(
            [step.jobs.cancel_dropped(), step.jobs.cancel_dropped()],
            [Some(Request::Cancel), None]
        );
    }

    #[test]
    fn a_job_streams_until_it_is_done_and_a_crash_fails_only_those_that_are_not() {
        let mut step = Context::new(1, Now::default()).step;
        let [first, second] = ["a", "b"].map(|line| WorkerJob::start(territory(line), &mut step));
        step.jobs
            .deliver(reply(&first, vec![StudyUpdate::Suggestion(String::new())]));
        assert_eq!(first.status(), JobStatus::Running);
        step.jobs.deliver(reply(&first, vec![StudyUpdate::Done]));
        step.jobs.fail_all();
        assert_eq!([first.status(), second.status()], [JobStatus::Done, JobStatus::Failed]);
        assert_eq!([first.take_replies().len(), first.take_replies().len()], [2, 0]);
    }
}

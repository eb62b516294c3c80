//! A doctrine's trial. The worker plays one contract at a time, so that the count grows as the player watches.

use throughline_core::{JobStatus, Step, WorkerJob};
use throughline_doctrine::{ScriptError, TRIAL_CONTRACTS, Work};
use throughline_progress::Doctrine;
use throughline_protocol::bot::Request;
use throughline_territory::Game;

pub(crate) struct Trial {
    pub doctrine: Doctrine,
    /// By number. After a fault, the last is as far as it came.
    pub games: Vec<Game>,
    /// Why it stopped early. The error is `None` if the worker gave no answer.
    pub fault: Option<Option<ScriptError>>,
    job: Option<WorkerJob>,
}

impl Trial {
    pub fn new(doctrine: Doctrine) -> Trial {
        Trial {
            doctrine,
            games: Vec::new(),
            fault: None,
            job: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.fault.is_none() && self.games.len() < TRIAL_CONTRACTS
    }

    pub fn tick(&mut self, step: &mut Step) {
        if let Some(job) = self.job.take_if(|job| job.status() != JobStatus::Running) {
            match read_answer(&job) {
                Some((game, fault)) => {
                    self.games.push(game);
                    self.fault = fault.map(Some);
                }
                None => self.fault = Some(None),
            }
        }
        if self.job.is_none() && self.is_running() {
            let work = Work::Trial {
                source: self.doctrine.source.clone(),
                number: self.games.len(),
            };
            let job = serde_json::to_string(&work).expect("the work is plain data");
            self.job = Some(WorkerJob::start(|id| Request::Doctrine { id, job }, step));
        }
    }
}

fn read_answer(job: &WorkerJob) -> Option<(Game, Option<ScriptError>)> {
    let (line, fault): (String, _) = serde_json::from_str(&job.take_replies().pop()?.word?).ok()?;
    Some((Game::from_line(&line).ok()?, fault))
}

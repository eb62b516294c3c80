//! What the engine makes of a game that has just ended. It is asked behind the result, and nothing waits for it.

use throughline_core::{Context, JobStatus, Party, Session, WorkerJob, summary};
use throughline_progress::{Appraisal, Mistake};
use throughline_protocol::bot::Request;
use throughline_protocol::study::{Finding, Job, StudyRequest, StudyUpdate};
use throughline_review::{appraise, main_turning_point};
use throughline_rules::Game;

/// The winning line is drawn first, and a player who is quick to a rematch is not slowed.
const DELAY_MS: u64 = 1_200;
/// A shorter game has nothing to judge.
const LEAST_MOVES: usize = 4;

#[derive(Default)]
pub(crate) enum Debrief {
    #[default]
    NotBegun,
    Due(u64),
    /// The findings come from the last move backwards.
    Running(WorkerJob, Vec<Finding>),
    Done(Conclusions),
    Failed,
}

pub(crate) struct Conclusions {
    pub appraisal: Appraisal,
    /// The move that mattered most, from 0.
    pub turning_point: Option<usize>,
    /// The owner's chances after each move, in percent.
    pub chances: Vec<u8>,
}

impl Conclusions {
    /// The first move with which the owner let a forced win go, from 0.
    pub fn missed_win(&self) -> Option<usize> {
        let &(ply, _) = self
            .appraisal
            .mistakes
            .iter()
            .find(|&&(_, mistake)| mistake == Mistake::MissedWin)?;
        Some(ply)
    }
}

impl Debrief {
    /// During an online game, the engine is off in every tab.
    pub fn is_possible(session: &Session, cx: &Context) -> bool {
        let is_watching = session.remote.as_ref().is_some_and(|remote| remote.is_watching);
        session.is_over()
            && session.game.moves().len() >= LEAST_MOVES
            && !is_watching
            && summary::live_game(cx).is_none()
    }

    pub fn tick(&mut self, session: &Session, cx: &mut Context) {
        let now = cx.step.now.steady;
        match self {
            Debrief::Done(_) | Debrief::Failed => {}
            _ if !Debrief::is_possible(session, cx) || !cx.device.shows_screen => *self = Debrief::NotBegun,
            Debrief::NotBegun => *self = Debrief::Due(now + DELAY_MS),
            Debrief::Due(due) if now < *due => {}
            Debrief::Due(_) => {
                let request = |id| {
                    Request::Study(Job {
                        id,
                        line: session.game.to_string(),
                        question: StudyRequest::Review { first_ply: 0 },
                        is_unasked: true,
                    })
                };
                *self = Debrief::Running(WorkerJob::start(request, &mut cx.step), Vec::new());
            }
            Debrief::Running(job, findings) => {
                for news in job.take_replies().into_iter().flat_map(|reply| reply.news) {
                    if let StudyUpdate::Finding(finding) = news {
                        findings.insert(0, finding);
                    }
                }
                if findings.len() == session.game.moves().len() {
                    *self = Debrief::Done(conclude(session, std::mem::take(findings), cx));
                } else if job.status() != JobStatus::Running {
                    *self = Debrief::Failed;
                }
            }
        }
        if let Debrief::Due(due) = *self {
            cx.step.wake_at(due);
        }
    }

    pub fn conclusions(&self) -> Option<&Conclusions> {
        if let Debrief::Done(conclusions) = self {
            Some(conclusions)
        } else {
            None
        }
    }
}

fn conclude(session: &Session, findings: Vec<Finding>, cx: &mut Context) -> Conclusions {
    let (game, seat): (&Game, _) = (&session.game, session.seat_of(Party::Owner));
    let chances = |finding: &Finding| match finding.played.worth.percent() {
        percent if game.movers()[finding.ply] == seat => percent,
        percent => 100 - percent,
    };
    let conclusions = Conclusions {
        appraisal: appraise(game, &findings, seat),
        turning_point: main_turning_point(game, &findings).map(|point| point.ply),
        chances: findings.iter().map(chances).collect(),
    };
    cx.store.record(conclusions.appraisal.entry(), &mut cx.step);
    cx.latest_findings = Some((game.to_string(), findings));
    conclusions
}

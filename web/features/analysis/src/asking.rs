//! What the board asks of the AI worker, which does one thing at a time, and of the explorer.

use throughline_core::{Context, JobStatus, ServiceEvent, WorkerJob};
use throughline_game::library::Inquiry;
use throughline_library::{Answer, Query, Tally};
use throughline_protocol::bot::Request;
use throughline_protocol::study::{Candidate, Job, StudyRequest, StudyUpdate};

use crate::AnalysisMode;
use crate::analysis::Analysis;
use crate::review::Retry;

#[derive(Default)]
pub(crate) struct Explorer {
    /// The player's own games, and the library's. `None` until the store has answered for this position.
    pub tallies: Option<[Vec<Tally>; 2]>,
    pub has_failed: bool,
    pub book: Option<Vec<Candidate>>,
    inquiry: Inquiry,
}

impl Explorer {
    pub fn forget_position(&mut self) {
        (self.tallies, self.book) = (None, None);
        self.inquiry.renew();
    }
}

impl Analysis {
    fn line_on_show(&self) -> String {
        self.cursor.game.rewound(self.cursor.ply).to_string()
    }

    pub(crate) fn job_status(&self) -> Option<JobStatus> {
        self.job.as_ref().map(WorkerJob::status)
    }

    pub(crate) fn tick_explorer(&mut self, cx: &mut Context) {
        if let Some(query) = self.explorer.as_ref().map(|_| Query::Explore(self.line_on_show()))
            && let Some(explorer) = &mut self.explorer
        {
            explorer.inquiry.ask(query, cx);
        }
    }

    pub(crate) fn hear_explorer(&mut self, event: &ServiceEvent) {
        let wanted = Query::Explore(self.line_on_show());
        let Some(explorer) = &mut self.explorer else { return };
        match explorer.inquiry.hear(event) {
            Some((query, _)) if *query != wanted => {}
            Some((_, Answer::Explored { own, library })) => {
                (explorer.tallies, explorer.has_failed) = (Some([own, library]), false)
            }
            Some(_) => explorer.has_failed = true,
            None => {}
        }
    }

    /// Takes in what the worker has found, and sets it the next question.
    pub(crate) fn tick_worker(&mut self, cx: &mut Context) {
        let replies = self.job.as_ref().map(WorkerJob::take_replies).unwrap_or_default();
        for news in replies.into_iter().flat_map(|reply| reply.news) {
            self.hear_worker(news, cx);
        }
        let Some((line, question)) = self.question() else {
            self.job = None;
            return;
        };
        self.asked = question;
        let request = |id| {
            Request::Study(Job {
                id,
                line: line.clone(),
                question,
                is_unasked: false,
            })
        };
        WorkerJob::ensure(&mut self.job, request, &mut cx.step);
    }

    fn hear_worker(&mut self, news: StudyUpdate, cx: &mut Context) {
        match (self.asked, news) {
            (_, StudyUpdate::Finding(finding)) => match &mut self.retry {
                Some(retry) => retry.verdict = Some(finding),
                None => self.review.add(finding, self.workbook.study(), cx),
            },
            (StudyRequest::Review { .. }, _) => {}
            (StudyRequest::Book, news) => {
                if let Some(explorer) = &mut self.explorer {
                    let book = explorer.book.get_or_insert_default();
                    if let StudyUpdate::Lines { lines, .. } = news {
                        *book = lines;
                    }
                }
            }
            (_, news) => self.engine.thought.hear(news),
        }
    }

    /// And of which game line.
    fn question(&self) -> Option<(String, StudyRequest)> {
        let first_ply = self.cursor.ply;
        match (self.cursor.mode, &self.retry) {
            (AnalysisMode::Retry, Some(Retry { game, verdict: None })) => {
                Some((game.to_string(), StudyRequest::Review { first_ply }))
            }
            (AnalysisMode::Retry | AnalysisMode::Edit | AnalysisMode::Drill, _) => None,
            (AnalysisMode::Review, _) if self.review.summary.is_none() => {
                Some((self.review.game.to_string(), StudyRequest::Review { first_ply: 0 }))
            }
            _ if self.explorer.as_ref().is_some_and(|explorer| explorer.book.is_none()) => {
                Some((self.line_on_show(), StudyRequest::Book))
            }
            _ => {
                let game = self.cursor.game.rewound(first_ply);
                Some((game.to_string(), self.engine.question(game.legal_moves().len())?))
            }
        }
    }

    /// Before its answer is thrown away, so that the same question can be asked again. A review goes on.
    pub(crate) fn drop_question(&mut self) {
        if self.retry.is_some() || !matches!(self.asked, StudyRequest::Review { .. }) {
            self.job = None;
        }
    }
}

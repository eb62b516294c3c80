//! A review of one line: its findings, which are saved once they are all there, and who played it.

use std::rc::Rc;

use throughline_core::{Context, ServiceEvent, summary};
use throughline_game::library::Inquiry;
use throughline_game::names;
use throughline_library::{Answer, Query, SavedReview, StudyId};
use throughline_progress::GameFact;
use throughline_protocol::study::Finding;
use throughline_review::{TurningPoint, accuracy, appraise, turning_points};
use throughline_rules::{Game, Seat};

pub(crate) struct Review {
    pub game: Rc<Game>,
    /// In the order of play. They come from the last move backwards.
    pub findings: Vec<Finding>,
    /// Once every move has its finding.
    pub summary: Option<Summary>,
    /// The player's seat and everybody's names, if the game is in the history.
    pub own: Option<(Seat, [String; 2])>,
    inquiry: Inquiry,
    is_known: bool,
}

pub(crate) struct Summary {
    pub accuracy: [u8; 2],
    pub turning_points: Vec<TurningPoint>,
}

/// The player's move in a retry.
pub(crate) struct Retry {
    pub game: Game,
    /// What the worker made of it.
    pub verdict: Option<Finding>,
}

impl Review {
    pub fn new(game: Rc<Game>) -> Review {
        let mut review = Review {
            game,
            findings: Vec::new(),
            summary: None,
            own: None,
            inquiry: Inquiry::default(),
            is_known: false,
        };
        review.sum_up();
        review
    }

    pub fn shared_plies(&self, game: &Game) -> usize {
        self.game
            .moves()
            .iter()
            .zip(game.moves())
            .take_while(|(own, other)| own == other)
            .count()
    }

    /// What was found of a move, if this line follows the reviewed one that far.
    pub fn finding(&self, game: &Game, ply: usize) -> Option<&Finding> {
        self.at(ply).filter(|_| self.shared_plies(game) > ply)
    }

    pub fn at(&self, ply: usize) -> Option<&Finding> {
        self.findings.get(ply.checked_sub(self.findings.first()?.ply)?)
    }

    pub fn tick(&mut self, study: Option<&StudyId>, cx: &mut Context) {
        let is_of_this_game = |(line, _): &mut (String, _)| self.findings.is_empty() && *line == self.game.to_string();
        if let Some((_, findings)) = cx.latest_findings.take_if(is_of_this_game) {
            findings
                .into_iter()
                .rev()
                .for_each(|finding| self.add(finding, study, cx));
        }
        if !self.is_known && !self.game.moves().is_empty() {
            self.inquiry.ask(Query::Game(self.game.to_string(), study.cloned()), cx);
        }
    }

    pub fn hear(&mut self, event: &ServiceEvent, cx: &Context) {
        let Some((_, Answer::Game { review, fact })) = self.inquiry.hear(event) else {
            return;
        };
        self.is_known = true;
        if let Some(fact) = fact.and_then(|fact| serde_json::from_str::<GameFact>(&fact).ok()) {
            let mut names = names::sides(&fact, &cx.store.profile, &summary::deleted_opponents(cx));
            names.rotate_left(fact.seat.index());
            self.own = Some((fact.seat, names));
        }
        let saved = review.and_then(|review| SavedReview::read(&review)?.findings());
        let is_whole = |findings: &Vec<Finding>| {
            let has_moves = |finding: &Finding| {
                finding
                    .other
                    .iter()
                    .chain([&finding.played])
                    .all(|one| !one.line.is_empty())
            };
            findings
                .iter()
                .map(|finding| finding.ply)
                .eq(0..self.game.moves().len())
                && findings.iter().all(has_moves)
        };
        if let Some(findings) = saved.filter(is_whole).filter(|_| self.summary.is_none()) {
            self.findings = findings;
            self.sum_up();
        }
    }

    /// From the worker, which may be going over it again after an interruption.
    pub fn add(&mut self, finding: Finding, study: Option<&StudyId>, cx: &mut Context) {
        if finding.ply + self.findings.len() + 1 != self.game.moves().len() {
            return;
        }
        self.findings.insert(0, finding);
        self.sum_up();
        let entry =
            |summary: &Summary| SavedReview::entry(&self.game.to_string(), study, summary.accuracy, &self.findings);
        if let Some(entry) = self.summary.as_ref().and_then(entry) {
            cx.store.record(entry, &mut cx.step);
        }
        if let (Some(_), Some((seat, _))) = (&self.summary, &self.own) {
            cx.store
                .record(appraise(&self.game, &self.findings, *seat).entry(), &mut cx.step);
        }
    }

    fn sum_up(&mut self) {
        self.summary = (self.findings.len() == self.game.moves().len()).then(|| Summary {
            accuracy: accuracy(&self.game, &self.findings),
            turning_points: turning_points(&self.game, &self.findings),
        });
    }
}

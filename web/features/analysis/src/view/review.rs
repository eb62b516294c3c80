//! A review as a whole: the players and their accuracy, the graph, and the turning points.

use throughline_board::{Look, mark_art};
use throughline_core::ui::Button;
use throughline_core::{t, text};
use throughline_game::names::{self, move_name};
use throughline_protocol::study::{Finding, Grade};
use throughline_review::TurningPoint;
use throughline_rules::{Family, Seat};

use super::flaws::{in_review, why};
use super::go;
use crate::analysis::Analysis;
use crate::review::Review;

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    pub players: [PlayerRow; 2],
    pub graph: Vec<GraphPoint>,
    pub graph_legend: String,
    /// Each has its move for a label, and its reason for a detail.
    pub turning_points: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerRow {
    pub name: String,
    pub art: Option<String>,
    /// `None` until the review is whole, or if the seat has had no move to choose.
    pub accuracy: Option<String>,
    /// How many of its moves have each grade.
    pub grades: String,
}

/// The start, or a reviewed move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraphPoint {
    /// The moves played.
    pub ply: usize,
    /// The opener's share of the point, in percent.
    pub share: u8,
    pub is_flawed: bool,
}

pub(super) fn view(analysis: &Analysis) -> ReviewView {
    let review = &analysis.review;
    let points = review.summary.iter().flat_map(|summary| &summary.turning_points);
    ReviewView {
        players: Seat::BOTH.map(|seat| player(analysis, seat)),
        graph: graph(review, review.shared_plies(&analysis.cursor.game)),
        graph_legend: t!("study-share-of", side = names::side_name(&review.game, Seat::One)),
        turning_points: points.filter_map(|point| turning_point(review, point)).collect(),
    }
}

fn player(analysis: &Analysis, seat: Seat) -> PlayerRow {
    let review = &analysis.review;
    let game = &review.game;
    let name = match analysis.header().players[seat.index()].as_str() {
        "" => names::side_name(game, seat),
        name => text::isolated(name),
    };
    let is_own = review.own.as_ref().is_some_and(|&(own, _)| own == seat);
    let own = || {
        review
            .findings
            .iter()
            .filter(|finding| game.movers()[finding.ply] == seat)
    };
    let has_chosen = own().any(|finding| finding.is_judged && finding.other.is_some());
    let count = |grade: Grade| {
        let count = own().filter(|finding| finding.grade() == Some(grade)).count();
        (count > 0).then(|| t!(&format!("grade-count-{}", grade.word()), count = count))
    };
    let flaws = [Grade::Blunder, Grade::MissedWin, Grade::Mistake, Grade::Inaccuracy];
    PlayerRow {
        name: if is_own { t!("review-you", name = name) } else { name },
        art: (game.position().family() != Family::EitherMark)
            .then(|| mark_art(Look::of(game.setup()), game.position().side_of(seat))),
        accuracy: review
            .summary
            .as_ref()
            .filter(|_| has_chosen)
            .map(|summary| t!("history-accuracy", percent = summary.accuracy[seat.index()])),
        grades: text::listed(flaws.into_iter().filter_map(count).collect()),
    }
}

/// As far as the line on show follows the reviewed one.
fn graph(review: &Review, plies: usize) -> Vec<GraphPoint> {
    let share = |ply: usize, percent: u8| {
        if review.game.movers()[ply] == Seat::One {
            percent
        } else {
            100 - percent
        }
    };
    let start = |first: &Finding| GraphPoint {
        ply: first.ply,
        share: share(first.ply, first.best_worth().percent()),
        is_flawed: false,
    };
    let point = |finding: &Finding| GraphPoint {
        ply: finding.ply + 1,
        share: share(finding.ply, finding.played.worth.percent()),
        is_flawed: finding.grade() >= Some(Grade::Mistake),
    };
    let findings = || review.findings.iter().filter(|finding| finding.ply < plies);
    findings()
        .next()
        .map(start)
        .into_iter()
        .chain(findings().map(point))
        .collect()
}

fn turning_point(review: &Review, point: &TurningPoint) -> Option<Button> {
    let (game, finding) = (&review.game, review.at(point.ply)?);
    let (side, played) = (
        names::side_name(game, point.seat),
        move_name(game.setup(), &finding.played.line[0]),
    );
    let ([before, after], number) = (point.chances, point.ply + 1);
    let (label, fall) = if point.is_slide() {
        let [first, last] = point.span.map(|ply| ply + 1);
        let label = t!("review-slide", side = side, first = first, last = last);
        (
            label,
            Some(t!("review-slide-text", before = before, after = after, number = number, move = played)),
        )
    } else {
        (
            t!("review-turn", side = side, number = number, move = played, before = before, after = after),
            None,
        )
    };
    let detail = Vec::from_iter(fall.into_iter().chain(why(game, finding))).join(" ");
    Some(Button::new(label, go(in_review(review, number))).detail(detail))
}

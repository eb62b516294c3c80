//! The `review` command.

use serde_json::{Value, json};
use throughline_ai::Study;
use throughline_protocol::study::{Finding, Grade, StudyRequest, StudyUpdate};
use throughline_review::{Reason, accuracy, turning_points};
use throughline_rules::Game;

pub fn answer(game: &Game) -> Value {
    let news = Study::new(game, StudyRequest::Review { first_ply: 0 }).advance(u64::MAX);
    let findings = Vec::from_iter(news.into_iter().rev().filter_map(|update| match update {
        StudyUpdate::Finding(finding) => Some(finding),
        _ => None,
    }));
    let points = turning_points(game, &findings);
    let slides = points.iter().filter(|point| point.is_slide());
    json!({
        "accuracy": accuracy(game, &findings),
        "turning_points": Vec::from_iter(points.iter().map(|point| point.ply + 1)),
        "slides": Vec::from_iter(slides.map(|slide| slide.span.map(|ply| ply + 1))),
        "moves": Vec::from_iter(findings.iter().map(|finding| entry(game, finding))),
    })
}

fn entry(game: &Game, finding: &Finding) -> Value {
    let better = finding.other.as_ref().filter(|_| finding.grade() > Some(Grade::Best));
    let (reason, tactic) = Reason::of(game, finding).map(Reason::words).unzip();
    json!({
        "ply": finding.ply + 1,
        "seat": game.movers()[finding.ply].number(),
        "move": finding.played.line[0],
        "grade": finding.grade().map(Grade::word),
        "proved": finding.proof().is_some(),
        "better": better.map(|other| &other.line[0]),
        "line": finding.proof().unwrap_or(&finding.played.line[1..]),
        "chances": f64::from(finding.played.worth.percent()) / 100.0,
        "reason": reason,
        "tactic": tactic.flatten(),
    })
}

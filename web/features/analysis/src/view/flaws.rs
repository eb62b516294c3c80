//! A review move by move: each grade with its reason and its line, and retries. Only what is proved is called forced.

use std::rc::Rc;

use throughline_board::markers::of_line;
use throughline_core::ui::{Button, Tone};
use throughline_core::{Context, Input, t};
use throughline_game::names::move_name;
use throughline_protocol::study::{Evaluation, Finding, Grade};
use throughline_review::Reason;
use throughline_rules::Game;

use super::{Presentation, act, go, jump, worth_in_words};
use crate::action::ShownLine;
use crate::analysis::Analysis;
use crate::review::{Retry, Review};
use crate::{Action, AnalysisMode, Cursor};

/// On the reviewed line, after so many moves.
pub(super) fn in_review(review: &Review, ply: usize) -> Cursor {
    Cursor {
        game: Rc::clone(&review.game),
        ply,
        mode: AnalysisMode::Review,
    }
}

fn retry_at(review: &Review, ply: usize) -> Input {
    go(in_review(review, ply).in_mode(AnalysisMode::Retry))
}

pub(super) fn why(game: &Game, finding: &Finding) -> Option<String> {
    let reason = Reason::of(game, finding)?;
    let (word, tactic) = reason.words();
    let tactic = tactic.map(|tactic| t!(&format!("tactic-{tactic}"))).unwrap_or_default();
    let row = if let Reason::GivesAwayRow(row) = reason { row } else { 0 };
    Some(t!(&format!("why-{word}"), tactic = tactic, row = row))
}

/// The loser's last move that is proved to lose where another was not.
fn decisive_ply(review: &Review) -> Option<usize> {
    let winner = review.game.outcome()?.winner?;
    let is_decisive = |finding: &&Finding| {
        finding.grade() == Some(Grade::Blunder)
            && finding.proof().is_some()
            && review.game.movers()[finding.ply] != winner
    };
    review.findings.iter().rfind(is_decisive).map(|finding| finding.ply)
}

/// What there is to learn from: the mistakes and the turning points, and only the player's own if they were in the game.
fn lessons(review: &Review) -> Vec<usize> {
    let is_turning_point = |ply| {
        review
            .summary
            .iter()
            .flat_map(|summary| &summary.turning_points)
            .any(|point| point.ply == ply)
    };
    let is_lesson = |finding: &&Finding| {
        let is_own = review
            .own
            .as_ref()
            .is_none_or(|&(seat, _)| seat == review.game.movers()[finding.ply]);
        is_own && (finding.grade() >= Some(Grade::Mistake) || (finding.is_flaw() && is_turning_point(finding.ply)))
    };
    review
        .findings
        .iter()
        .filter(is_lesson)
        .map(|finding| finding.ply)
        .collect()
}

pub(super) fn annotate(cx: &Context, analysis: &Analysis, shown: &mut Presentation) {
    let Analysis { cursor, review, .. } = analysis;
    let flawed = || {
        review
            .findings
            .iter()
            .filter(|finding| finding.is_flaw())
            .map(|finding| finding.ply + 1)
    };
    let next = flawed().find(|&ply| ply > cursor.ply).or(flawed().next());
    let to = |id, ply: Option<usize>| {
        Some(Button::new(
            t!(id),
            go(in_review(review, ply.filter(|&ply| ply != cursor.ply)?)),
        ))
    };
    let finding = cursor
        .ply
        .checked_sub(1)
        .and_then(|ply| review.finding(&cursor.game, ply));
    if let Some(finding) = finding.filter(|finding| finding.is_flaw()) {
        shown.actions = explain(cx, analysis, finding, shown).unwrap_or_default();
        return shown.actions.extend(to("review-next", next));
    }
    let first_lesson = lessons(review).first().copied().filter(|_| review.summary.is_some());
    let actions = [
        first_lesson.map(|ply| Button::new(t!("review-learn"), retry_at(review, ply)).tone(Tone::Primary)),
        to("review-key-move", decisive_ply(review).map(|ply| ply + 1)),
        to("review-next", next),
    ];
    shown.actions = actions.into_iter().flatten().collect();
    if review.summary.is_none() {
        shown.detail = t!(
            "review-progress",
            done = review.findings.len(),
            total = review.game.moves().len()
        );
    } else if cursor.ply == cursor.game.moves().len() && cursor.game == review.game {
        let reason = shown
            .game
            .outcome()
            .map(|_| format!("{} ", shown.detail))
            .unwrap_or_default();
        shown.detail = reason + &t!("review-summary", count = flawed().count());
    } else if let Some(finding) = finding {
        let played = move_name(cursor.game.setup(), &finding.played.line[0]);
        let graded = finding
            .grade()
            .map(|grade| t!(&format!("grade-is-{}", grade.word()), move = played));
        shown.detail = format!(
            "{} {}.",
            graded.unwrap_or(shown.detail.clone()),
            worth_in_words(finding.played.worth)
        );
    }
}

/// Draws the line that punishes a flawed move, or the one that was better, and returns what can be done about it.
fn explain(cx: &Context, analysis: &Analysis, finding: &Finding, shown: &mut Presentation) -> Option<Vec<Button>> {
    let Analysis { cursor, review, .. } = analysis;
    let (grade, played, other) = (finding.grade()?, &finding.played, finding.other.as_ref()?);
    let headline = match grade {
        Grade::Blunder if decisive_ply(review) == Some(finding.ply) => "flaw-decisive",
        Grade::Blunder if finding.proof().is_some() => "flaw-losing",
        Grade::Blunder => "flaw-blunder",
        Grade::MissedWin => "flaw-missed-win",
        Grade::Mistake => "flaw-mistake",
        _ => "flaw-inaccuracy",
    };
    let comparison = match other.worth {
        Evaluation::Win(_) => "flaw-would-win",
        _ if finding.proof().is_some() => "flaw-was-better",
        _ => "flaw-looks-better",
    };
    let name = |word: &str| move_name(cursor.game.setup(), word);
    let comparison = t!(
        comparison,
        better = name(&other.line[0]),
        before = other.worth.percent(),
        after = played.worth.percent()
    );
    shown.headline = t!(headline, move = name(&played.line[0]));
    shown.detail = format!("{} {comparison}", why(&review.game, finding)?);
    let shows_better = match analysis.shown_line {
        Some(line) => line == ShownLine::Better,
        None => grade == Grade::MissedWin && !analysis.engine.is_on,
    };
    if shows_better {
        shown.game = cursor.game.rewound(finding.ply);
        shown.takes_moves = false;
    }
    shown.markers = of_line(
        shown.game.position(),
        if shows_better {
            other.sketch()
        } else {
            &played.sketch()[1..]
        },
    );
    let line = cursor.game.rewound(cursor.ply).to_string();
    let is_kept = cx
        .store
        .overview
        .iter()
        .flat_map(|overview| &overview.puzzles)
        .any(|puzzle| puzzle.line == line);
    let keep = act(
        if is_kept { "review-kept" } else { "review-keep" },
        Action::KeepPuzzle(line),
    )
    .enabled(!is_kept);
    let mut actions = vec![
        Button::new(t!("review-retry"), retry_at(review, finding.ply)).tone(Tone::Primary),
        if shows_better {
            act("review-show-played", Action::ShowLine(ShownLine::Played))
        } else {
            act("review-show-better", Action::ShowLine(ShownLine::Better))
        },
    ];
    actions.extend((matches!(other.worth, Evaluation::Win(_)) && !analysis.workbook.stays_offline()).then_some(keep));
    Some(actions)
}

pub(super) fn retry(analysis: &Analysis) -> Presentation {
    let Analysis { cursor, review, .. } = analysis;
    let mistake = cursor.game.moves().get(cursor.ply);
    let name = |word: &str| move_name(cursor.game.setup(), word);
    let reviewed = review
        .finding(&cursor.game, cursor.ply)
        .and_then(|finding| finding.other.as_ref());
    let lessons = lessons(review);
    let place = lessons.iter().position(|&ply| ply == cursor.ply);
    let next = lessons
        .iter()
        .find(|&&ply| ply > cursor.ply)
        .map(|&ply| Button::new(t!("review-next"), retry_at(review, ply)));
    let back = Button::new(
        t!("review-back"),
        jump(cursor, cursor.ply + usize::from(mistake.is_some())),
    );
    let mut shown = Presentation {
        game: cursor.game.rewound(cursor.ply),
        takes_moves: analysis.retry.is_none(),
        markers: Vec::new(),
        headline: place.map_or_else(
            || t!("retry-title"),
            |index| t!("retry-of", number = index + 1, total = lessons.len()),
        ),
        detail: mistake
            .map(|&played| t!("retry-text", move = name(&cursor.game.word(played))))
            .unwrap_or_default(),
        actions: next.into_iter().chain([back]).collect(),
    };
    let Some(Retry { game, verdict }) = &analysis.retry else {
        match reviewed {
            Some(better) if analysis.shown_line.is_some() => {
                shown.markers = of_line(shown.game.position(), better.sketch());
                shown.detail = t!("retry-answer", move = name(&better.line[0]));
            }
            Some(_) => shown.offer_first([act("retry-show", Action::ShowLine(ShownLine::Better))]),
            None => {}
        }
        return shown;
    };
    let word = game.moves().last().map(|&played| game.word(played)).unwrap_or_default();
    shown.game = game.clone();
    shown.headline = t!("retry-checking", move = name(&word));
    shown.detail = String::new();
    if let Some(verdict) = verdict {
        // The review saw the game played out, so it may have proved more than a look from here can.
        let worth = reviewed
            .filter(|other| other.line[0] == word)
            .map_or(verdict.played.worth, |other| other.worth);
        let mut rivals = reviewed.into_iter().chain(&verdict.other);
        let is_answer = reviewed.is_some_and(|other| other.line[0] == word);
        let is_right = game.moves().last() != mistake
            && (is_answer || rivals.all(|rival| !worth.grade_against(rival.worth).is_flaw()));
        shown.headline = t!(if is_right { "retry-right" } else { "retry-wrong" }, move = name(&word));
        shown.detail = format!("{}.", worth_in_words(worth));
        shown.markers = of_line(game.position(), &verdict.played.sketch()[1..]);
        let again = act("retry-again", Action::TryAnother);
        shown.actions.insert(usize::from(is_right), again);
        shown.actions[0].tone = Tone::Primary;
    }
    shown
}

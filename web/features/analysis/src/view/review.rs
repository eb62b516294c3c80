//! A review's graph, its explanations, and retries. Only what is proved is called forced.

use throughline_board::markers::of_line;
use throughline_core::ui::{Button, Tone};
use throughline_core::{Context, Input, t};
use throughline_game::names::move_name;
use throughline_protocol::study::{Evaluation, Finding, MoveFlaw};
use throughline_rules::Seat;

use super::{Presentation, act, go, jump, worth_in_words};
use crate::analysis::{Analysis, Retry};
use crate::{Action, AnalysisMode, Cursor, ShownLine};

/// The start, or a reviewed move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraphPoint {
    /// The moves played.
    pub ply: usize,
    /// The opener's share of the point, in percent.
    pub share: u8,
    pub is_flawed: bool,
}

pub(crate) fn graph(analysis: &Analysis, cursor: &Cursor) -> Option<Vec<GraphPoint>> {
    let share = |ply: usize, percent: u8| {
        if analysis.variations.main().movers()[ply] == Seat::One {
            percent
        } else {
            100 - percent
        }
    };
    let point = |finding: &Finding| GraphPoint {
        ply: finding.ply + 1,
        share: share(finding.ply, finding.played.worth.percent()),
        is_flawed: finding.flaw().is_some(),
    };
    let shared = analysis.variations.shared_plies(&cursor.game);
    let findings = || analysis.findings.iter().rev().filter(|finding| finding.ply < shared);
    let first = findings().next()?;
    let best = first
        .other
        .iter()
        .chain([&first.played])
        .map(|candidate| candidate.worth.percent())
        .max()?;
    Some(
        [GraphPoint {
            ply: first.ply,
            share: share(first.ply, best),
            is_flawed: false,
        }]
        .into_iter()
        .chain(findings().map(point))
        .collect(),
    )
}

/// As chess writes it: `?` for a mistake or a missed win, and `??` for a move that loses.
pub(crate) fn sign(finding: &Finding) -> Option<&'static str> {
    finding
        .flaw()
        .map(|flaw| if flaw == MoveFlaw::Losing { "??" } else { "?" })
}

/// The loser's last move that is proved to lose where another was not.
fn decisive_ply(analysis: &Analysis) -> Option<usize> {
    let main = analysis.variations.main();
    let winner = analysis.variations.main().outcome()?.winner?;
    let is_decisive =
        |finding: &&Finding| finding.flaw() == Some(MoveFlaw::Losing) && main.movers()[finding.ply] != winner;
    analysis.findings.iter().find(is_decisive).map(|finding| finding.ply)
}

pub(crate) fn annotate(cx: &Context, analysis: &Analysis, cursor: &Cursor, shown: &mut Presentation) {
    let main = Cursor {
        game: analysis.variations.main().clone(),
        ..cursor.clone()
    };
    let flawed = || {
        analysis
            .findings
            .iter()
            .rev()
            .filter(|finding| finding.flaw().is_some())
            .map(|finding| finding.ply + 1)
    };
    let next = flawed()
        .find(|&ply| ply > cursor.ply)
        .or(flawed().next())
        .filter(|&ply| ply != cursor.ply);
    let key = decisive_ply(analysis)
        .map(|ply| ply + 1)
        .filter(|&ply| ply != cursor.ply);
    let mut actions =
        Vec::from_iter(key.map(|ply| Button::new(t!("review-key-move"), jump(&main, ply)).tone(Tone::Primary)));
    actions.extend(next.map(|ply| Button::new(t!("review-next"), jump(&main, ply))));
    shown.offer_first(actions);
    let finding = cursor.ply.checked_sub(1).and_then(|ply| analysis.finding(cursor, ply));
    if let Some(finding) = finding.filter(|finding| finding.flaw().is_some()) {
        let remedies = explain(cx, analysis, cursor, finding, shown);
        shown.offer_first(remedies.unwrap_or_default());
    } else if !analysis.is_reviewed() {
        shown.detail = t!(
            "review-progress",
            done = analysis.findings.len(),
            total = main.game.moves().len()
        );
    } else if cursor.ply == cursor.game.moves().len() && cursor.game == main.game {
        let reason = shown
            .game
            .outcome()
            .map(|_| format!("{} ", shown.detail))
            .unwrap_or_default();
        shown.detail = reason + &t!("review-summary", count = flawed().count());
    } else if let Some(finding) = finding {
        shown.detail = format!("{} {}.", shown.detail, worth_in_words(finding.played.worth));
    }
}

/// Draws the line that punishes a flawed move, or the one that was better, and returns what can be done about it.
fn explain(
    cx: &Context,
    analysis: &Analysis,
    cursor: &Cursor,
    finding: &Finding,
    shown: &mut Presentation,
) -> Option<Vec<Button>> {
    let flaw = finding.flaw()?;
    let played = &finding.played;
    let other = finding.other.as_ref()?;
    let (headline, detail) = match flaw {
        MoveFlaw::Losing => (
            if decisive_ply(analysis) == Some(finding.ply) {
                "flaw-decisive"
            } else {
                "flaw-losing"
            },
            match (other.worth, played.worth, played.line.len()) {
                (Evaluation::Win(_), ..) => "flaw-thrown-text",
                (_, Evaluation::Loss(2), 2) => "flaw-open-win-text",
                _ => "flaw-losing-text",
            },
        ),
        MoveFlaw::MissedWin => ("flaw-missed-win", "flaw-missed-win-text"),
        MoveFlaw::Mistake => ("flaw-mistake", "flaw-mistake-text"),
    };
    let name = |word: &str| move_name(cursor.game.setup(), word);
    let better = name(&other.line[0]);
    let reply = name(played.line.last()?);
    shown.headline = t!(headline, move = name(&played.line[0]));
    shown.detail = t!(
        detail,
        better = better,
        reply = reply,
        before = other.worth.percent(),
        after = played.worth.percent()
    );
    let shows_better = match analysis.shown_line {
        Some(line) => line == ShownLine::Better,
        None => flaw == MoveFlaw::MissedWin && analysis.best_moves.is_none(),
    };
    if shows_better {
        shown.game = cursor.game.rewound(finding.ply);
        shown.takes_moves = false;
    }
    shown.markers = of_line(
        shown.game.position(),
        if shows_better { &other.line } else { &played.line[1..] },
    );
    let line = cursor.game.rewound(cursor.ply).to_string();
    let is_kept = cx
        .store
        .overview
        .iter()
        .flat_map(|overview| &overview.puzzles)
        .any(|puzzle| puzzle.line == line);
    let keep = Button::new(
        t!(if is_kept { "review-kept" } else { "review-keep" }),
        Input::from(Action::KeepPuzzle(line)),
    )
    .enabled(!is_kept);
    let mut actions = vec![
        Button::new(
            t!("review-retry"),
            go(cursor.at(finding.ply).in_mode(AnalysisMode::Retry)),
        )
        .tone(Tone::Primary),
        if shows_better {
            act("review-show-played", Action::ShowLine(ShownLine::Played))
        } else {
            act("review-show-better", Action::ShowLine(ShownLine::Better))
        },
    ];
    actions.extend(matches!(other.worth, Evaluation::Win(_)).then_some(keep));
    Some(actions)
}

pub(crate) fn retry(analysis: &Analysis, cursor: &Cursor) -> Presentation {
    let mistake = cursor.game.moves().get(cursor.ply);
    let name = |word: &str| move_name(cursor.game.setup(), word);
    let mut shown = Presentation {
        game: cursor.game.rewound(cursor.ply),
        takes_moves: analysis.retry.is_none(),
        markers: Vec::new(),
        headline: t!("retry-title"),
        detail: mistake
            .map(|&played| t!("retry-text", move = name(&cursor.game.word(played))))
            .unwrap_or_default(),
        actions: vec![Button::new(
            t!("review-back"),
            jump(cursor, cursor.ply + usize::from(mistake.is_some())),
        )],
    };
    let Some(Retry { game, verdict }) = &analysis.retry else {
        return shown;
    };
    let word = game.moves().last().map(|&played| game.word(played)).unwrap_or_default();
    shown.game = game.clone();
    shown.headline = t!("retry-checking", move = name(&word));
    shown.detail = String::new();
    if let Some(verdict) = verdict {
        // The review saw the game played out, so it may have proved more than a look from here can.
        let reviewed = analysis
            .finding(cursor, cursor.ply)
            .and_then(|finding| finding.other.as_ref());
        let worth = reviewed
            .filter(|other| other.line[0] == word)
            .map_or(verdict.played.worth, |other| other.worth);
        let mut rivals = reviewed.into_iter().chain(&verdict.other);
        let is_right = game.moves().last() != mistake && rivals.all(|rival| worth.flaw_against(rival.worth).is_none());
        shown.headline = t!(if is_right { "retry-right" } else { "retry-wrong" }, move = name(&word));
        shown.detail = format!("{}.", worth_in_words(worth));
        shown.markers = of_line(game.position(), &verdict.played.line[1..]);
        let tone = if is_right { Tone::Plain } else { Tone::Primary };
        shown.offer_first([act("retry-again", Action::TryAnother).tone(tone)]);
    }
    shown
}

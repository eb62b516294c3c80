//! A review's graph, its explanations, and retries. Only what is proved is called forced.

use throughline_protocol::study::{Finding, Flaw, Worth};
use throughline_rules::Seat;

use super::{Picture, act, go, jump, worth_in_words};
use crate::study::{Action, Desk, Lens, Spot};
use crate::view::board::markers::of_line;
use crate::view::names::move_name;
use crate::view::{Button, Tone};
use crate::{App, Input, t};

/// At the start and after each reviewed move: the moves played, the opener's share of the point in percent, and whether it was flawed.
pub type Graph = Vec<(usize, u8, bool)>;

pub(super) fn graph(desk: &Desk, spot: &Spot) -> Option<Graph> {
    let share = |ply: usize, percent: u8| {
        if desk.lines.main().movers()[ply] == Seat::One {
            percent
        } else {
            100 - percent
        }
    };
    let point = |finding: &Finding| {
        (
            finding.ply + 1,
            share(finding.ply, finding.played.worth.percent()),
            finding.flaw().is_some(),
        )
    };
    let shared = desk.lines.shared_plies(&spot.game);
    let findings = || desk.findings.iter().rev().filter(|finding| finding.ply < shared);
    let first = findings().next()?;
    let best = first
        .other
        .iter()
        .chain([&first.played])
        .map(|candidate| candidate.worth.percent())
        .max()?;
    Some(
        [(first.ply, share(first.ply, best), false)]
            .into_iter()
            .chain(findings().map(point))
            .collect(),
    )
}

/// As chess writes it: `?` for a mistake or a missed win, and `??` for a move that loses.
pub(super) fn sign(finding: &Finding) -> Option<&'static str> {
    finding.flaw().map(|flaw| if flaw == Flaw::Losing { "??" } else { "?" })
}

/// The loser's last move that is proved to lose where another was not.
fn decisive_ply(desk: &Desk) -> Option<usize> {
    let (main, winner) = (desk.lines.main(), desk.lines.main().outcome()?.winner?);
    let is_decisive = |finding: &&Finding| finding.flaw() == Some(Flaw::Losing) && main.movers()[finding.ply] != winner;
    desk.findings.iter().find(is_decisive).map(|finding| finding.ply)
}

pub(super) fn annotate(app: &App, desk: &Desk, spot: &Spot, picture: &mut Picture) {
    let main = Spot {
        game: desk.lines.main().clone(),
        ..spot.clone()
    };
    let flawed = || {
        desk.findings
            .iter()
            .rev()
            .filter(|finding| finding.flaw().is_some())
            .map(|finding| finding.ply + 1)
    };
    let next = flawed()
        .find(|&ply| ply > spot.ply)
        .or(flawed().next())
        .filter(|&ply| ply != spot.ply);
    let key = decisive_ply(desk).map(|ply| ply + 1).filter(|&ply| ply != spot.ply);
    let mut actions =
        Vec::from_iter(key.map(|ply| Button::new(t!("review-key-move"), jump(&main, ply)).tone(Tone::Primary)));
    actions.extend(next.map(|ply| Button::new(t!("review-next"), jump(&main, ply))));
    let finding = spot.ply.checked_sub(1).and_then(|ply| desk.finding(spot, ply));
    if let Some(finding) = finding.filter(|finding| finding.flaw().is_some()) {
        actions.splice(0..0, explain(app, desk, spot, finding, picture).unwrap_or_default());
    } else if !desk.is_reviewed() {
        picture.detail = t!(
            "review-progress",
            done = desk.findings.len(),
            total = main.game.moves().len()
        );
    } else if spot.ply == spot.game.moves().len() && spot.game == main.game {
        let reason = picture
            .game
            .outcome()
            .map(|_| format!("{} ", picture.detail))
            .unwrap_or_default();
        picture.detail = reason + &t!("review-summary", count = flawed().count());
    } else if let Some(finding) = finding {
        picture.detail = format!("{} {}.", picture.detail, worth_in_words(finding.played.worth));
    }
    picture.actions.splice(0..0, actions);
}

/// Draws the line that punishes a flawed move, or the one that was better, and returns what can be done about it.
fn explain(app: &App, desk: &Desk, spot: &Spot, finding: &Finding, picture: &mut Picture) -> Option<Vec<Button>> {
    let (flaw, played, other) = (finding.flaw()?, &finding.played, finding.other.as_ref()?);
    let (headline, detail) = match flaw {
        Flaw::Losing => (
            if decisive_ply(desk) == Some(finding.ply) {
                "flaw-decisive"
            } else {
                "flaw-losing"
            },
            match (other.worth, played.worth, played.line.len()) {
                (Worth::Win(_), ..) => "flaw-thrown-text",
                (_, Worth::Loss(2), 2) => "flaw-open-win-text",
                _ => "flaw-losing-text",
            },
        ),
        Flaw::MissedWin => ("flaw-missed-win", "flaw-missed-win-text"),
        Flaw::Mistake => ("flaw-mistake", "flaw-mistake-text"),
    };
    let name = |word: &str| move_name(spot.game.setup(), word);
    let (better, reply) = (name(&other.line[0]), name(played.line.last()?));
    picture.headline = t!(headline, move = name(&played.line[0]));
    picture.detail = t!(
        detail,
        better = better,
        reply = reply,
        before = other.worth.percent(),
        after = played.worth.percent()
    );
    let shows_better = desk
        .shows_better
        .unwrap_or(flaw == Flaw::MissedWin && desk.best_moves.is_none());
    if shows_better {
        (picture.game, picture.takes_moves) = (spot.game.rewound(finding.ply), false);
    }
    picture.markers = of_line(
        picture.game.position(),
        if shows_better { &other.line } else { &played.line[1..] },
    );
    let line = spot.game.rewound(spot.ply).to_string();
    let is_kept = app
        .saving
        .overview
        .iter()
        .flat_map(|overview| &overview.puzzles)
        .any(|puzzle| puzzle.line == line);
    let keep = Button::new(
        t!(if is_kept { "review-kept" } else { "review-keep" }),
        Input::KeepPuzzle(line),
    )
    .enabled(!is_kept);
    let mut actions = vec![
        Button::new(t!("review-retry"), go(spot.at(finding.ply).through(Lens::Retry))).tone(Tone::Primary),
        act(
            if shows_better {
                "review-show-played"
            } else {
                "review-show-better"
            },
            Action::ShowBetter(!shows_better),
        ),
    ];
    actions.extend(matches!(other.worth, Worth::Win(_)).then_some(keep));
    Some(actions)
}

pub(super) fn retry(desk: &Desk, spot: &Spot) -> Picture {
    let (mistake, name) = (spot.game.moves().get(spot.ply), |word: &str| {
        move_name(spot.game.setup(), word)
    });
    let mut picture = Picture {
        game: spot.game.rewound(spot.ply),
        takes_moves: desk.tried.is_none(),
        markers: Vec::new(),
        headline: t!("retry-title"),
        detail: mistake
            .map(|&played| t!("retry-text", move = name(&spot.game.word(played))))
            .unwrap_or_default(),
        actions: vec![Button::new(
            t!("review-back"),
            jump(spot, spot.ply + usize::from(mistake.is_some())),
        )],
    };
    let Some((game, verdict)) = &desk.tried else {
        return picture;
    };
    let word = game.moves().last().map(|&played| game.word(played)).unwrap_or_default();
    (picture.game, picture.headline, picture.detail) =
        (game.clone(), t!("retry-checking", move = name(&word)), String::new());
    if let Some(verdict) = verdict {
        // The review saw the game played out, so it may have proved more than a look from here can.
        let reviewed = desk.finding(spot, spot.ply).and_then(|finding| finding.other.as_ref());
        let worth = reviewed
            .filter(|other| other.line[0] == word)
            .map_or(verdict.played.worth, |other| other.worth);
        let mut rivals = reviewed.into_iter().chain(&verdict.other);
        let is_right = game.moves().last() != mistake && rivals.all(|rival| worth.flaw_against(rival.worth).is_none());
        picture.headline = t!(if is_right { "retry-right" } else { "retry-wrong" }, move = name(&word));
        picture.detail = format!("{}.", worth_in_words(worth));
        picture.markers = of_line(game.position(), &verdict.played.line[1..]);
        picture.actions.insert(
            0,
            act("retry-again", Action::TryAnother).tone(if is_right { Tone::Plain } else { Tone::Primary }),
        );
    }
    picture
}

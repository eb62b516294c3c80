//! The engine panel.

use throughline_board::BoardInput;
use throughline_board::markers::{of_line, of_move};
use throughline_core::ui::{Button, Tone};
use throughline_core::{Input, t, text};
use throughline_game::names::{self, move_name};
use throughline_protocol::study::{Candidate, Evaluation};
use throughline_rules::notation::parse_move;
use throughline_rules::threats::after_passing;
use throughline_rules::{Game, Seat};

use super::{Presentation, act, worth_in_brief, worth_in_words};
use crate::Action;
use crate::action::{Ask, EngineAction};
use crate::analysis::Analysis;
use crate::engine::{FEW_MOVES, Thought};

const MOST_LINES: usize = 5;
/// More than fit in a row.
const WORDS_IN_A_LINE: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct EngineView {
    pub is_thinking: bool,
    /// Its depth, nodes and speed, or its answer to a question.
    pub status: String,
    /// The first seat's chances in percent, and the same in words.
    pub bar: Option<(u8, String)>,
    pub lines: Vec<LineView>,
    pub line_counts: Vec<Button>,
    pub actions: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineView {
    pub worth: String,
    /// Its label is the moves, and its detail their worth in words.
    pub button: Button,
}

fn engine(action: EngineAction) -> Action {
    Action::Engine(action)
}

/// The line that was pressed, or else each line's first move. A review's own line is left as it is.
pub(super) fn mark(analysis: &Analysis, shown: &mut Presentation) {
    let (thought, position) = (&analysis.engine.thought, shown.game.position());
    if !thought.drawn.is_empty() {
        let passed = after_passing(position).filter(|_| thought.ask == Ask::Threat);
        shown.markers = of_line(passed.as_ref().unwrap_or(position), &thought.drawn);
    } else if thought.ask == Ask::BestLines && !thought.lines.is_empty() && analysis.shown_line.is_none() {
        let marker = |(rank, one): (usize, &Candidate)| {
            let kind = if rank == 0 { "best" } else { "candidate" };
            of_move(
                position,
                &one.line[0],
                kind,
                &worth_in_brief(one.worth),
                &worth_in_words(one.worth),
            )
        };
        shown.markers = thought.lines.iter().enumerate().flat_map(marker).collect();
    }
}

pub(super) fn view(analysis: &Analysis) -> Option<EngineView> {
    let thought = Some(&analysis.engine.thought).filter(|_| analysis.engine.is_on)?;
    let game = analysis.cursor.game.rewound(analysis.cursor.ply);
    let legal_moves = game.legal_moves().len();
    let is_thinking = analysis.engine.question(legal_moves).is_some();
    let line = |one: &Candidate| {
        let is_drawn = thought.drawn.first() == one.line.first();
        let draw = engine(EngineAction::Draw(if is_drawn {
            Vec::new()
        } else {
            one.sketch().to_vec()
        }));
        let words = one.line[..one.line.len().min(WORDS_IN_A_LINE)].join(" ");
        LineView {
            worth: worth_in_brief(one.worth),
            button: Button::new(words, Input::from(draw))
                .detail(worth_in_words(one.worth))
                .chosen(is_drawn),
        }
    };
    let count = |wanted: usize| {
        let label = if wanted == FEW_MOVES {
            t!("filter-all")
        } else {
            t!("number", number = wanted)
        };
        Button::new(label, Input::from(engine(EngineAction::Lines(wanted))))
            .chosen(analysis.engine.wanted(legal_moves) == wanted)
    };
    Some(EngineView {
        is_thinking,
        status: if legal_moves == 0 {
            t!("refusal-game-over")
        } else {
            status(thought, &game, is_thinking)
        },
        bar: bar(thought, &game),
        lines: thought.lines.iter().map(line).collect(),
        line_counts: (1..=MOST_LINES)
            .chain((legal_moves <= FEW_MOVES).then_some(FEW_MOVES))
            .map(count)
            .collect(),
        actions: actions(thought, &game, is_thinking),
    })
}

fn bar(thought: &Thought, game: &Game) -> Option<(u8, String)> {
    let best = thought
        .lines
        .first()
        .filter(|_| thought.ask != Ask::Threat)?
        .worth
        .percent();
    let percent = if game.to_move()? == Seat::One { best } else { 100 - best };
    Some((
        percent,
        t!(
            "engine-bar",
            side = names::side_name(game, Seat::One),
            percent = percent
        ),
    ))
}

fn status(thought: &Thought, game: &Game, is_thinking: bool) -> String {
    let best = thought.lines.first();
    let first_move = || {
        best.map(|best| move_name(game.setup(), &best.line[0]))
            .unwrap_or_default()
    };
    match (thought.ask, best.map(|best| best.worth)) {
        (Ask::ForcedWin, Some(Evaluation::Win(_))) => t!("engine-win-found", move = first_move()),
        (Ask::ForcedWin, Some(Evaluation::Estimate(_))) => t!("engine-win-not-found"),
        (Ask::ForcedWin, Some(_)) => t!("engine-no-win"),
        (Ask::Threat, Some(Evaluation::Win(_))) => t!("engine-threat", move = first_move()),
        (Ask::Threat, Some(_)) => t!("engine-no-threat", move = first_move()),
        _ => {
            let state = t!(if is_thinking {
                "study-thinking"
            } else {
                "engine-stopped"
            });
            let depth = (thought.depth > 0).then(|| t!("engine-depth", depth = thought.depth));
            let effort = thought
                .effort
                .map(|(nodes, ms)| t!("engine-effort", nodes = nodes, speed = nodes / ms.max(1) * 1_000));
            text::dotted([state].into_iter().chain(depth).chain(effort))
        }
    }
}

fn actions(thought: &Thought, game: &Game, is_thinking: bool) -> Vec<Button> {
    let goes_on = game.outcome().is_none();
    let ask = |id, ask| {
        let next = if thought.ask == ask { Ask::BestLines } else { ask };
        act(id, engine(EngineAction::Ask(next)))
            .chosen(thought.ask == ask)
            .enabled(goes_on)
    };
    let play = |word: &String| {
        let played = parse_move(game.setup().shape, word)
            .ok()
            .map(|played| Input::from(BoardInput::Choose(played)));
        Button::new(t!("engine-play", move = move_name(game.setup(), word)), played).tone(Tone::Primary)
    };
    let has_doubt = thought.lines.is_empty() || thought.lines.iter().any(|line| !line.worth.is_proved());
    let can_think_on = thought.ask == Ask::BestLines && goes_on && has_doubt && !(is_thinking && thought.is_endless());
    let buttons = [
        thought.drawn.first().filter(|_| thought.ask != Ask::Threat).map(play),
        Some(ask("engine-find-win", Ask::ForcedWin)),
        after_passing(game.position()).map(|_| ask("engine-ask-threat", Ask::Threat)),
        // Each keeps its place, so that a search that ends moves nothing from under a finger.
        Some(act("engine-keep-thinking", engine(EngineAction::KeepThinking)).enabled(can_think_on)),
        Some(act("engine-stop", engine(EngineAction::Stop)).enabled(is_thinking)),
    ];
    buttons.into_iter().flatten().collect()
}

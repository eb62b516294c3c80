//! The screen of a puzzle or a lesson.

use std::rc::Rc;

use throughline_board::markers::of_move;
use throughline_board::{BoardOptions, BoardView, Look, mark_art};
use throughline_core::ui::{Button, Pips};
use throughline_core::{Context, Icon, Input, Preference, ScreenView, t, text};
use throughline_rules::{Family, Goal};
use throughline_solo::puzzle::Puzzle;

use super::{Phase, PuzzleAttempt};
use crate::names::{self, Subject};
use crate::view::{ClockView, MoveEntry, tools};
use crate::{GameAction, narration};

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleView {
    pub title: String,
    pub subtitle: String,
    /// The picture of the player's mark, where they hold one.
    pub mark: Option<String>,
    pub task: String,
    /// In Pente, the pairs that each side has captured.
    pub note: String,
    pub pips: Pips,
    pub clock: Option<(ClockView, String)>,
    pub board: Rc<BoardView>,
    pub narration: String,
    pub headline: String,
    pub detail: String,
    /// `right` or `wrong`, once a move has been judged.
    pub verdict: Option<&'static str>,
    pub is_solved: bool,
    pub tools: Option<Vec<Button>>,
    pub entry: Option<MoveEntry>,
    pub controls: Vec<Button>,
}

impl PuzzleView {
    /// A puzzle, wherever it is met.
    pub fn of_puzzle(cx: &Context, attempt: &PuzzleAttempt) -> Option<PuzzleView> {
        let mut view = PuzzleView::bare(cx, attempt)?;
        describe_puzzle(attempt, attempt.puzzle()?, &mut view);
        Some(view.answering_touch(attempt))
    }

    /// A refusal, or a stone that waits to be confirmed, is told in place of the detail.
    pub fn answering_touch(mut self, attempt: &PuzzleAttempt) -> PuzzleView {
        if let Some(move_error) = attempt.controller.move_error {
            self.detail = text::move_error(move_error);
        } else if let Some(question) = narration::question(attempt.game.position(), &attempt.controller.draft) {
            self.detail = question;
        }
        self
    }

    /// The board and its tools, with no words yet.
    pub fn bare(cx: &Context, attempt: &PuzzleAttempt) -> Option<PuzzleView> {
        let game = &attempt.game;
        let is_asking = attempt.phase == Phase::Asking;
        let start = attempt.start().position();
        let position = game.position();
        let hint = attempt
            .hint()
            .filter(|_| attempt.shows_hint && is_asking)
            .map(|played| game.word(played));
        let markers = hint
            .map(|word| of_move(position, &word, "best", "", &t!("drill-hinted")))
            .unwrap_or_default();
        let options = BoardOptions {
            draft: (game.outcome().is_none() && attempt.phase != Phase::Solved).then_some(attempt.controller.draft),
            is_locked: !is_asking,
            fresh_events: &attempt.controller.fresh_events,
            markers: &markers,
            // A refutation is named by its cell.
            coordinates: true,
            move_numbers: false,
            foul_points: Preference::FoulPoints.is_on(&cx.store.profile),
            ..BoardOptions::default()
        };
        let mover = game.movers().last().map(|&seat| Subject::seat(seat));
        let holds_mark = position.family() != Family::EitherMark;
        let pairs = position
            .pente()
            .map(|pente| [start.side(), start.side().other()].map(|side| pente.pairs[side.index()]));
        Some(PuzzleView {
            title: String::new(),
            subtitle: String::new(),
            mark: holds_mark.then(|| mark_art(Look::of(game.setup()), start.side())),
            task: if holds_mark || start.goal() == Goal::OrderAndChaos {
                t!("drill-side", side = names::side_name(attempt.start(), start.to_move()?))
            } else {
                t!("note-either")
            },
            note: pairs
                .map(|[own, other]| t!("drill-pairs", own = own, other = other))
                .unwrap_or_default(),
            pips: steps(0, 0),
            clock: None,
            board: BoardView::new(game, options),
            narration: mover
                .map(|mover| narration::narrate(game, &attempt.controller.fresh_events, &mover))
                .unwrap_or_default(),
            headline: String::new(),
            detail: String::new(),
            verdict: match attempt.phase {
                Phase::Asking => None,
                Phase::Replying(_) | Phase::Solved => Some("right"),
                Phase::Refuting(_) | Phase::Refuted => Some("wrong"),
            },
            is_solved: attempt.phase == Phase::Solved,
            tools: tools(game, &attempt.controller.draft, start.side(), is_asking),
            entry: (attempt.phase != Phase::Solved).then(|| MoveEntry::new(start, is_asking, cx)),
            controls: vec![hint_button(attempt)],
        })
    }
}

impl From<PuzzleView> for ScreenView {
    fn from(view: PuzzleView) -> ScreenView {
        ScreenView::new("drill", view.title.clone(), view).full_screen()
    }
}

pub fn hint_button(attempt: &PuzzleAttempt) -> Button {
    let can_ask = attempt.phase == Phase::Asking && !attempt.shows_hint;
    Button::new(t!("action-hint"), Input::from(GameAction::Hint))
        .icon(Icon::Hint)
        .enabled(can_ask)
}

pub fn steps(filled: u32, total: u32) -> Pips {
    Pips {
        icon: Icon::Step,
        filled,
        total,
        label: t!("meter", done = filled, total = total),
    }
}

fn describe_puzzle(attempt: &PuzzleAttempt, puzzle: &Puzzle, view: &mut PuzzleView) {
    let total = puzzle.moves();
    let is_solved = attempt.phase == Phase::Solved;
    let found = attempt.found();
    let mode = t!(&format!("mode-{}", puzzle.game.setup().mode.key));
    let left = total - found;
    view.title = t!("puzzle-title");
    view.subtitle = text::dotted([mode, t!("puzzle-rating", rating = puzzle.rating)]);
    view.pips = steps(
        if is_solved {
            total
        } else {
            found + u32::from(matches!(attempt.phase, Phase::Replying(_)))
        },
        total,
    );
    let refutation = attempt.blunder.map(|(wrong, reply)| match reply {
        Some(reply) if attempt.loses_to(wrong, reply) => {
            t!(
                "puzzle-punished",
                wrong = attempt.move_name(wrong),
                reply = attempt.move_name(reply)
            )
        }
        Some(reply) => t!(
            "puzzle-refuted",
            wrong = attempt.move_name(wrong),
            reply = attempt.move_name(reply),
            moves = left
        ),
        None => t!("puzzle-ended", wrong = attempt.move_name(wrong)),
    });
    let rule = || {
        narration::instruction(&attempt.game, &attempt.controller.draft)
            .unwrap_or_else(|| t!(if left > 1 { "puzzle-only" } else { "puzzle-last" }))
    };
    (view.headline, view.detail) = match attempt.phase {
        Phase::Asking => (t!("puzzle-win-in", moves = left), refutation.unwrap_or_else(rule)),
        Phase::Replying(_) => (t!("drill-right"), String::new()),
        Phase::Refuting(_) => (t!("drill-wrong"), String::new()),
        Phase::Refuted => (t!("drill-wrong"), refutation.unwrap_or_default()),
        Phase::Solved => (t!("puzzle-solved"), t!("puzzle-mistakes", mistakes = attempt.mistakes)),
    };
}

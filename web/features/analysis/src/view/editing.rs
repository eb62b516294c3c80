//! The position editor.

use throughline_board::{Look, mark_art, mark_name};
use throughline_core::ui::{Button, Tone};
use throughline_core::{Input, t};
use throughline_rules::{Game, Mark, Piece};

use super::{Presentation, go};
use crate::analysis::Analysis;
use crate::{Action, AnalysisMode, Cursor, editor};

pub(crate) fn present(cursor: &Cursor) -> Presentation {
    let game = cursor.shown();
    let edit = |label, edited: Option<Game>| {
        Button::new(label, edited.map(|game| go(Cursor::end_of(game, AnalysisMode::Edit))))
    };
    let to_move = t!(
        "edit-to-move",
        mark = mark_name(Look::of(game.setup()), game.position().side())
    );
    let captures = Mark::BOTH
        .into_iter()
        .filter(|_| game.position().pente().is_some())
        .map(|side| {
            let label = t!(
                "edit-captures",
                mark = mark_name(Look::of(game.setup()), side),
                count = game.setup().captures[side.index()]
            );
            edit(label, editor::with_capture(&game, side)).repeating()
        });
    Presentation {
        takes_moves: true,
        markers: Vec::new(),
        headline: t!("edit-title"),
        detail: format!("{} {to_move}", t!("edit-text")),
        actions: [
            Button::new(t!("action-done"), go(cursor.in_mode(AnalysisMode::Plain))).tone(Tone::Primary),
            edit(t!("edit-turn"), editor::with_turn_switched(&game)),
            edit(t!("edit-clear"), editor::cleared(&game)),
        ]
        .into_iter()
        .chain(captures)
        .collect(),
        game,
    }
}

pub(crate) fn brushes(analysis: &Analysis, cursor: &Cursor) -> Vec<Button> {
    let look = Look::of(cursor.game.setup());
    let brush = |label, piece| Button::new(label, Input::from(Action::Brush(piece))).chosen(analysis.brush == piece);
    let mark = |mark| brush(mark_name(look, mark), Some(Piece::Mark(mark))).art(&mark_art(look, mark));
    let rock = cursor
        .game
        .setup()
        .mode
        .takes
        .rocks
        .then(|| brush(t!("field-rocks"), Some(Piece::Rock)));
    Mark::BOTH
        .map(mark)
        .into_iter()
        .chain(rock)
        .chain([brush(t!("edit-erase"), None)])
        .collect()
}

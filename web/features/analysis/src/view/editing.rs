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
    let edit =
        |id, edited: Option<Game>| Button::new(t!(id), edited.map(|game| go(Cursor::end_of(game, AnalysisMode::Edit))));
    let to_move = t!(
        "edit-to-move",
        mark = mark_name(Look::of(game.setup()), game.position().side())
    );
    Presentation {
        takes_moves: true,
        markers: Vec::new(),
        headline: t!("edit-title"),
        detail: format!("{} {to_move}", t!("edit-text")),
        actions: vec![
            Button::new(t!("action-done"), go(cursor.in_mode(AnalysisMode::Plain))).tone(Tone::Primary),
            edit("edit-turn", editor::with_turn_switched(&game)),
            edit("edit-clear", editor::cleared(&game)),
        ],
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

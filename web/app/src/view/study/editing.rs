//! The position editor.

use throughline_rules::{Game, Mark, Piece};

use super::{Picture, go};
use crate::study::{Action, Desk, Lens, Spot, editor};
use crate::view::board::Look;
use crate::view::{Button, Tone, names};
use crate::{Input, t};

pub(super) fn picture(spot: &Spot) -> Picture {
    let game = spot.shown();
    let edit = |id, edited: Option<Game>| Button::new(t!(id), edited.map(|game| go(Spot::end_of(game, Lens::Edit))));
    let to_move = t!(
        "edit-to-move",
        mark = names::mark_name(Look::of(game.setup()), game.position().side())
    );
    Picture {
        takes_moves: true,
        markers: Vec::new(),
        headline: t!("edit-title"),
        detail: format!("{} {to_move}", t!("edit-text")),
        actions: vec![
            Button::new(t!("action-done"), go(spot.through(Lens::Plain))).tone(Tone::Primary),
            edit("edit-turn", editor::with_turn_switched(&game)),
            edit("edit-clear", editor::cleared(&game)),
        ],
        game,
    }
}

pub(super) fn brushes(desk: &Desk, spot: &Spot) -> Vec<Button> {
    let look = Look::of(spot.game.setup());
    let brush = |label, piece| Button::new(label, Input::Study(Action::Brush(piece))).chosen(desk.brush == piece);
    let mark = |mark| brush(names::mark_name(look, mark), Some(Piece::Mark(mark))).art(&names::mark_art(look, mark));
    let rock = spot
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

//! What every board has beside it for typing and reading moves.

use std::rc::Rc;

use throughline_core::{Context, Preference};
use throughline_rules::{Game, Position};

use crate::typed;

/// The field for typing a move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveEntry {
    pub example: String,
    pub is_pinned: bool,
    pub takes_moves: bool,
}

impl MoveEntry {
    pub fn new(position: &Position, takes_moves: bool, cx: &Context) -> MoveEntry {
        MoveEntry {
            example: typed::example(position),
            is_pinned: Preference::MoveEntry.is_on(&cx.store.profile),
            takes_moves,
        }
    }
}

pub fn move_list(game: &Game) -> Rc<[String]> {
    game.moves().iter().map(|&played| game.word(played)).collect()
}

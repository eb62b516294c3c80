//! A move that a player types.

use throughline_board::Draft;
use throughline_core::text;
use throughline_rules::notation::{move_word, parse_move};
use throughline_rules::{Move, MoveError, Position};

/// Takes a move as a game line writes it. A bare cell means what pressing it would, so it may be only half of one.
pub(crate) fn read(position: &Position, draft: &mut Draft, typed: &str) -> Result<Option<Move>, MoveError> {
    let word: String = text::ascii_digits(typed)
        .to_ascii_lowercase()
        .split_whitespace()
        .collect();
    match parse_move(position.board().shape(), &word)? {
        Move::Place(cell) => draft.press(position, cell, false),
        played => position.check(played).map(|()| Some(played)),
    }
}

/// How a move is typed in this game.
pub(crate) fn example(position: &Position) -> String {
    let mut moves = position.legal_moves();
    moves.retain(|played| !matches!(played, Move::Bomb(_) | Move::Wall(_)));
    moves
        .get(moves.len() / 2)
        .map(|&played| move_word(position.board().shape(), played))
        .unwrap_or_default()
}

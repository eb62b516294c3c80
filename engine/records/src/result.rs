//! The result that a record states, and what it makes of the game.

use throughline_rules::{Ending, Game, Seat};

use crate::Note;

/// `1-0` is a win for the first seat. `Some(None)` is a word that stands for no result.
pub(crate) fn of_score(word: &str) -> Option<Option<Ending>> {
    Some(match word.replace(['–', '—', '−', ':'], "-").as_str() {
        "1-0" => Some(Ending::Resign(Seat::Two)),
        "0-1" => Some(Ending::Resign(Seat::One)),
        "1/2-1/2" | "½-½" | "0.5-0.5" => Some(Ending::Draw),
        "*" | "0-0" => None,
        _ => return None,
    })
}

/// Ends a game that its moves leave open. One that has ended on the board stands as it is.
pub(crate) fn settle(game: &mut Game, stated: Option<Ending>, notes: &mut Vec<Note>) {
    let Some(ending) = stated else { return };
    if game.end(ending).is_err() && game.outcome().map(|outcome| outcome.winner) != Some(ending.outcome().winner) {
        notes.push(Note::ResultOverruled);
    }
}

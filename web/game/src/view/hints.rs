//! A turn's hints, on the board and in words.

use throughline_board::Markers;
use throughline_board::markers::of_move;
use throughline_core::t;
use throughline_rules::Game;

use crate::hints::TurnHints;
use crate::names::move_name;

/// `None` until a hint is asked for.
pub fn view(turn: &TurnHints, game: &Game) -> Option<(Markers, String)> {
    let position = game.position();
    let waiting = || {
        t!(if turn.has_failed() {
            "study-failed"
        } else {
            "study-thinking"
        })
    };
    match (turn.asks, turn.suggestion(), &turn.hints) {
        (0, ..) => None,
        (_, Some(word), _) => {
            let words = t!("hint-suggestion", move = move_name(game.setup(), word));
            Some((of_move(position, word, "best", "", &words), words))
        }
        (1, _, Some(hints)) => {
            let kinds = [
                ("win", "hint-win", &hints.wins),
                ("fork", "hint-fork", &hints.forks),
                ("threat", "hint-threat", &hints.threats),
                ("threat", "hint-trap", &hints.traps),
                ("danger", "hint-danger", &hints.dangers),
            ];
            let mut markers = Vec::new();
            let mut legend = Vec::new();
            for (kind, id, words) in kinds.into_iter().filter(|(.., words)| !words.is_empty()) {
                let meaning = t!(id);
                markers.extend(
                    words
                        .iter()
                        .flat_map(|word| of_move(position, word, kind, "", &meaning)),
                );
                legend.push(meaning);
            }
            Some((
                markers,
                if legend.is_empty() {
                    t!("hint-none")
                } else {
                    legend.join(" ")
                },
            ))
        }
        _ => Some((Vec::new(), waiting())),
    }
}

//! A turn's hints, on the board and in words.

use throughline_rules::Game;

use super::board::markers::{Markers, of_move};
use super::names::move_name;
use crate::play::Hinting;
use crate::t;

/// `None` until a hint is asked for.
pub(super) fn view(hinting: &Hinting, game: &Game) -> Option<(Markers, String)> {
    let position = game.position();
    let waiting = || {
        t!(if hinting.errand.has_failed {
            "study-failed"
        } else {
            "study-thinking"
        })
    };
    match (hinting.asks, hinting.suggestion(), &hinting.hints) {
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
            let (mut markers, mut legend) = (Vec::new(), Vec::new());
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

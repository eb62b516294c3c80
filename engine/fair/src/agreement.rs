//! How much one move says about who chose it.

use throughline_ai::score::plies_to_end;
use throughline_ai::{Level, Search};
use throughline_rules::{Game, Move};

/// Anybody may know these by heart.
pub(crate) const OPENING_PLIES: usize = 4;
const HARD: u8 = 4;
const MASTER: u8 = 6;
/// A sixth of Master's own budget, so that a search holds no server up for long.
const MOST_NODES: u64 = 100_000;

/// How often the shortened search agrees with Master itself, and with an unaided player: a floor, and so much of the share
/// of Hard's good moves that it likes too. These are from simulated games.
const COPIER_AGREES: f64 = 0.76;
const UNAIDED_AGREES: (f64, f64) = (0.1, 0.6);

pub(crate) fn search(game: &Game, level: u8, most_nodes: u64, seed: u64) -> Option<Search> {
    let level = Level::numbered(level)?.without_network().suited_to(game.position());
    let mut search = Search::for_game(
        game,
        Level {
            nodes: level.nodes.min(most_nodes),
            ..level
        },
        None,
        seed,
    )?;
    search.advance(u64::MAX);
    Some(search)
}

/// Whether Master would play it, and the log of how much likelier that makes a copier, in thousandths.
/// `None` if the move was obvious, in that Hard sees the end or could only have agreed, or if the game is lost anyway.
pub(crate) fn weigh(game: &Game, played: Move) -> Option<(bool, i32)> {
    let plausible = search(game, HARD, MOST_NODES, 0)
        .filter(|hard| plies_to_end(hard.score()).is_none())?
        .good_moves();
    let is_lost = |master: &Search| master.score() < 0 && plies_to_end(master.score()).is_some();
    let best = search(game, MASTER, MOST_NODES, 0)
        .filter(|master| !is_lost(master))?
        .good_moves();
    let shared = plausible.iter().filter(|own| best.contains(own)).count();
    let unaided = UNAIDED_AGREES.0 + UNAIDED_AGREES.1 * shared as f64 / plausible.len() as f64;
    let is_agreed = best.contains(&played);
    let odds = if is_agreed {
        COPIER_AGREES / unaided
    } else {
        (1.0 - COPIER_AGREES) / (1.0 - unaided)
    };
    (shared < plausible.len()).then(|| (is_agreed, (1_000.0 * odds.ln()) as i32))
}

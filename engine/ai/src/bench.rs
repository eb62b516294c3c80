//! A fixed set of searches, for speed and as a fingerprint. Any build that searches alike gets the same fingerprint.

use throughline_rules::Game;

use crate::tree::scatter;
use crate::{Level, Search};

pub const GAMES: [&str; 8] = [
    "gomoku-15 e4 i3 b2 e5 f7 f6 g5",
    "gomoku-pro c3 swap h8 i9 h9",
    "pente g7 h7 d4 h8 h6 f8",
    "ultimate e5 d4 b2 f6 h8 e4",
    "connect-four 2 1 7 6 2 2",
    "gravity 4 4 3 5",
    "qubic a1.1 d4.4",
    "order-chaos c3=x d4=o",
];

/// Master's search of one of [`GAMES`], with this many nodes.
pub fn search(line: &str, nodes: u64) -> Option<Search> {
    Search::for_game(
        &line.parse::<Game>().ok()?,
        Level {
            nodes,
            ..Level::numbered(6)?
        },
        None,
        0,
    )
}

/// Folds a finished search's nodes, score and moves into a fingerprint that starts at 0.
pub fn fingerprint(so_far: u32, search: &Search) -> u32 {
    let codes = search
        .good_moves()
        .into_iter()
        .filter_map(crate::tree::Code::of)
        .map(|code| code.0.into());
    let facts = [search.nodes(), search.score() as u64].into_iter().chain(codes);
    facts.fold(so_far.into(), |print: u64, fact| scatter(print ^ fact)) as u32
}

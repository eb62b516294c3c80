//! Which modes the server pairs strangers in, and how it sets them up.

use throughline_rules::clock::Pace;
use throughline_rules::{MODES, Mode, Opening, Setup};

use super::Timing;

pub const RANKED_MODES: [&str; 8] = [
    "grid-6",
    "grid-9",
    "gomoku-13",
    "gomoku-pro",
    "ultimate",
    "renju",
    "gomoku-swap2",
    "connect-four",
];

/// The opener's edge is large, so a ranked game has an opening that trades sides wherever the mode has one.
pub fn public_setup(mode: &'static Mode, is_ranked: bool) -> Setup {
    let mut setup = Setup::new(mode);
    let fair_openings = [mode.opening, Opening::Swap, Opening::Taraguchi10].into_iter();
    let mut fair_openings =
        fair_openings.filter(|opening| opening.trades_marks() && mode.takes.openings.contains(opening));
    if is_ranked && let Some(opening) = fair_openings.next() {
        setup.opening = opening;
    }
    setup
}

/// A mode that can be searched for.
pub fn searchable(key: &str, is_ranked: bool) -> Option<&'static Mode> {
    MODES
        .iter()
        .find(|mode| mode.key == key && (!is_ranked || RANKED_MODES.contains(&key)))
}

/// Whether a game could be rated: it has a ladder's board and opening, and the clock of its searches or its arenas.
pub fn is_on_ladder_terms(setup: &Setup, timing: Option<Timing>) -> bool {
    RANKED_MODES.contains(&setup.mode.key)
        && *setup == public_setup(setup.mode, true)
        && Pace::ALL
            .iter()
            .any(|&pace| Some(Timing::of(setup.mode, pace)) == timing)
}

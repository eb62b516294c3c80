//! Which modes the server pairs strangers in, and how it sets them up.

use throughline_rules::{MODES, Mode, Opening, Setup};

pub const RANKED_MODES: [&str; 5] = ["grid-6", "grid-9", "gomoku-13", "gomoku-pro", "ultimate"];

/// Ranked games have the swap opening wherever the mode allows it, since the opener's edge is otherwise large.
pub fn public_setup(mode: &'static Mode, is_ranked: bool) -> Setup {
    let mut setup = Setup::new(mode);
    if is_ranked && mode.takes.openings.contains(&Opening::Swap) {
        setup.opening = Opening::Swap;
    }
    setup
}

/// A mode that can be searched for.
pub fn searchable(key: &str, is_ranked: bool) -> Option<&'static Mode> {
    MODES
        .iter()
        .find(|mode| mode.key == key && (!is_ranked || RANKED_MODES.contains(&key)))
}

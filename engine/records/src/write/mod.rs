//! Records for other programs.

mod psq;
mod renlib;
mod sgf;

use throughline_rules::{Family, Goal, Setup};

pub use psq::psq;
pub use renlib::{fits_renlib, renlib};
pub use sgf::sgf;

/// Whether other programs would know the game: five in a row, with nothing on the board but stones.
fn is_of_stones(setup: &Setup) -> bool {
    matches!(setup.family(), Family::Line | Family::Renju | Family::Caro)
        && setup.rocks.is_empty()
        && (setup.mode.goal, setup.run) == (Goal::MakeLine, 5)
}

/// Whether a list of stones tells the whole game, with Black first.
fn begins_empty(setup: &Setup) -> bool {
    is_of_stones(setup) && setup.turn.index() == 0 && setup.marks.iter().all(Vec::is_empty)
}

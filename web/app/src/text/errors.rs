//! The rules' refusals, in the player's language.

use throughline_rules::{LineError, MAX_LINE_BYTES, MoveError, SetupError};

use super::isolated;
use crate::{Problem, t};

pub(crate) fn problem(problem: &Problem) -> String {
    match problem {
        Problem::NoSuchPage => t!("problem-no-page"),
        Problem::BadParameter { name, value } => t!("error-bad-value", option = *name, value = isolated(value)),
        Problem::BadGame(LineError::Empty) => t!("error-empty-line"),
        Problem::BadGame(LineError::TooLong) => t!("error-long-line", limit = MAX_LINE_BYTES),
        Problem::BadGame(LineError::Setup(error)) => setup_error(error),
        Problem::BadGame(LineError::Move { number, word, reason }) => {
            t!("error-bad-move", number = *number, word = isolated(word), reason = move_error(*reason))
        }
    }
}

fn setup_error(error: &SetupError) -> String {
    match error {
        SetupError::UnknownMode(name) => t!("error-unknown-mode", name = isolated(name)),
        SetupError::UnknownOption(name) => t!("error-unknown-option", option = isolated(name)),
        SetupError::Repeated(option) => t!("error-repeated", option = *option),
        SetupError::BadValue { option, value } => t!("error-bad-value", option = *option, value = isolated(value)),
        SetupError::NotTaken { mode, option } => {
            t!("error-not-taken", mode = t!(&format!("mode-{mode}")), option = option)
        }
        SetupError::OutOfRange { option, min, max } => t!("error-range", option = *option, min = *min, max = *max),
        SetupError::RunTooLong { run, side } => t!("error-long-run", run = *run, side = *side),
        SetupError::NeedsFreeOpening(option) => t!("error-needs-free", option = *option),
        SetupError::ExactWithCharges => t!("error-exact-charges"),
        SetupError::NoRoomForPro => t!("error-no-pro"),
        SetupError::CellUsedTwice(cell) => t!("error-cell-twice", cell = cell),
        SetupError::Floating(cell) => t!("error-floating", cell = cell),
        SetupError::AlreadyWon => t!("error-already-won"),
        SetupError::BoardFull => t!("error-board-full"),
    }
}

pub(crate) fn move_error(error: MoveError) -> String {
    t!(match error {
        MoveError::Unreadable => "refusal-unreadable",
        MoveError::OffBoard => "refusal-off-board",
        MoveError::GameOver => "refusal-game-over",
        MoveError::WrongKind => "refusal-wrong-kind",
        MoveError::Occupied => "refusal-occupied",
        MoveError::ColumnFull => "refusal-column-full",
        MoveError::WrongBoard => "refusal-wrong-board",
        MoveError::BoardClosed => "refusal-board-closed",
        MoveError::NoCharge => "refusal-no-charge",
        MoveError::NoTarget => "refusal-no-target",
        MoveError::SameCell => "refusal-same-cell",
        MoveError::MustMeasure => "refusal-must-measure",
        MoveError::MustChoose => "refusal-must-choose",
        MoveError::MustTakeCentre => "refusal-must-centre",
        MoveError::TooNearCentre => "refusal-near-centre",
    })
}

//! Refusals and faults, in the player's language.

use throughline_protocol::account::{BackupFault, Trouble};
use throughline_protocol::api::Refusal;
use throughline_protocol::limits::{MAX_BACKUP_BYTES, NAME_CHARS, PASSWORD_CHARS};
use throughline_protocol::store::Failure;
use throughline_rules::{LineError, MAX_LINE_BYTES, MoveError, SetupError};

use super::isolated;
use crate::{RouteError, t};

pub fn route_error(error: &RouteError) -> String {
    match error {
        RouteError::NoSuchPage => t!("problem-no-page"),
        RouteError::BadParameter { name, value } => t!("error-bad-value", option = *name, value = isolated(value)),
        RouteError::BadGame(LineError::Empty) => t!("error-empty-line"),
        RouteError::BadGame(LineError::TooLong) => t!("error-long-line", limit = MAX_LINE_BYTES),
        RouteError::BadGame(LineError::Setup(error)) => setup_error(error),
        RouteError::BadGame(LineError::Move { number, word, reason }) => {
            t!(
                "error-bad-move",
                number = *number,
                word = isolated(word),
                reason = move_error(*reason)
            )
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

pub fn move_error(error: MoveError) -> String {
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

pub fn client_error(trouble: Trouble) -> String {
    t!(match trouble {
        Trouble::Refused(refusal) => return server_refusal(refusal),
        Trouble::Offline => "trouble-offline",
        Trouble::BadAnswer => "trouble-bad-answer",
        Trouble::Storage(Failure::Overtaken) | Trouble::Unsynced(_) => "trouble-overtaken",
        Trouble::Storage(_) => "trouble-storage",
        Trouble::Backup(BackupFault::NotABackup) => "trouble-not-backup",
        Trouble::Backup(BackupFault::CutOff) => "trouble-cut-off",
        Trouble::Backup(BackupFault::Damaged) => "trouble-damaged",
        Trouble::Backup(BackupFault::TooNew) => "trouble-backup-new",
        Trouble::Backup(BackupFault::TooLarge) =>
            return t!("trouble-backup-large", megabytes = MAX_BACKUP_BYTES / 1_000_000),
    })
}

fn server_refusal(refusal: Refusal) -> String {
    let limits = |id, range: std::ops::RangeInclusive<usize>| t!(id, min = *range.start(), max = *range.end());
    t!(match refusal {
        Refusal::BadName => return limits("trouble-bad-name", NAME_CHARS),
        Refusal::BadPassword => return limits("trouble-bad-password", PASSWORD_CHARS),
        Refusal::Throttled { retry_after_s } => return t!("trouble-throttled", minutes = retry_after_s.div_ceil(60)),
        Refusal::BadRequest | Refusal::DamagedChange | Refusal::NotFound | Refusal::WrongMethod => "trouble-bad-answer",
        Refusal::RudeName => "trouble-rude-name",
        Refusal::SignedOut => "trouble-signed-out",
        Refusal::WrongCredentials => "trouble-wrong-password",
        Refusal::ForeignOrigin => "trouble-foreign-origin",
        Refusal::NameTaken => "trouble-name-taken",
        Refusal::AlreadyNamed => "trouble-already-named",
        Refusal::RequestTooLarge | Refusal::ChangeTooLarge => "trouble-too-large",
        Refusal::QuotaFull => "trouble-quota",
        Refusal::ServerFull => "trouble-server-full",
        Refusal::RequestTooSlow => "trouble-offline",
        Refusal::OtherAccount => "trouble-other-account",
        // Online play has words of its own for the rest.
        _ => "trouble-server",
    })
}

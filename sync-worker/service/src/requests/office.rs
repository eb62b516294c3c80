//! What the moderation office is asked, and what it answers with.

use serde::{Deserialize, Serialize};
use throughline_fair::Flag;
use throughline_protocol::ids::AccountId;
use throughline_protocol::live::Player;
use throughline_protocol::social::{Measure, ReportReason, Sanction};
use throughline_rules::{Game, Seat};

use super::players::Entrant;
use crate::object::Kind;
use crate::stub::Request;

#[derive(Serialize, Deserialize)]
pub(crate) enum OfficeRequest {
    /// Answered with the case's id. One that is open already, on the same ground, takes the new words and games.
    Open {
        about: Entrant,
        ground: Ground,
        text: String,
        games: Vec<Evidence>,
    },
    Queue,
    Read {
        case: u64,
    },
    Decide(Decision),
    Revoke {
        sanction: u64,
    },
    Export {
        account: AccountId,
    },
}

/// One player's side of a game. It names nobody, and outlasts its match.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Evidence {
    pub id: String,
    pub game: Game,
    pub seat: Seat,
    /// For every move, in milliseconds.
    pub thoughts: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Ground {
    Report {
        reporter: AccountId,
        complaint: ReportReason,
        /// What the reported player has written to the reporter.
        messages: Vec<String>,
    },
    Flag(Flag),
    Moderator,
}

/// A ground, without its reporter.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    Report(ReportReason),
    Flag(Flag),
    Moderator,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Case {
    pub id: u64,
    pub at: u64,
    pub is_serious: bool,
    /// `dismissed` or `sanctioned`, once it is decided.
    pub verdict: Option<String>,
    /// As they were then.
    pub player: Player,
    pub cause: Cause,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Imposed {
    #[serde(flatten)]
    pub sanction: Sanction,
    pub is_in_force: bool,
    pub case: u64,
    /// As its case has them.
    pub player: Player,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Queue {
    /// Those that are open: the serious first, and then the oldest.
    pub cases: Vec<Case>,
    /// Those in force.
    pub sanctions: Vec<Imposed>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CaseFile {
    pub account: AccountId,
    pub case: Case,
    pub games: Vec<Evidence>,
    pub messages: Vec<String>,
    /// All of this account's.
    pub cases: Vec<Case>,
    pub sanctions: Vec<Imposed>,
}

/// With no `measure`, the case is dismissed. With no `hours`, a sanction lasts until it is revoked.
#[derive(Serialize, Deserialize)]
pub(crate) struct Decision {
    pub case: u64,
    pub measure: Option<Measure>,
    pub hours: Option<u32>,
    #[serde(default)]
    pub reason: String,
}

impl Request for OfficeRequest {
    const KIND: Kind = Kind::Office;
    const TAG: Option<&str> = Some("Office");
}

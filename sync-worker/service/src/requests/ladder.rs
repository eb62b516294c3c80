//! What a ladder is asked.

use serde::{Deserialize, Serialize};
use throughline_protocol::ids::{AccountId, ModeKey};
use throughline_rules::Seat;

use super::players::Entrant;
use crate::durations::DAY_MS;
use crate::object::Kind;
use crate::settings::Settings;
use crate::stub::{Request, Stub};

#[derive(Serialize, Deserialize)]
pub(crate) enum LadderAction {
    /// Answered with both new ratings, by seat.
    Rate {
        game: String,
        entrants: Box<[Entrant; 2]>,
        winner: Option<Seat>,
        /// The players chose each other.
        #[serde(default)]
        is_friendly: bool,
    },
    /// Unless it `is_whole`, it has no rank and no titles.
    Standing {
        account: AccountId,
        is_whole: bool,
    },
    /// Answered with a `RatingHistory`, if the account has a rating.
    History {
        account: AccountId,
    },
    Page {
        season: Option<u32>,
        page: u32,
    },
    /// While it `is_held`, the account is unlisted and earns no title.
    Amend {
        account: AccountId,
        name: Option<String>,
        #[serde(default)]
        nickname: Option<String>,
        is_held: bool,
    },
    Forget {
        account: AccountId,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct LadderRequest {
    pub mode: ModeKey,
    pub season_ms: u64,
    #[serde(rename = "order")]
    pub action: LadderAction,
}

pub(crate) fn ladder_request(
    settings: &Settings,
    mode: &ModeKey,
    action: LadderAction,
) -> (Stub<LadderRequest>, LadderRequest) {
    (
        Stub::named(mode),
        LadderRequest {
            mode: mode.to_owned(),
            season_ms: settings.season_days * DAY_MS,
            action,
        },
    )
}

impl Request for LadderRequest {
    const KIND: Kind = Kind::Ladder;
}

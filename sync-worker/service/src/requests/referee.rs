//! What a referee is asked.

use serde::{Deserialize, Serialize};
use throughline_fair::Findings;
use throughline_protocol::ids::{AccountId, PlayerTag};

use super::office::Evidence;
use super::players::Entrant;
use crate::object::Kind;
use crate::stub::Request;

#[derive(Serialize, Deserialize)]
pub(crate) enum RefereeRequest {
    Screen(Box<Job>),
    Export { account: AccountId },
}

/// One player's side of one game.
#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    pub entrant: Entrant,
    pub evidence: Evidence,
    pub findings: Findings,
    pub next_ply: usize,
}

impl Job {
    pub fn new(entrant: Entrant, opponent: PlayerTag, evidence: Evidence) -> Job {
        let findings = Findings::new(&evidence.game, evidence.seat, &evidence.thoughts, opponent.into());
        Job {
            entrant,
            evidence,
            findings,
            next_ply: 0,
        }
    }
}

impl Request for RefereeRequest {
    const KIND: Kind = Kind::Referee;
    const TAG: Option<&str> = Some("Referee");
}

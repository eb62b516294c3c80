//! The server's searches: for the bots that stand in for an opponent, and for the referees. They run apart from the matches,
//! so that no move waits on one, and by nodes, since the platform's clock stands still while it computes.

use serde::{Deserialize, Serialize};
use throughline_ai::{Level, Search};
use throughline_fair::Findings;
use throughline_protocol::api::Refusal;
use throughline_rules::{Game, Seat};

use crate::Result;
use crate::object::write;

/// Master needs more memory and time than a shared object should give.
const TOP_LEVEL: u8 = 5;
const MOST_NODES: u64 = 100_000;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Order {
    /// Answered with the move's word.
    Move { game: Game, level: u8, seed: u64 },
    /// The seat's first move from this ply on. Answered with [`Examined`].
    Examine {
        game: Game,
        seat: Seat,
        from: usize,
        findings: Findings,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Examined {
    /// `None` if no move was left to examine.
    pub ply: Option<usize>,
    pub findings: Findings,
}

/// The two are a convention for pairing, and not a measurement.
pub(crate) fn rating_of(level: u8) -> u32 {
    700 + 200 * u32::from(if level == 0 { 2 } else { level.min(6) })
}

pub(crate) fn level_for(rating: u64) -> u8 {
    (rating.saturating_sub(600) / 200).clamp(1, TOP_LEVEL.into()) as u8
}

pub(crate) fn obey(order: Order) -> Result<String> {
    match order {
        Order::Move { game, level, seed } => write(&choose_move(&game, level, seed)?),
        Order::Examine {
            game,
            seat,
            from,
            mut findings,
        } => {
            let ply = findings.examine_next(&game, seat, from);
            write(&Examined { ply, findings })
        }
    }
}

fn choose_move(game: &Game, level: u8, seed: u64) -> Result<String> {
    let level = Level::numbered(level)
        .ok_or(Refusal::ServerFault)?
        .suited_to(game.position());
    let level = Level {
        nodes: level.nodes.min(MOST_NODES),
        ..level
    };
    let mut search = Search::for_game(game, level, None, seed).ok_or(Refusal::ServerFault)?;
    search.advance(u64::MAX);
    Ok(game.word(search.answer()))
}

//! The bots that stand in for an opponent. They think in a small pool of objects of their own, so that no match waits on
//! another's bot, and by nodes, since the platform's clock stands still while it computes.

use serde::{Deserialize, Serialize};
use throughline_ai::{Level, Search};
use throughline_protocol::api::Refusal;
use throughline_rules::Game;

use crate::Result;

/// Master needs more memory and time than a shared object should give.
const TOP_LEVEL: u8 = 5;
const MOST_NODES: u64 = 100_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Order {
    pub game: Game,
    pub level: u8,
    pub seed: u64,
}

/// The two are a convention for pairing, and not a measurement.
pub(crate) fn rating_of(level: u8) -> u32 {
    700 + 200 * u32::from(if level == 0 { 2 } else { level.min(6) })
}

pub(crate) fn level_for(rating: u64) -> u8 {
    (rating.saturating_sub(600) / 200).clamp(1, TOP_LEVEL.into()) as u8
}

/// The move's word.
pub(crate) fn think(Order { game, level, seed }: &Order) -> Result<String> {
    let level = Level::numbered(*level).ok_or(Refusal::ServerFault)?.suited_to(game.position());
    let level = Level { nodes: level.nodes.min(MOST_NODES), ..level };
    let mut search = Search::for_game(game, level, None, *seed).ok_or(Refusal::ServerFault)?;
    search.advance(u64::MAX);
    Ok(game.word(search.answer()))
}

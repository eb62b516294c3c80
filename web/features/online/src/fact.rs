//! An online game as History keeps it.

use throughline_core::{Session, Step};
use throughline_game::names::GUEST_MARK;
use throughline_progress::{Entry, GameFact, GameSource, Opponent, game_xp, hash};
use throughline_protocol::live::Finished;

use crate::labels;

/// Its key comes from the game, so any number of devices can record it, and it counts once.
pub(crate) fn fact(finished: &Finished, step: &Step) -> Entry {
    let Finished {
        code,
        round,
        at,
        game,
        timing,
        seat,
        opponent,
        ..
    } = finished;
    let mut fact = Session::blank_fact(game, *seat, &step.now);
    fact.at = *at;
    fact.pace = labels::pace(game, *timing);
    fact.venue = Some(GameSource::Online);
    fact.opponent = opponent.bot.map_or(Opponent::Friend, Opponent::Bot);
    fact.rival = opponent.bot.is_none().then(|| {
        opponent
            .name
            .clone()
            .or(opponent
                .nickname
                .as_ref()
                .map(|nickname| format!("{GUEST_MARK}{nickname}")))
            .unwrap_or_default()
    });
    fact.rival_tag = opponent.bot.is_none().then(|| opponent.tag.clone());
    GameFact {
        xp: game_xp(&fact),
        ..fact
    }
    .entry(&format!(
        "{:016x}",
        hash(format!("{code}/{round}/{}", seat.index()).as_bytes())
    ))
}

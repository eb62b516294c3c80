//! A quick look, at the search's horizon, for a win by threats that each leave one reply.

use super::{Arena, Status};
use crate::score::{DECISIVE, Score, earlier};

/// Tries runs of up to `threats` threats, and takes each move that it makes from `allowance`.
pub(super) fn forcing_win(arena: &mut impl Arena, threats: u8, is_first: bool, allowance: &mut u64) -> Option<Score> {
    if threats == 0 {
        return None;
    }
    arena.forcing_moves(is_first).into_iter().find_map(|threat| {
        *allowance = allowance.checked_sub(1)?;
        arena.make(threat);
        let score = match arena.status() {
            Status::Known(score) => Some(-score),
            Status::Forced => after_reply(arena, threats - 1, allowance),
            Status::Threatened | Status::Quiet => None,
        };
        arena.unmake(threat);
        score.filter(|&score| score >= DECISIVE).map(|score| earlier(score, 1))
    })
}

fn after_reply(arena: &mut impl Arena, threats: u8, allowance: &mut u64) -> Option<Score> {
    let reply = arena.only_reply()?;
    *allowance = allowance.checked_sub(1)?;
    arena.make(reply);
    let score = match arena.status() {
        Status::Known(score) => Some(score),
        _ => forcing_win(arena, threats, false, allowance),
    };
    arena.unmake(reply);
    score.map(|score| earlier(score, 1))
}

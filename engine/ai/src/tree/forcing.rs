//! A quick look, at the search's horizon, for a win by threats that each leave one reply.

use super::{SearchPosition, Status};
use crate::score::{DECISIVE, Score, earlier};

/// Tries runs of up to `threats` threats, and takes each move that it makes from `allowance`.
pub(super) fn forcing_win(
    search_position: &mut impl SearchPosition,
    threats: u8,
    is_first: bool,
    allowance: &mut u64,
) -> Option<Score> {
    if threats == 0 {
        return None;
    }
    search_position.forcing_moves(is_first).into_iter().find_map(|threat| {
        *allowance = allowance.checked_sub(1)?;
        search_position.make(threat);
        let score = match search_position.status() {
            Status::Known(score) => Some(-score),
            Status::Forced => after_reply(search_position, threats - 1, allowance),
            Status::Threatened | Status::Quiet => None,
        };
        search_position.unmake(threat);
        score.filter(|&score| score >= DECISIVE).map(|score| earlier(score, 1))
    })
}

fn after_reply(search_position: &mut impl SearchPosition, threats: u8, allowance: &mut u64) -> Option<Score> {
    let reply = search_position.only_reply()?;
    *allowance = allowance.checked_sub(1)?;
    search_position.make(reply);
    let score = match search_position.status() {
        Status::Known(score) => Some(score),
        _ => forcing_win(search_position, threats, false, allowance),
    };
    search_position.unmake(reply);
    score.map(|score| earlier(score, 1))
}

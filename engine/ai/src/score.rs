//! Scores, always for the side on turn. An estimate is the log of the odds of winning, and a proved result lies beyond
//! every estimate, the further the sooner it comes.

pub type Score = i32;

/// An estimate of this much means odds of e to 1: about 73%.
pub const PER_LOGIT: Score = 200;
pub(crate) const WIN: Score = 30_000;
pub(crate) const INFINITE: Score = WIN + 1;
/// Scores at least this far from 0 are proved.
pub(crate) const DECISIVE: Score = 29_000;
pub(crate) const MOST_ESTIMATE: Score = 6_000;

pub(crate) const fn win_in(plies: i32) -> Score {
    WIN - plies
}

pub(crate) const fn loss_in(plies: i32) -> Score {
    plies - WIN
}

/// How many plies a proved win or loss takes, at most. `None` for an estimate.
pub fn plies_to_end(score: Score) -> Option<u32> {
    (score.abs() >= DECISIVE).then(|| (WIN - score.abs()).unsigned_abs())
}

/// The same result, seen from `plies` earlier in the game.
#[inline]
pub(crate) fn earlier(score: Score, plies: i32) -> Score {
    if score.abs() >= DECISIVE {
        score - score.signum() * plies
    } else {
        score
    }
}

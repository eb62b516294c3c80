//! Choosing the next puzzle. A shelf is a mode's key, a theme's word, a number of moves, `failed`, or empty for the whole pack.

use throughline_progress::Career;
use throughline_solo::puzzle::{Listed, Pack};

use crate::Address;

pub(crate) const FAILED: &str = "failed";

pub(crate) fn is_on(shelf: &str, listed: &Listed) -> bool {
    shelf.is_empty()
        || shelf == listed.mode.key
        || shelf.parse() == Ok(listed.moves)
        || listed.themes.iter().any(|theme| theme.word() == shelf)
}

pub(crate) fn address(listed: &Listed, shelf: &str) -> Address {
    Address::Puzzle {
        id: listed.id.clone(),
        shelf: shelf.to_owned(),
    }
}

/// The puzzle to play now from a shelf, other than the one just played.
pub(crate) fn next(pack: &Pack, career: &Career, shelf: &str, last: &str) -> Option<Address> {
    let listed = if shelf == FAILED {
        let failed = Vec::from_iter(pack.failed(career));
        let after = failed
            .iter()
            .position(|listed| listed.id == last)
            .map_or(0, |place| place + 1);
        failed
            .iter()
            .cycle()
            .skip(after)
            .take(failed.len())
            .find(|listed| listed.id != last)
            .copied()
    } else {
        pack.next(career, pack.rating_of(career), |listed| {
            is_on(shelf, listed) && listed.id != last
        })
    };
    Some(address(listed?, shelf))
}

pub(crate) fn after_skipping(pack: &Pack, career: &Career, shelf: &str, skipped: &str) -> Option<Address> {
    if shelf == FAILED {
        return next(pack, career, shelf, skipped);
    }
    Some(address(
        pack.following(career, skipped, |listed| is_on(shelf, listed))?,
        shelf,
    ))
}

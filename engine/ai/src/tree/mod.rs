//! The alpha-beta search that every family shares. A family takes part by giving it a [`SearchPosition`].
//!
//! However selective a search is, a win or loss that it reports is proved: a side is never found lost until every move
//! that its search position lists has been tried.

mod code;
mod forcing;
mod line;
mod machine;
mod margins;
mod opinions;
mod pruning;
mod root;
mod table;

use arrayvec::ArrayVec;

pub(crate) use code::{Candidate, Code};
pub use margins::Margins;
pub(crate) use opinions::Opinions;
pub(crate) use pruning::{Pruning, Refinements};
pub(crate) use root::{Choice, Report, Tree};
pub(crate) use table::Table;

use crate::score::Score;

/// Depths count sixteenths of a ply.
pub(crate) const PLY: i32 = 16;
pub(crate) const MAX_PLY: usize = 160;

pub(crate) type ForcingMoves = ArrayVec<Code, 24>;
pub(crate) type Replies = ArrayVec<Code, 3>;

/// What a position shows without search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Status {
    /// Proved. Every finished game is known, and so is every win in one.
    Known(Score),
    /// The other side threatens to win on its next move.
    Forced,
    /// The other side threatens to make a threat that cannot be stopped.
    Threatened,
    #[default]
    Quiet,
}

/// A position in the form that is quickest to search.
pub(crate) trait SearchPosition: Send + Sync + 'static {
    fn pruning(&self) -> Pruning;

    /// The most moves that any position of this game can list.
    fn most_moves(&self) -> usize;

    /// It depends on the whole position, and not on where the search began, since a table can outlive a move.
    fn key(&self) -> u64;

    /// 0 when X is on turn, 1 when O is. Sides need not alternate.
    fn side(&self) -> usize;

    fn make(&mut self, code: Code);

    fn unmake(&mut self, code: Code);

    fn status(&mut self) -> Status;

    fn evaluate(&mut self) -> Score;

    /// Appends at least one move. A move may be left out only if it is no better than one that is listed, or if the
    /// position is quiet and `list_remote` gives it.
    fn list(&mut self, status: Status, moves: &mut Vec<Candidate>);

    /// Appends the moves that `list` kept back as too remote. They are tried only when all others lose.
    fn list_remote(&mut self, _moves: &mut Vec<Candidate>) {}

    /// Whether a move is worth considering at the root, where all others are.
    fn admits(&self, _code: Code) -> bool {
        true
    }

    /// The depth that a threat search pays for this move. `None` if the move threatens nothing.
    fn threat_cost(&self, _code: Code) -> Option<i32> {
        None
    }

    /// The likeliest moves to start or to carry on a run of threats to win in one.
    fn forcing_moves(&self, _is_first: bool) -> ForcingMoves {
        ForcingMoves::new()
    }

    /// In a forced position, all the replies if they are few, and otherwise none.
    fn replies(&self) -> Replies {
        Replies::new()
    }
}

/// Scatters the bits of a small number, for keys.
#[inline]
pub(crate) const fn scatter(number: u64) -> u64 {
    let mixed = (number ^ 0x5851_f42d_4c95_7f2d).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 29
}

//! A game is reviewed from its end. Each move takes its worth from the position after it, and only the other moves are
//! searched, so a win that was played out is known to be forced far earlier than a search alone would see.

use throughline_protocol::study::{Candidate, Evaluation, Finding, StudyUpdate};
use throughline_rules::{Game, Stage};

use super::Tell;
use super::rating::{line_after, rate};
use crate::root_position::RootPosition;
use crate::task::Budget;

const NODES_FOR_EACH_MOVE: u64 = 70_000;
/// For the position at which an unfinished game stops, and for a second look at a move that seems wrong.
const CAREFUL_NODES: u64 = 250_000;

/// The same result, a ply earlier and perhaps for the other seat.
fn before(worth: Evaluation, is_same_seat: bool) -> Evaluation {
    match (worth, is_same_seat) {
        (Evaluation::Win(plies), true) | (Evaluation::Loss(plies), false) => Evaluation::Win(plies + 1),
        (Evaluation::Win(plies) | Evaluation::Loss(plies), _) => Evaluation::Loss(plies + 1),
        (Evaluation::Estimate(percent), false) => Evaluation::Estimate(100 - percent),
        _ => worth,
    }
}

/// A draw is proved only if the other move is proved to be no better.
fn better(one: Evaluation, other: Evaluation) -> Evaluation {
    match (one, other) {
        (Evaluation::Draw, Evaluation::Estimate(percent)) | (Evaluation::Estimate(percent), Evaluation::Draw) => {
            Evaluation::Estimate(percent.max(50))
        }
        _ => std::cmp::max_by_key(one, other, |worth| worth.rank()),
    }
}

pub(super) async fn review(game: &Game, first_ply: usize, budget: &Budget, tell: Tell<'_>) -> Option<()> {
    let end = game.position();
    let mut seat = *game.movers().last()?;
    // The best play from the position after the move in hand, as far as the game followed it.
    let mut best_line = Vec::new();
    let mut value = match end.outcome() {
        Some(outcome) => outcome.winner.map_or(Evaluation::Draw, |winner| {
            if winner == seat {
                Evaluation::Win(0)
            } else {
                Evaluation::Loss(0)
            }
        }),
        None => {
            seat = end.to_move()?;
            let (best, worth) = rate(&RootPosition::of(game), &end.legal_moves(), CAREFUL_NODES, budget).await?;
            best_line.push(best);
            worth
        }
    };
    for ply in (first_ply..game.moves().len()).rev() {
        let root_position = RootPosition::of(&game.rewound(ply));
        let played = game.moves()[ply];
        let mover = game.movers()[ply];
        let worth = before(value, mover == seat);
        let is_open = root_position.position.stage() == Stage::Open;
        let others = Vec::from_iter(
            root_position
                .position
                .legal_moves()
                .into_iter()
                .filter(|&other| other != played && is_open),
        );
        let mut other = rate(&root_position, &others, NODES_FOR_EACH_MOVE, budget).await;
        let is_flawed =
            |other: Option<(_, Evaluation)>| other.is_some_and(|(_, other)| worth.flaw_against(other).is_some());
        if is_flawed(other) && matches!(other, Some((_, Evaluation::Estimate(_)))) {
            other = rate(&root_position, &others, CAREFUL_NODES, budget).await;
        }
        let mut candidates = Vec::new();
        best_line.insert(0, played);
        for (known, worth) in [(best_line.clone(), worth)]
            .into_iter()
            .chain(other.map(|(first, worth)| (vec![first], worth)))
        {
            let line = if is_flawed(other) {
                line_after(&root_position, &known, worth, budget).await
            } else {
                vec![game.word(known[0])]
            };
            candidates.push(Candidate { worth, line });
        }
        tell(StudyUpdate::Finding(Finding {
            ply,
            played: candidates.remove(0),
            other: candidates.pop(),
        }));
        value = match other {
            Some((_, other)) => better(worth, other),
            None if is_open => worth,
            None => Evaluation::Estimate(worth.percent().clamp(1, 99)),
        };
        if let Some((first, _)) = other.filter(|(_, other)| other.rank() > worth.rank()) {
            best_line = vec![first];
        }
        seat = mover;
    }
    Some(())
}

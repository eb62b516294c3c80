//! A game is reviewed from its end. Each move takes its worth from the position after it, and only the other moves are
//! searched, so a win that was played out is known to be forced far earlier than a search alone would see.

use throughline_protocol::study::{Candidate, Finding, News, Worth};
use throughline_rules::{Game, Stage};

use super::Tell;
use super::rating::{line_after, rate};
use crate::scene::Scene;
use crate::task::Budget;

const NODES_FOR_EACH_MOVE: u64 = 70_000;
/// For the position at which an unfinished game stops, and for a second look at a move that seems wrong.
const CAREFUL_NODES: u64 = 250_000;

/// The same result, a ply earlier and perhaps for the other seat.
fn before(worth: Worth, is_same_seat: bool) -> Worth {
    match (worth, is_same_seat) {
        (Worth::Win(plies), true) | (Worth::Loss(plies), false) => Worth::Win(plies + 1),
        (Worth::Win(plies) | Worth::Loss(plies), _) => Worth::Loss(plies + 1),
        (Worth::Estimate(percent), false) => Worth::Estimate(100 - percent),
        _ => worth,
    }
}

/// A draw is proved only if the other move is proved to be no better.
fn better(one: Worth, other: Worth) -> Worth {
    match (one, other) {
        (Worth::Draw, Worth::Estimate(percent)) | (Worth::Estimate(percent), Worth::Draw) => {
            Worth::Estimate(percent.max(50))
        }
        _ => std::cmp::max_by_key(one, other, |worth| worth.rank()),
    }
}

pub(super) async fn review(game: &Game, first_ply: usize, budget: &Budget, tell: Tell<'_>) -> Option<()> {
    let (end, mut seat) = (game.position(), *game.movers().last()?);
    // The best play from the position after the move in hand, as far as the game followed it.
    let mut best_line = Vec::new();
    let mut value = match end.outcome() {
        Some(outcome) => {
            outcome.winner.map_or(
                Worth::Draw,
                |winner| if winner == seat { Worth::Win(0) } else { Worth::Loss(0) },
            )
        }
        None => {
            seat = end.to_move()?;
            let (best, worth) = rate(&Scene::of(game), &end.legal_moves(), CAREFUL_NODES, budget).await?;
            best_line.push(best);
            worth
        }
    };
    for ply in (first_ply..game.moves().len()).rev() {
        let (scene, played, mover) = (Scene::of(&game.rewound(ply)), game.moves()[ply], game.movers()[ply]);
        let (worth, is_open) = (before(value, mover == seat), scene.position.stage() == Stage::Open);
        let others = Vec::from_iter(
            scene
                .position
                .legal_moves()
                .into_iter()
                .filter(|&other| other != played && is_open),
        );
        let mut other = rate(&scene, &others, NODES_FOR_EACH_MOVE, budget).await;
        let is_flawed = |other: Option<(_, Worth)>| other.is_some_and(|(_, other)| worth.flaw_against(other).is_some());
        if is_flawed(other) && matches!(other, Some((_, Worth::Estimate(_)))) {
            other = rate(&scene, &others, CAREFUL_NODES, budget).await;
        }
        let mut candidates = Vec::new();
        best_line.insert(0, played);
        for (known, worth) in [(best_line.clone(), worth)]
            .into_iter()
            .chain(other.map(|(first, worth)| (vec![first], worth)))
        {
            let line = if is_flawed(other) {
                line_after(&scene, &known, worth, budget).await
            } else {
                vec![game.word(known[0])]
            };
            candidates.push(Candidate { worth, line });
        }
        tell(News::Finding(Finding {
            ply,
            played: candidates.remove(0),
            other: candidates.pop(),
        }));
        value = match other {
            Some((_, other)) => better(worth, other),
            None if is_open => worth,
            None => Worth::Estimate(worth.percent().clamp(1, 99)),
        };
        if let Some((first, _)) = other.filter(|(_, other)| other.rank() > worth.rank()) {
            best_line = vec![first];
        }
        seat = mover;
    }
    Some(())
}

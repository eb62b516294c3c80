//! A game is reviewed from its end. Each move takes its worth from the position after it, and only the other moves are
//! searched, so a win that was played out is known to be forced far earlier than a search alone would see.

use throughline_protocol::study::{Alternative, Candidate, Evaluation, Finding, StudyUpdate};
use throughline_rules::notation::parse_move;
use throughline_rules::{Game, Move, Stage};

use super::line::{line_after, plies_shown};
use super::rating::rate;
use super::{Offered, Tell, root_of};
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

/// The best of the moves that were not played at a ply. An opening's offers and decisions are not compared.
async fn best_other(game: &Game, ply: usize, nodes: u64, budget: &Budget) -> Option<(Move, Evaluation)> {
    let root_position = root_of(&game.rewound(ply));
    let mut others = root_position.position.legal_moves();
    others.retain(|&other| other != game.moves()[ply] && root_position.position.stage() == Stage::Open);
    rate(&root_position, &others, nodes, budget).await
}

/// Those first searches of a review depend on nothing else, so other cores can do them.
pub(super) async fn alternatives(
    game: &Game,
    first_ply: usize,
    step: usize,
    budget: &Budget,
    tell: Tell<'_>,
) -> Option<()> {
    for ply in (first_ply..game.moves().len()).step_by(step.max(1)) {
        let best = best_other(game, ply, NODES_FOR_EACH_MOVE, budget).await;
        let best = best.map(|(other, worth)| (game.word(other), worth));
        tell(StudyUpdate::Alternative(Alternative { ply, best }));
    }
    Some(())
}

pub(super) async fn review(
    game: &Game,
    first_ply: usize,
    offered: &Offered,
    budget: &Budget,
    tell: Tell<'_>,
) -> Option<()> {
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
            let (best, worth) = rate(&root_of(game), &end.legal_moves(), CAREFUL_NODES, budget).await?;
            best_line.push(best);
            worth
        }
    };
    for ply in (first_ply..game.moves().len()).rev() {
        let root_position = root_of(&game.rewound(ply));
        let played = game.moves()[ply];
        let mover = game.movers()[ply];
        let worth = before(value, mover == seat);
        let is_open = root_position.position.stage() == Stage::Open;
        let mut other = match offered.get().into_iter().find(|offer| offer.ply == ply) {
            Some(offer) => offer
                .best
                .and_then(|(word, worth)| Some((parse_move(game.setup().shape, &word).ok()?, worth))),
            None => best_other(game, ply, NODES_FOR_EACH_MOVE, budget).await,
        };
        let is_flawed =
            |other: Option<(_, Evaluation)>| other.is_some_and(|(_, other)| worth.flaw_against(other).is_some());
        if is_flawed(other) && matches!(other, Some((_, Evaluation::Estimate(_)))) {
            other = best_other(game, ply, CAREFUL_NODES, budget).await;
        }
        let mut candidates = Vec::new();
        best_line.insert(0, played);
        for (known, worth) in [(best_line.clone(), worth)]
            .into_iter()
            .chain(other.map(|(first, worth)| (vec![first], worth)))
        {
            let line = if is_flawed(other) {
                line_after(&root_position, &known, worth, plies_shown(worth), budget).await
            } else {
                vec![known[0]]
            };
            let line = line.into_iter().map(|played| game.word(played)).collect();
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

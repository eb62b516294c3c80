//! Wins, threats and forks, by the rules' exact threat check.

use throughline_protocol::study::Hints;
use throughline_rules::threats::{after_passing, exposure, is_forked, standing_wins, winning_moves};
use throughline_rules::{Game, Move, Position};

use crate::task::Budget;

/// With no more replies than this, each is tried, which also finds the traps that make no threat.
const FEW_REPLIES: usize = 81;

fn is_trapped(position: &Position) -> bool {
    let replies = position.legal_moves();
    match replies.len() {
        0 => false,
        1..=FEW_REPLIES => replies.into_iter().all(|reply| exposure(position, reply) > 0),
        _ => is_forked(position),
    }
}

pub(super) async fn hints(game: &Game, budget: &Budget) -> Option<Hints> {
    let position = game.position();
    let words = |moves: Vec<Move>| moves.into_iter().map(|played| game.word(played)).collect();
    let mut hints = Hints {
        wins: words(winning_moves(position).collect()),
        ..Hints::default()
    };
    if !hints.wins.is_empty() {
        return Some(hints);
    }
    hints.threats = words(standing_wins(position));
    for played in position.legal_moves() {
        let next = position.after(played);
        budget.allowance().await?;
        budget.spend(next.board().empty_count().into());
        if exposure(position, played) > 0 {
            hints
                .dangers
                .extend(hints.threats.is_empty().then(|| game.word(played)));
        } else if next.to_move() != position.to_move() && is_trapped(&next) {
            hints.forks.push(game.word(played));
        }
    }
    if let Some(passed) = after_passing(position).filter(|_| hints.threats.is_empty() && hints.forks.is_empty()) {
        for played in passed.legal_moves() {
            let next = passed.after(played);
            budget.allowance().await?;
            budget.spend(next.board().empty_count().into());
            hints
                .traps
                .extend((is_forked(&next) && exposure(&passed, played) == 0).then(|| game.word(played)));
        }
    }
    Some(hints)
}

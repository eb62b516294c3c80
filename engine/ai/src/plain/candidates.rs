//! Which moves a plain search considers at all. This is where the lowest levels get their eye for a win in one.

use throughline_rules::threats::{exposure, winning_moves};
use throughline_rules::{Move, Position, Rng, Stage};

use super::survey::Surveyor;

const WIDTH: usize = 24;

/// Never empty in an unfinished game. The most promising come first.
pub(crate) fn candidates(position: &Position, rng: &mut Rng) -> Vec<Move> {
    let mut wins: Vec<Move> = winning_moves(position).collect();
    let ends_game = |played: &Move| position.after(*played).outcome().is_some();
    if wins.iter().any(ends_game) {
        wins.retain(ends_game);
    }
    if let Some(&win) = rng.pick(&wins) {
        return vec![win];
    }
    let mut legal = position.legal_moves();
    rng.shuffle(&mut legal);
    let mut promising = Vec::new();
    if matches!(
        position.stage(),
        Stage::BeforeSwap | Stage::Proposing(_) | Stage::Adding(_)
    ) {
        // The other seat picks a side next, so the strongest-looking stones are the wrong ones to offer.
        promising.extend(legal.iter().take(WIDTH));
    } else {
        let mut surveyor = Surveyor::new(position);
        surveyor.survey(position);
        surveyor.best_moves(position, WIDTH, &mut promising);
    }
    match least_exposed(position, promising) {
        (0, safe) => safe,
        _ => least_exposed(position, legal).1.into_iter().take(WIDTH).collect(),
    }
}

fn least_exposed(position: &Position, moves: Vec<Move>) -> (u32, Vec<Move>) {
    let exposures: Vec<u32> = moves.iter().map(|&played| exposure(position, played)).collect();
    let least = exposures.iter().copied().min().unwrap_or(u32::MAX);
    (
        least,
        moves
            .into_iter()
            .zip(exposures)
            .filter(|&(_, own)| own == least)
            .map(|(played, _)| played)
            .collect(),
    )
}

//! The play that follows a move, found by a short search of each position in turn.

use throughline_protocol::study::Evaluation;
use throughline_rules::{Move, Seat};

use super::rating::{may_be_solved, rate, settle};
use crate::root_position::RootPosition;
use crate::task::Budget;

const LINE_NODES: u64 = 8_000;
/// For a winner's move in a proof: each is tried if the one before has not found the win.
const PROVING_NODES: [u64; 3] = [32_000, 300_000, 2_000_000];
/// The same, with falling marks.
const SOLVING_NODES: u64 = 150_000_000;
/// Longer than any proof that a search finds.
pub(super) const MOST_PROVED_PLIES: usize = 150;

/// A move and the best play after it. `known` begins with that move. Where a short search no longer follows a proof, the
/// line goes on as `known` does, or stops.
pub(super) async fn line_after(
    root_position: &RootPosition,
    known: &[Move],
    worth: Evaluation,
    most_plies: usize,
    budget: &Budget,
) -> Vec<Move> {
    let is_decisive = matches!(worth, Evaluation::Win(_) | Evaluation::Loss(_));
    let mut line = vec![known[0]];
    let mut root_position = root_position.after(known[0]);
    while line.len() < most_plies {
        let nodes = if is_decisive { 4 * LINE_NODES } else { LINE_NODES };
        let next = match rate(&root_position, &root_position.position.legal_moves(), nodes, budget).await {
            Some((_, Evaluation::Estimate(_) | Evaluation::Draw)) if is_decisive => {
                known.strip_prefix(&line[..]).and_then(|rest| rest.first().copied())
            }
            found => found.map(|(next, _)| root_position.last_stand(next)),
        };
        let Some(next) = next else { break };
        line.push(next);
        root_position = root_position.after(next);
    }
    line
}

/// A line that begins with the first of `known`, and ends with the win of `winner`. `known` is a start of the proof.
pub(super) async fn to_the_win(
    root_position: &RootPosition,
    known: &[Move],
    winner: Seat,
    budget: &Budget,
) -> Option<Vec<Move>> {
    // The best defence is the one worth showing, but it may lead where only the game itself showed the way.
    match play_out(root_position, known, 1, winner, budget).await {
        None if known.len() > 1 => play_out(root_position, known, known.len(), winner, budget).await,
        line => line,
    }
}

/// The first `kept` of the known moves are played without a search.
async fn play_out(
    root_position: &RootPosition,
    known: &[Move],
    kept: usize,
    winner: Seat,
    budget: &Budget,
) -> Option<Vec<Move>> {
    let mut line = known[..kept].to_vec();
    let mut here = line
        .iter()
        .fold(root_position.clone(), |before, &played| before.after(played));
    while let Some(seat) = here.position.to_move().filter(|_| line.len() < MOST_PROVED_PLIES) {
        let onward = known.strip_prefix(&line[..]).and_then(|rest| rest.first().copied());
        let next = match rate(&here, &here.position.legal_moves(), PROVING_NODES[0], budget).await? {
            (next, Evaluation::Win(_)) if seat == winner => next,
            (next, Evaluation::Loss(_)) if seat != winner => here.last_stand(next),
            _ if let Some(next) = onward => next,
            _ if seat == winner => hard_win(&here, budget).await?,
            (next, _) => next,
        };
        line.push(next);
        here = here.after(next);
    }
    (here.position.outcome()?.winner == Some(winner)).then_some(line)
}

async fn hard_win(root_position: &RootPosition, budget: &Budget) -> Option<Move> {
    let moves = root_position.position.legal_moves();
    let winning = |(played, worth)| matches!(worth, Evaluation::Win(_)).then_some(played);
    if may_be_solved(root_position) {
        return winning(settle(root_position, &moves, &budget.at_most(SOLVING_NODES)).await?);
    }
    for &nodes in &PROVING_NODES[1..] {
        if let Some(played) = winning(rate(root_position, &moves, nodes, budget).await?) {
            return Some(played);
        }
    }
    None
}

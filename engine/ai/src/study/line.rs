//! The play that follows a move, found by a short search of each position in turn.

use throughline_protocol::study::Evaluation;
use throughline_rules::Move;

use super::rating::rate;
use crate::root_position::RootPosition;
use crate::task::Budget;

const LINE_NODES: u64 = 8_000;
/// A proved line is followed to its end, within reason. An estimate's would be guesswork after a few moves.
const MOST_PROVED_PLIES: usize = 15;
const MOST_ESTIMATED_PLIES: usize = 3;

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

/// How much of a line the app shows.
pub(super) fn plies_shown(worth: Evaluation) -> usize {
    match worth {
        Evaluation::Win(_) | Evaluation::Loss(_) => MOST_PROVED_PLIES,
        Evaluation::Draw | Evaluation::Estimate(_) => MOST_ESTIMATED_PLIES,
    }
}

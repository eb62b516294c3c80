//! The best of some of a position's moves, and what it is worth.

use throughline_protocol::study::Evaluation;
use throughline_rules::notation::move_word;
use throughline_rules::{Move, Rng, Stage};

use crate::Level;
use crate::falling::{self, perfect};
use crate::root_position::RootPosition;
use crate::score::{DECISIVE, PER_LOGIT, Score, earlier, loss_in, plies_to_end, win_in};
use crate::small::vanish;
use crate::task::Budget;
use crate::think::Thinker;
use crate::tree::Choice;

const THREAT_SEARCH_SHARE: u64 = 6;
/// Near the end of a game, this share of the nodes is kept for a search to the end.
const ENDING_SHARE: u64 = 3;
const LINE_NODES: u64 = 8_000;
/// A proved line is followed to its end, within reason. An estimate's would be guesswork after a few moves.
const MOST_PROVED_PLIES: usize = 15;
const MOST_ESTIMATED_PLIES: usize = 3;
/// The solver's nodes are this many times quicker than Gomoku's.
const SOLVER_SPEED: u64 = 6;

/// An estimate never reads as certain.
fn worth_of(score: Score, is_exact: bool) -> Evaluation {
    match plies_to_end(score) {
        Some(plies) if score > 0 => Evaluation::Win(plies),
        Some(plies) => Evaluation::Loss(plies),
        None if is_exact => Evaluation::Draw,
        None => Evaluation::Estimate(
            (100.0 / (1.0 + (-score as f32 / PER_LOGIT as f32).exp()))
                .round()
                .clamp(1.0, 99.0) as u8,
        ),
    }
}

/// `None` if there are no moves. A small game is searched to its end, whatever `nodes` is.
pub(super) async fn rate(
    root_position: &RootPosition,
    moves: &[Move],
    nodes: u64,
    budget: &Budget,
) -> Option<(Move, Evaluation)> {
    let position = &root_position.position;
    let nodes = nodes / root_position.node_cost();
    moves.first()?;
    // So that even a study of positions that need no search can be paused.
    budget.allowance().await?;
    budget.spend(1);
    let mut thinker = Thinker {
        level: Level {
            margin: -1,
            ..Level::numbered(6)?
        },
        rng: Rng::new(0),
        needs_score: true,
    };
    if position.stage() != Stage::Open {
        // The families know nothing of openings, so here nothing counts as proved, and only the bot's choice is rated.
        let mut last = None;
        thinker.level.margin = 0;
        thinker
            .think(root_position, &budget.at_most(nodes), &mut |choice| {
                last = Some(choice.clone())
            })
            .await;
        let choice = last.filter(|choice| moves.contains(&choice.moves[0]))?;
        return Some((
            choice.moves[0],
            Evaluation::Estimate(worth_of(choice.score, false).percent().clamp(1, 99)),
        ));
    }
    let mut exact = position.vanish().map(|rules| vanish::best(position, rules, moves));
    if falling::fits(position) && perfect::is_within_reach(position) {
        exact = solve_each(root_position, moves, &budget.at_most(nodes * SOLVER_SPEED / 2)).await;
    }
    if let Some(choice) = exact {
        return Some((choice.moves[0], worth_of(choice.score, true)));
    }
    let mut tree = root_position.tree(moves, if root_position.is_small() { u64::MAX } else { nodes });
    let mut is_exact = root_position.is_small();
    if is_exact {
        tree.exhaust(-1, budget, &mut |_| {}).await?;
    } else {
        let searching = budget.at_most(nodes.min(super::ROUND_NODES[2]));
        // A missed win matters more here than in play, so threats are searched first.
        tree.search_threats(&searching.at_most(searching.left() / THREAT_SEARCH_SHARE))
            .await;
        let kept = if root_position.may_reach_the_end() {
            searching.left() / ENDING_SHARE
        } else {
            0
        };
        thinker
            .deepen(
                root_position,
                &mut tree,
                &searching.at_most(searching.left() - kept),
                &mut |_| {},
            )
            .await;
        let estimate = tree.choice.clone();
        is_exact = root_position.may_reach_the_end()
            && estimate.score.abs() < DECISIVE
            && tree.exhaust(-1, &searching, &mut |_| {}).await.is_some();
        if !is_exact {
            tree.choice = estimate;
        }
    }
    Some((tree.choice.moves[0], worth_of(tree.choice.score, is_exact)))
}

/// The best of these moves with falling marks, if each can be solved or one is proved to win.
async fn solve_each(root_position: &RootPosition, moves: &[Move], budget: &Budget) -> Option<Choice> {
    let mut best: Option<Choice> = None;
    for &played in moves {
        let next = root_position.position.after(played);
        let reply = match (next.outcome(), perfect::from_book(&next)) {
            (Some(outcome), _) => Some(outcome.winner.map_or(0, |_| loss_in(0))),
            (None, Some((choice, _))) => Some(choice.score),
            (None, None) => perfect::solve(&next, budget).await.map(|choice| choice.score),
        };
        let Some(score) = reply.map(|score| earlier(-score, 1)) else {
            return best.filter(|best| best.score >= DECISIVE);
        };
        best = best
            .filter(|best| best.score >= score)
            .or(Some(Choice::only(played, score)));
        if score == win_in(1) {
            break;
        }
    }
    best
}

/// A move and the best play after it. `known` begins with that move. Where a short search no longer follows a proof, the
/// line goes on as `known` does, or stops.
pub(super) async fn line_after(
    root_position: &RootPosition,
    known: &[Move],
    worth: Evaluation,
    budget: &Budget,
) -> Vec<String> {
    let shape = root_position.position.board().shape();
    let is_decisive = matches!(worth, Evaluation::Win(_) | Evaluation::Loss(_));
    let mut line = vec![known[0]];
    let mut root_position = root_position.after(known[0]);
    while line.len()
        < if is_decisive {
            MOST_PROVED_PLIES
        } else {
            MOST_ESTIMATED_PLIES
        }
    {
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
    line.into_iter().map(|played| move_word(shape, played)).collect()
}

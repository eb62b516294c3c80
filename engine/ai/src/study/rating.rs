//! The best of some of a position's moves, and what it is worth.

use throughline_protocol::study::Evaluation;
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
/// The solver's nodes are this many times quicker than Gomoku's.
const SOLVER_SPEED: u64 = 6;

/// Where the solver may yet answer, further nodes are better spent on it.
const MOST_NODES_BESIDE_SOLVING: u64 = 1_000_000;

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

pub(super) struct Rating {
    /// The best move, and as much of the play after it as the search remembers.
    pub line: Vec<Move>,
    pub worth: Evaluation,
    /// In plies, or 0 where no search to a depth was needed.
    pub depth: u32,
}

impl Rating {
    fn of_one_move(choice: &Choice, worth: Evaluation) -> Rating {
        Rating {
            line: vec![choice.moves[0]],
            worth,
            depth: choice.depth as u32,
        }
    }
}

pub(super) async fn rate(
    root_position: &RootPosition,
    moves: &[Move],
    nodes: u64,
    budget: &Budget,
) -> Option<(Move, Evaluation)> {
    let rating = rate_fully(root_position, moves, nodes, budget).await?;
    Some((rating.line[0], rating.worth))
}

/// `None` if there are no moves. A small game is searched to its end, whatever `nodes` is.
pub(super) async fn rate_fully(
    root_position: &RootPosition,
    moves: &[Move],
    nodes: u64,
    budget: &Budget,
) -> Option<Rating> {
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
        thinker.level.margin = 0;
        return rate_in_opening(&mut thinker, root_position, moves, &budget.at_most(nodes)).await;
    }
    let mut exact = position.vanish().map(|rules| vanish::best(position, rules, moves));
    let may_be_solved = may_be_solved(root_position);
    if may_be_solved {
        exact = solve_each(root_position, moves, &budget.at_most(nodes * SOLVER_SPEED / 2)).await;
    }
    if let Some(choice) = exact {
        return Some(Rating::of_one_move(&choice, worth_of(choice.score, true)));
    }
    let mut tree = root_position.tree(moves, if root_position.is_small() { u64::MAX } else { nodes });
    let mut is_exact = root_position.is_small();
    if is_exact {
        tree.exhaust(-1, budget, &mut |_| {}).await?;
    } else {
        let searching = budget.at_most(if may_be_solved {
            nodes.min(MOST_NODES_BESIDE_SOLVING)
        } else {
            nodes
        });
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
    Some(Rating {
        line: tree.line(),
        worth: worth_of(tree.choice.score, is_exact),
        depth: tree.depth() as u32,
    })
}

pub(super) fn may_be_solved(root_position: &RootPosition) -> bool {
    let position = &root_position.position;
    position.stage() == Stage::Open && falling::fits(position) && perfect::is_within_reach(position)
}

/// With falling marks, the best of these moves and its proved result. A win or a loss may come sooner than it says.
pub(super) async fn settle(
    root_position: &RootPosition,
    moves: &[Move],
    budget: &Budget,
) -> Option<(Move, Evaluation)> {
    let position = Some(&root_position.position).filter(|_| may_be_solved(root_position))?;
    let choice = perfect::best_result(position, moves, root_position.shared.as_ref(), budget).await?;
    Some((choice.moves[0], worth_of(choice.score, true)))
}

/// The best of these moves with falling marks, if each can be solved or one is proved to win.
async fn solve_each(root_position: &RootPosition, moves: &[Move], budget: &Budget) -> Option<Choice> {
    let mut best: Option<Choice> = None;
    for &played in moves {
        let next = root_position.position.after(played);
        let reply = match (next.outcome(), perfect::from_book(&next)) {
            (Some(outcome), _) => Some(outcome.winner.map_or(0, |_| loss_in(0))),
            (None, Some((choice, _))) => Some(choice.score),
            (None, None) => perfect::solve(&next, root_position.shared.as_ref(), budget)
                .await
                .map(|choice| choice.score),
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

/// The families know nothing of openings, so nothing here counts as proved. The move rated is the bot's choice or, if that
/// is not among `moves`, the first of them, by what the bot would make of the position after it.
async fn rate_in_opening(
    thinker: &mut Thinker,
    root_position: &RootPosition,
    moves: &[Move],
    budget: &Budget,
) -> Option<Rating> {
    let mut think = async |root_position: &RootPosition, budget: &Budget| {
        let mut last = None;
        root_position.position.to_move()?;
        thinker
            .think(root_position, budget, &mut |choice| last = Some(choice.clone()))
            .await;
        last
    };
    let mut choice = think(root_position, &budget.at_most(budget.left() / 2)).await?;
    if !moves.contains(&choice.moves[0]) {
        let next = root_position.after(moves[0]);
        choice = think(&next, budget).await?;
        choice.moves = vec![moves[0]];
        if next.position.to_move() != root_position.position.to_move() {
            choice.score = -choice.score;
        }
    }
    let percent = worth_of(choice.score, false).percent().clamp(1, 99);
    Some(Rating::of_one_move(&choice, Evaluation::Estimate(percent)))
}

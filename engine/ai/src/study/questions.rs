//! What the analysis board's engine panel can ask of one position.

use throughline_protocol::study::{Candidate, Evaluation, StudyUpdate};
use throughline_rules::threats::after_passing;
use throughline_rules::{Game, Move, Position};

use super::analysis::{FIRST_ROUND_NODES, deepen};
use super::line::to_the_win;
use super::rating::{may_be_solved, rate, rate_fully, settle};
use super::{Line, Lines, Tell, candidate, root_of};
use crate::SharedTable;
use crate::falling::perfect;
use crate::opening::book;
use crate::root_position::RootPosition;
use crate::task::Budget;

/// A few seconds' worth, after which an analysis rests unless it is endless.
const USUAL_NODES: u64 = 3_000_000;
/// With falling marks, whose nodes are quicker and which may yet be solved.
const SOLVING_NODES: u64 = 150_000_000;
const FORCED_WIN_NODES: [u64; 3] = [100_000, 1_000_000, 8_000_000];
const THREAT_NODES: [u64; 1] = [400_000];
const BOOK_MOVE_NODES: u64 = 40_000;
const MOST_BOOK_MOVES: usize = 10;

fn with_table(game: &Game) -> RootPosition {
    RootPosition {
        shared: Some(SharedTable::new(u64::MAX, 1)),
        ..root_of(game)
    }
}

pub(super) async fn analyse(
    game: &Game,
    wanted: usize,
    is_endless: bool,
    budget: &Budget,
    tell: Tell<'_>,
) -> Option<()> {
    game.to_move()?;
    let root_position = with_table(game);
    let nodes = match (is_endless, may_be_solved(&root_position)) {
        (true, _) => u64::MAX,
        (_, true) => SOLVING_NODES,
        _ => USUAL_NODES / root_position.node_cost().div_ceil(2),
    };
    let tell = |Lines { depth, lines }: &Lines| {
        let lines = lines
            .iter()
            .map(|Line { moves, worth, .. }| candidate(game, moves, *worth));
        tell(StudyUpdate::Lines {
            depth: *depth,
            lines: lines.collect(),
        });
    };
    deepen(&root_position, wanted, FIRST_ROUND_NODES, &budget.at_most(nodes), &tell).await
}

/// The best line, which goes to the end if it is a win. It searches only until something is proved.
async fn best_line(root_position: &RootPosition, rounds: &[u64], budget: &Budget) -> Option<(Vec<Move>, Evaluation)> {
    let mover = root_position.position.to_move()?;
    let moves = root_position.position.legal_moves();
    let mut best = None;
    for &nodes in rounds {
        let rating = rate_fully(root_position, &moves, nodes, budget).await?;
        best = Some((rating.line, rating.worth));
        if !matches!(rating.worth, Evaluation::Estimate(_)) {
            break;
        }
        if let Some((played, worth)) = settle(root_position, &moves, &budget.at_most(SOLVING_NODES / 3)).await {
            best = Some((vec![played], worth));
            break;
        }
    }
    match best? {
        (line, worth @ Evaluation::Win(_)) => Some((
            to_the_win(root_position, &line, mover, budget).await.unwrap_or(line),
            worth,
        )),
        best => Some(best),
    }
}

fn tell_line(game: &Game, best: Option<(Vec<Move>, Evaluation)>, tell: Tell<'_>) -> Option<()> {
    let lines = Vec::from_iter(best.map(|(moves, worth)| candidate(game, &moves, worth)));
    tell(StudyUpdate::Lines { depth: 0, lines });
    Some(())
}

pub(super) async fn forced_win(game: &Game, budget: &Budget, tell: Tell<'_>) -> Option<()> {
    tell_line(
        game,
        best_line(&with_table(game), &FORCED_WIN_NODES, budget).await,
        tell,
    )
}

pub(super) async fn threat(game: &Game, budget: &Budget, tell: Tell<'_>) -> Option<()> {
    let passed = RootPosition {
        position: after_passing(game.position())?,
        recent: [None; 2],
        ..with_table(game)
    };
    tell_line(game, best_line(&passed, &THREAT_NODES, budget).await, tell)
}

/// Connect Four's book has a move for a position, or the answer to a move.
fn is_in_solved_book(position: &Position, played: Move) -> bool {
    let is_chosen = perfect::from_book(position).is_some_and(|(choice, _)| choice.moves.contains(&played));
    is_chosen || perfect::from_book(&position.after(played)).is_some()
}

pub(super) async fn book_moves(game: &Game, budget: &Budget, tell: Tell<'_>) -> Option<()> {
    let (root_position, position) = (root_of(game), game.position());
    let mut lines: Vec<Candidate> = Vec::new();
    let mut moves = book::known_moves(position);
    if may_be_solved(&root_position) {
        moves.extend(
            game.legal_moves()
                .into_iter()
                .filter(|&played| is_in_solved_book(position, played)),
        );
    }
    for played in moves.into_iter().take(MOST_BOOK_MOVES) {
        let (_, mut worth) = rate(&root_position, &[played], BOOK_MOVE_NODES, budget).await?;
        if let Evaluation::Estimate(_) = worth {
            worth = settle(&root_position, &[played], &budget.at_most(BOOK_MOVE_NODES))
                .await
                .map_or(worth, |best| best.1);
        }
        lines.push(candidate(game, &[played], worth));
    }
    lines.sort_by_key(|line| -line.worth.rank());
    tell(StudyUpdate::Lines { depth: 0, lines });
    Some(())
}

//! Perfect play with falling marks, from the book and the solver.

use throughline_rules::{Move, Position};

use super::bits::{Stack, column_of, each};
use super::book::look_up;
use super::solver::Solver;
use super::table::{Bounds, Table, USUAL_BITS};
use crate::SharedTable;
use crate::score::{Score, loss_in, win_in};
use crate::task::Budget;
use crate::tree::{Choice, Report};

/// With more empty cells than Connect Four starts with, a bot's budget solves next to nothing.
const MOST_EMPTIES: i32 = 42;
/// For the quickest win and its equals. A move that took longer to prove might lead where the budget cannot follow.
const REFINING_NODES: u64 = 500_000;

fn choice(cells: u64, score: Score) -> Choice {
    Choice {
        moves: each(cells).map(|cell| Move::Drop(column_of(cell))).collect(),
        score,
        depth: 0,
    }
}

/// The solver's score as a search's.
fn as_score(stack: &Stack, solved: i32) -> Score {
    let empties = stack.empties();
    // The last mark is played with this many cells empty, or one fewer, whichever falls on the winner's turn.
    let plies = empties - 2 * solved.abs() + 1;
    match solved {
        0 => 0,
        1.. => win_in(plies + (plies + 1) % 2),
        _ => loss_in(plies + plies % 2),
    }
}

/// The weakest claim that the bounds support. They must tell a win, a draw and a loss apart.
fn least_claim(stack: &Stack, bounds: Bounds) -> Score {
    as_score(stack, if bounds.lower >= 0 { bounds.lower } else { bounds.upper })
}

/// The book's choice, and whether its score is exact.
pub(crate) fn from_book(position: &Position) -> Option<(Choice, bool)> {
    let (rack, stack) = super::read(position);
    let entry = look_up(&rack, &stack)?;
    Some((
        choice(entry.cells, least_claim(&stack, entry.bounds)),
        entry.bounds.lower == entry.bounds.upper,
    ))
}

pub(crate) fn is_within_reach(position: &Position) -> bool {
    i32::from(position.board().empty_count()) <= MOST_EMPTIES
}

/// Reports a move that keeps the position's value, and then all the best if that is cheap. `None` if it has reported
/// nothing. The mover must have a safe move, and no win at once.
pub(crate) async fn choose(
    position: &Position,
    shared: Option<&SharedTable>,
    budget: &Budget,
    report: Report<'_>,
) -> Option<()> {
    let (rack, stack) = super::read(position);
    let mut solver = Solver::new(rack, Table::new(USUAL_BITS, shared));
    let (mut bounds, cell) = solver.outcome(&stack, budget).await?;
    if cell != 0 {
        let is_symmetric = rack.key(&stack) == rack.mirrored(rack.key(&stack));
        let twin = if is_symmetric { rack.mirrored(cell) } else { 0 };
        report(&choice(cell | twin, least_claim(&stack, bounds)));
    }
    let refined = async {
        let budget = budget.at_most(REFINING_NODES);
        let score = solver.score(&stack, &mut bounds, &budget).await?;
        let mut cells = 0;
        for cell in solver.moves_in_order(&stack) {
            if solver.reaches(&stack, cell, score, &budget).await? {
                cells |= cell;
                report(&choice(cells, as_score(&stack, score)));
            }
        }
        Some(())
    };
    refined.await.or((cell != 0).then_some(()))
}

/// The exact score, and a move that reaches it.
pub(crate) async fn solve(position: &Position, shared: Option<&SharedTable>, budget: &Budget) -> Option<Choice> {
    let (rack, stack) = super::read(position);
    if stack.winning_moves() != 0 {
        return Some(choice(stack.winning_moves(), win_in(1)));
    } else if stack.safe_moves() == 0 {
        let blocks = stack.playable() & stack.other_wins;
        return Some(choice(if blocks == 0 { stack.playable() } else { blocks }, loss_in(2)));
    }
    let mut solver = Solver::new(rack, Table::new(USUAL_BITS, shared));
    let mut bounds = Bounds::OPEN;
    let score = solver.score(&stack, &mut bounds, budget).await?;
    Some(choice(
        solver.first_reaching(&stack, score, budget).await?,
        as_score(&stack, score),
    ))
}

/// The best of these moves by result alone, which is far quicker than by score. The book spares what it can.
pub(crate) async fn best_result(
    position: &Position,
    moves: &[Move],
    shared: Option<&SharedTable>,
    budget: &Budget,
) -> Option<Choice> {
    let (rack, stack) = super::read(position);
    let among = |cells: u64| each(cells).filter(|&cell| moves.contains(&Move::Drop(column_of(cell))));
    if let Some(cell) = among(stack.winning_moves()).next() {
        return Some(choice(cell, win_in(1)));
    }
    let entry = look_up(&rack, &stack);
    if let Some((entry, cell)) = entry.and_then(|entry| Some((entry, among(entry.cells).next()?))) {
        return Some(choice(cell, least_claim(&stack, entry.bounds)));
    }
    let most = entry.map_or(1, |entry| entry.bounds.upper.min(1));
    let mut solver = Solver::new(rack, Table::new(USUAL_BITS, shared));
    let mut cells = solver.moves_in_order(&stack);
    cells.retain(|&cell| among(cell).next().is_some());
    let unsafe_cell = among(stack.playable()).next()?;
    let mut best = cells.first().map_or(choice(unsafe_cell, loss_in(2)), |&cell| {
        choice(cell, as_score(&stack, -1))
    });
    for target in 0..=most {
        // A move that does not draw cannot win either, so it is not asked again.
        loop {
            let Some(&cell) = cells.first() else { return Some(best) };
            let reaches = match look_up(&rack, &rack.after(&stack, cell)) {
                Some(reply) => -reply.bounds.upper >= target,
                None => solver.reaches(&stack, cell, target, budget).await?,
            };
            if reaches {
                best = choice(cell, as_score(&stack, target));
                break;
            }
            cells.remove(0);
        }
    }
    Some(best)
}

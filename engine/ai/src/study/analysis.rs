//! The best few lines of a position, found again and again with more nodes. The rounds share a table, so each soon gets
//! back to where the last one stopped.

use throughline_protocol::study::Evaluation;
use throughline_rules::{Game, Move, Stage};

use super::line::{MOST_PROVED_PLIES, line_after};
use super::rating::rate_fully;
use super::root_of;
use crate::SharedTable;
use crate::root_position::RootPosition;
use crate::task::{Budget, Task};

/// For each line.
pub(super) const FIRST_ROUND_NODES: u64 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub moves: Vec<Move>,
    /// To the seat on turn.
    pub worth: Evaluation,
    /// To the end of the game, if the line is proved.
    pub plies: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines {
    /// The plies that the best line was searched to, or that its proof takes.
    pub depth: u32,
    /// The best first.
    pub lines: Vec<Line>,
}

impl Lines {
    /// As many lines as `unsearched` has, even if the first round was cut short. Those
    /// that are added are given the worth of the last that was rated, which is the most that they can have.
    fn filled_from(&self, unsearched: &Lines) -> Lines {
        let is_new = |line: &&Line| self.lines.iter().all(|rated| rated.moves[0] != line.moves[0]);
        let worth = match self.lines.last().map(|last| last.worth) {
            Some(loss @ Evaluation::Loss(_)) => loss,
            last => Evaluation::Estimate(last.map_or(50, |worth| worth.percent().min(99))),
        };
        let added = unsearched
            .lines
            .iter()
            .filter(is_new)
            .map(|line| Line { worth, ..line.clone() });
        Lines {
            depth: self.depth,
            lines: self
                .lines
                .iter()
                .cloned()
                .chain(added)
                .take(unsearched.lines.len())
                .collect(),
        }
    }
}

/// Several lines at once, deepening until all are proved or its caller stops.
///
/// ```
/// use throughline_ai::{Analysis, SharedTable};
/// use throughline_rules::Game;
///
/// let game: Game = "classic a1 a2 b1 b2".parse().unwrap();
/// let mut analysis = Analysis::new(&game, 2, u64::MAX, &SharedTable::new(10_000, 1)).unwrap();
/// while !analysis.advance(10_000) {}
/// let lines = analysis.lines().lines;
/// assert_eq!((game.word(lines[0].moves[0]), lines[0].plies), ("c1".to_owned(), Some(1)));
/// assert_eq!(game.word(lines[1].moves[0]), "c2");
/// ```
pub struct Analysis(Task<Lines>);

impl Analysis {
    /// `None` if the game is over.
    pub fn new(game: &Game, wanted: usize, nodes: u64, table: &SharedTable) -> Option<Analysis> {
        game.to_move()?;
        let root_position = RootPosition {
            shared: Some(table.clone()),
            ..root_of(game)
        };
        let unsearched = Lines {
            depth: 0,
            lines: Vec::from_iter(likeliest(&root_position).into_iter().take(wanted).map(|played| Line {
                moves: vec![played],
                worth: Evaluation::Estimate(50),
                plies: None,
            })),
        };
        Some(Analysis(Task::start(
            nodes,
            unsearched.clone(),
            |budget, findings| async move {
                let first = (nodes / wanted.max(1) as u64 / 2).clamp(2, FIRST_ROUND_NODES);
                let tell = |found: &Lines| findings.update(|kept| *kept = found.filled_from(&unsearched));
                deepen(&root_position, wanted, first, &budget, &tell).await
            },
        )))
    }

    /// Searches about `nodes` more nodes. Returns whether it has finished.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.0.advance(nodes)
    }

    pub fn lines(&self) -> Lines {
        self.0.findings()
    }
}

/// The legal moves, as a search would order them before it began.
fn likeliest(root_position: &RootPosition) -> Vec<Move> {
    let on_board = root_position.board_moves();
    let legal = root_position.position.legal_moves();
    if on_board.len() < legal.len() {
        return legal;
    }
    let mut moves = Vec::from_iter(root_position.tree(&on_board, 0).moves());
    moves.extend(Vec::from_iter(
        legal.into_iter().filter(|played| !moves.contains(played)),
    ));
    moves
}

/// Each round has half as many nodes again as the last. It tells of each whole round, and of each line in the first.
pub(super) async fn deepen(
    root_position: &RootPosition,
    wanted: usize,
    first_round_nodes: u64,
    budget: &Budget,
    tell: &(dyn Fn(&Lines) + Send + Sync),
) -> Option<()> {
    // In an opening, the moves are rated in the order given.
    let legal = match root_position.position.stage() {
        Stage::Open => root_position.position.legal_moves(),
        _ => likeliest(root_position),
    };
    let rates_all = wanted >= legal.len();
    let mut proved: Vec<(Line, u32)> = Vec::new();
    let rounds = std::iter::successors(Some(first_round_nodes), |nodes| nodes.checked_add(nodes / 2));
    for (round, nodes) in rounds.enumerate() {
        let mut rated = Vec::new();
        let mut rest = legal.clone();
        while rated.len() < wanted.min(legal.len()) {
            // A proved move that is no win may yet be overtaken, so it stays in the running.
            let is_kept =
                |line: &Line| rest.contains(&line.moves[0]) && (rates_all || matches!(line.worth, Evaluation::Win(_)));
            let next = match proved.iter().find(|(line, _)| is_kept(line)) {
                Some(kept) => Some(kept.clone()),
                None => best_line(root_position, if rates_all { &rest[..1] } else { &rest }, nodes, budget).await,
            };
            // The budget may have cut that search short.
            budget.allowance().await?;
            let Some(next) = next else { break };
            rest.retain(|&played| played != next.0.moves[0]);
            rated.push(next);
            rated.sort_by_key(|(line, _)| -line.worth.rank());
            if round == 0 {
                tell(&summed_up(&rated));
            }
        }
        if round > 0 && !rated.is_empty() {
            tell(&summed_up(&rated));
        }
        let count = rated.len();
        rated.retain(|(line, _)| !matches!(line.worth, Evaluation::Estimate(_)));
        proved = rated;
        if proved.len() == count && count > 0 {
            break;
        }
    }
    Some(())
}

fn summed_up(rated: &[(Line, u32)]) -> Lines {
    Lines {
        depth: rated[0].0.plies.unwrap_or(rated[0].1),
        lines: rated.iter().map(|(line, _)| line.clone()).collect(),
    }
}

/// And its depth.
async fn best_line(root_position: &RootPosition, among: &[Move], nodes: u64, budget: &Budget) -> Option<(Line, u32)> {
    let rating = rate_fully(root_position, among, nodes, budget).await?;
    let moves = match rating.worth {
        Evaluation::Estimate(_) => rating.line,
        worth => {
            let following = budget.at_most(budget.left() / 2);
            line_after(root_position, &rating.line, worth, MOST_PROVED_PLIES, &following).await
        }
    };
    let plies = match rating.worth {
        Evaluation::Win(plies) | Evaluation::Loss(plies) => Some(plies),
        Evaluation::Draw if root_position.draws_on_a_full_board() => {
            Some(root_position.position.board().empty_count().into())
        }
        Evaluation::Draw => {
            let end = moves.iter().fold(root_position.position.clone(), |position, &played| {
                position.after(played)
            });
            end.outcome().map(|_| moves.len() as u32)
        }
        Evaluation::Estimate(_) => None,
    };
    let worth = rating.worth;
    Some((Line { moves, worth, plies }, rating.depth))
}

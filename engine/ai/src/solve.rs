//! Proofs of a position's value. Nothing here guesses: a value is either proved or unknown.

use throughline_rules::{Family, Game, Move, Stage};

use crate::falling::{self, perfect};
use crate::root_position::RootPosition;
use crate::score::{DECISIVE, Score, earlier, loss_in, plies_to_end, win_in};
use crate::small::vanish;
use crate::task::{Budget, Findings, Plan, Task};
use crate::tree::Choice;
use crate::{Level, SharedTable};

/// For a game that may never be solved: some seconds.
const USUAL_NODES: u64 = 20_000_000;
/// With no more empty cells than this, falling marks are solved even on a board that the bitboards do not take.
const SURELY_SOLVED_CELLS: u16 = 32;
const FIRST_ROUND_NODES: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win,
    Draw,
    Loss,
}

/// For the seat on turn.
///
/// ```
/// use throughline_ai::{Solver, Value};
/// use throughline_rules::Game;
///
/// let game: Game = "classic a1 a2 b1 b2".parse().unwrap();
/// let mut solver = Solver::new(&game, Solver::usual_nodes(&game), true).unwrap();
/// while !solver.advance(10_000) {}
/// let verdict = solver.verdict();
/// assert_eq!((verdict.value, verdict.plies), (Some(Value::Win), Some(1)));
/// assert_eq!(game.word(verdict.best), "c1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub value: Option<Value>,
    /// To the end of the game: exact in a game that is solved outright, and otherwise the length of the proof.
    pub plies: Option<u32>,
    /// A move that keeps the value. While that is unknown, the best found so far.
    pub best: Move,
}

impl Verdict {
    fn proved(choice: &Choice) -> Verdict {
        let value = match choice.score {
            0 => Value::Draw,
            1.. => Value::Win,
            _ => Value::Loss,
        };
        Verdict {
            value: Some(value),
            plies: plies_to_end(choice.score),
            best: choice.moves[0],
        }
    }
}

/// Proves what a position is worth.
///
/// ```
/// use throughline_ai::{Solver, Value};
/// use throughline_rules::Game;
///
/// let game: Game = "classic".parse().unwrap();
/// let mut solver = Solver::new(&game, Solver::usual_nodes(&game), true).unwrap();
/// while !solver.advance(10_000) {}
/// assert_eq!(solver.verdict().value, Some(Value::Draw));
/// ```
pub struct Solver(Task<Verdict>);

impl Solver {
    /// `None` if the game is over.
    pub fn new(game: &Game, nodes: u64, uses_book: bool) -> Option<Solver> {
        Solver::sharing(game, nodes, uses_book, None)
    }

    /// The same, with a table that other threads' solvers have too.
    pub fn sharing(game: &Game, nodes: u64, uses_book: bool, shared: Option<SharedTable>) -> Option<Solver> {
        let root_position = RootPosition {
            shared,
            ..RootPosition::of(game)
        };
        let best = *game.legal_moves().first()?;
        Some(Solver(Task::start(
            nodes,
            Verdict {
                value: None,
                plies: None,
                best,
            },
            |budget, findings| async move {
                let prover = Prover {
                    uses_book,
                    findings: Some(findings.clone()),
                };
                let choice = prover.prove(&root_position, &budget).await?;
                findings.update(|verdict| *verdict = Verdict::proved(&choice));
                if choice.score == 0 {
                    let plies = Prover {
                        uses_book,
                        findings: None,
                    }
                    .plies_to_draw(root_position, choice.moves[0], &budget)
                    .await;
                    findings.update(|verdict| verdict.plies = plies);
                }
                Some(())
            },
        )))
    }

    /// A budget for a caller that names none. It has no end where the game is solved outright.
    pub fn usual_nodes(game: &Game) -> u64 {
        let position = game.position();
        let is_outright = RootPosition::new(position).is_small()
            || (falling::fits(position) && perfect::is_within_reach(position))
            || (position.family() == Family::Falling && position.board().empty_count() <= SURELY_SOLVED_CELLS);
        if is_outright {
            u64::MAX
        } else {
            USUAL_NODES / RootPosition::new(position).node_cost()
        }
    }

    /// Searches about `nodes` more nodes. Returns whether it has finished.
    pub fn advance(&mut self, nodes: u64) -> bool {
        self.0.advance(nodes)
    }

    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    pub fn verdict(&self) -> Verdict {
        self.0.findings()
    }
}

struct Prover {
    uses_book: bool,
    /// Where to keep what is known before the proof is whole. Only the root's prover has one.
    findings: Option<Findings<Verdict>>,
}

impl Prover {
    fn note(&self, change: impl FnOnce(&mut Verdict)) {
        if let Some(findings) = &self.findings {
            findings.update(change);
        }
    }

    /// The families know nothing of openings, so a move that is followed by more of one is proved by playing it.
    fn prove<'a>(&'a self, root_position: &'a RootPosition, budget: &'a Budget) -> Plan<'a, Option<Choice>> {
        Box::pin(async move {
            let mut best = None;
            let mut is_whole = true;
            let mut rest = root_position.position.legal_moves();
            if matches!(
                root_position.position.stage(),
                Stage::Open | Stage::MaySwap | Stage::ProDistant
            ) {
                rest.retain(|played| played.is_decision());
                best = self
                    .prove_on_board(root_position, &budget.at_most(budget.left() / (1 + rest.len() as u64)))
                    .await;
                is_whole = best.is_some();
            }
            for (index, &played) in rest.iter().enumerate() {
                let share = budget.at_most(budget.left() / (rest.len() - index) as u64);
                match self.score_of(root_position, played, &share).await {
                    Some(score) if best.as_ref().is_none_or(|best| score > best.score) => {
                        best = Some(Choice::only(played, score))
                    }
                    Some(_) => {}
                    None => is_whole = false,
                }
            }
            best.filter(|best| is_whole || best.score >= DECISIVE)
        })
    }

    async fn score_of(&self, root_position: &RootPosition, played: Move, budget: &Budget) -> Option<Score> {
        let next = root_position.after(played);
        let mover = root_position.position.to_move();
        if let Some(outcome) = next.position.outcome() {
            return Some(
                outcome
                    .winner
                    .map_or(0, |winner| if Some(winner) == mover { win_in(1) } else { loss_in(1) }),
            );
        }
        budget
            .allowance()
            .await
            .filter(|_| budget.left() >= FIRST_ROUND_NODES)?;
        budget.spend(1);
        let score = Prover {
            findings: None,
            ..*self
        }
        .prove(&next, budget)
        .await?
        .score;
        Some(earlier(
            if next.position.to_move() == mover {
                score
            } else {
                -score
            },
            1,
        ))
    }

    async fn prove_on_board(&self, root_position: &RootPosition, budget: &Budget) -> Option<Choice> {
        let position = &root_position.position;
        let moves = root_position.board_moves();
        if let Some(rules) = position.vanish() {
            return Some(vanish::best(position, rules, &moves));
        } else if falling::fits(position) {
            match perfect::from_book(position).filter(|_| self.uses_book) {
                Some((choice, true)) => return Some(choice),
                Some((choice, false)) if position.stage() == Stage::Open => {
                    self.note(|verdict| {
                        *verdict = Verdict {
                            plies: None,
                            ..Verdict::proved(&choice)
                        }
                    });
                }
                _ => {}
            }
            return perfect::solve(position, root_position.shared.as_ref(), budget).await;
        }
        let mut tree = root_position.tree(&moves, budget.left());
        let mut report = |choice: &Choice| self.note(|verdict| verdict.best = choice.moves[0]);
        report(&tree.choice);
        if root_position.is_small() {
            return tree.exhaust(-1, budget, &mut report).await.map(|()| tree.choice);
        }
        let level = Level {
            margin: -1,
            ..Level::numbered(6)?
        };
        let may_reach_the_end = root_position.may_reach_the_end();
        let mut nodes = FIRST_ROUND_NODES;
        while tree.choice.score.abs() < DECISIVE {
            budget.allowance().await?;
            tree.search_threats(&budget.at_most(2 * nodes)).await;
            let round = budget.at_most(nodes);
            while tree.choice.score.abs() < DECISIVE && tree.depth() < i32::from(level.horizon) && round.left() > 0 {
                tree.deepen(level, &round, &mut report).await;
            }
            let is_spent = tree.depth() == i32::from(level.horizon);
            let is_proved = tree.choice.score.abs() >= DECISIVE;
            if is_proved || may_reach_the_end && tree.exhaust(-1, &budget.at_most(nodes), &mut report).await.is_some() {
                break;
            } else if is_spent && !may_reach_the_end {
                return None;
            }
            nodes = (2 * nodes).min(USUAL_NODES << 16);
        }
        Some(tree.choice)
    }

    /// Where draws differ in length, that of the one which best play finds first.
    async fn plies_to_draw(&self, mut root_position: RootPosition, mut played: Move, budget: &Budget) -> Option<u32> {
        for plies in 1.. {
            root_position = root_position.after(played);
            let position = &root_position.position;
            if position.outcome().is_some() {
                return Some(plies);
            } else if root_position.draws_on_a_full_board() {
                return Some(plies + u32::from(position.board().empty_count()));
            }
            played = self.prove(&root_position, budget).await?.moves[0];
        }
        None
    }
}

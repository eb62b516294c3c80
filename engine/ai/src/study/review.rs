//! A game is reviewed from its end. Each move takes its worth from the position after it, and only the other moves are
//! searched, so a win that was played out is known to be forced far earlier than a search alone would see.

use throughline_protocol::study::{Alternative, Candidate, Evaluation, Finding, Grade, StudyUpdate};
use throughline_rules::notation::parse_move;
use throughline_rules::{Game, Move, Stage};

use super::line::{line_after, to_the_win};
use super::rating::{may_be_solved, rate, settle};
use super::{Offered, Tell, candidate, root_of};
use crate::SharedTable;
use crate::root_position::RootPosition;
use crate::task::Budget;

const NODES_FOR_EACH_MOVE: u64 = 70_000;
/// For the position at which an unfinished game stops, and for a second look at a move that seems wrong.
const CAREFUL_NODES: u64 = 250_000;
/// Before a move is blamed for losing a game that only an estimate says was open.
const BLAMING_NODES: u64 = 1_000_000;
/// With falling marks: for one position, and for all of a game's.
const SOLVING_NODES: u64 = 40_000_000;
const ALL_SOLVING_NODES: u64 = 120_000_000;
/// As many as Connect Four has.
const SOLVED_CELLS: u16 = 42;
/// An estimate's line would be guesswork after a few moves.
const ESTIMATED_PLIES: usize = 4;

/// The same result, a ply earlier and perhaps for the other seat.
fn before(worth: Evaluation, is_same_seat: bool) -> Evaluation {
    match (worth, is_same_seat) {
        (Evaluation::Win(plies), true) | (Evaluation::Loss(plies), false) => Evaluation::Win(plies + 1),
        (Evaluation::Win(plies) | Evaluation::Loss(plies), _) => Evaluation::Loss(plies + 1),
        (Evaluation::Estimate(percent), false) => Evaluation::Estimate(100 - percent),
        _ => worth,
    }
}

/// A draw is proved only if the other move is proved to be no better.
fn better(one: Evaluation, other: Evaluation) -> Evaluation {
    match (one, other) {
        (Evaluation::Draw, Evaluation::Estimate(percent)) | (Evaluation::Estimate(percent), Evaluation::Draw) => {
            Evaluation::Estimate(percent.max(50))
        }
        _ => std::cmp::max_by_key(one, other, |worth| worth.rank()),
    }
}

/// The best of the moves that were not played at a ply. An opening's offers and decisions are not compared.
async fn best_other(game: &Game, ply: usize, nodes: u64, budget: &Budget) -> Option<(Move, Evaluation)> {
    let root_position = root_of(&game.rewound(ply));
    let mut others = root_position.position.legal_moves();
    others.retain(|&other| other != game.moves()[ply] && root_position.position.stage() == Stage::Open);
    rate(&root_position, &others, nodes, budget).await
}

/// Those first searches of a review depend on nothing else, so other cores can do them.
pub(super) async fn alternatives(
    game: &Game,
    first_ply: usize,
    step: usize,
    budget: &Budget,
    tell: Tell<'_>,
) -> Option<()> {
    for ply in (first_ply..game.moves().len()).step_by(step.max(1)) {
        let best = best_other(game, ply, NODES_FOR_EACH_MOVE, budget).await;
        let best = best.map(|(other, worth)| (game.word(other), worth));
        tell(StudyUpdate::Alternative(Alternative { ply, best }));
    }
    Some(())
}

struct Reviewer<'a> {
    game: &'a Game,
    budget: &'a Budget,
    /// What the solver has learnt of the later positions, which is most of its work on the earlier ones.
    solved: SharedTable,
    solving_nodes_left: u64,
}

impl Reviewer<'_> {
    fn root_at(&self, ply: usize) -> RootPosition {
        let root_position = root_of(&self.game.rewound(ply));
        RootPosition {
            shared: may_be_solved(&root_position).then(|| self.solved.clone()),
            ..root_position
        }
    }

    async fn settle(&mut self, root_position: &RootPosition, moves: &[Move]) -> Option<(Move, Evaluation)> {
        let spent = self.budget.spent();
        // The book is read even when no nodes are left.
        let share = self.budget.at_most(self.solving_nodes_left.min(SOLVING_NODES));
        let best = settle(root_position, moves, &share).await;
        self.solving_nodes_left = self.solving_nodes_left.saturating_sub(self.budget.spent() - spent);
        best
    }

    /// The best of these moves, by the solver if it can say, and otherwise by a search of so many nodes.
    async fn look_again(
        &mut self,
        root_position: &RootPosition,
        moves: &[Move],
        nodes: u64,
    ) -> Option<(Move, Evaluation)> {
        match self.settle(root_position, moves).await {
            None => rate(root_position, moves, nodes, self.budget).await,
            solved => solved,
        }
    }

    /// Looks harder wherever a first look would blame the move, or would leave unproved what can be solved.
    async fn confirm(&mut self, ply: usize, worth: &mut Evaluation, other: &mut (Move, Evaluation)) -> Option<()> {
        let root_position = self.root_at(ply);
        let played = self.game.moves()[ply];
        let mut others = root_position.position.legal_moves();
        others.retain(|&own| own != played);
        let is_solvable = may_be_solved(&root_position) && !matches!(worth, Evaluation::Win(_));
        let is_last = ply + 1 == self.game.moves().len();
        if !worth.is_proved() && (is_solvable || is_last || matches!(other.1, Evaluation::Win(_))) {
            let (_, own) = self.look_again(&root_position, &[played], CAREFUL_NODES).await?;
            *worth = Some(own).filter(|&own| own.is_proved()).unwrap_or(*worth);
        }
        if !other.1.is_proved() && (is_solvable || worth.grade_against(other.1) >= Grade::Mistake) {
            *other = self.look_again(&root_position, &others, CAREFUL_NODES).await?;
        }
        if !other.1.is_proved() && !is_solvable && worth.is_proved() && worth.grade_against(other.1) == Grade::Blunder {
            *other = rate(&root_position, &others, BLAMING_NODES, self.budget).await?;
        }
        Some(())
    }

    /// With its line. A win or a loss that cannot be played out is only called likely.
    async fn explained(&self, ply: usize, known: &[Move], worth: Evaluation) -> Candidate {
        let root_position = self.root_at(ply);
        let mover = self.game.movers()[ply];
        let winner = match worth {
            Evaluation::Win(_) => Some(mover),
            Evaluation::Loss(_) => Some(mover.other()),
            Evaluation::Draw | Evaluation::Estimate(_) => None,
        };
        if let Some(winner) = winner
            && let Some(line) = to_the_win(&root_position, known, winner, self.budget).await
        {
            return candidate(self.game, &line, worth);
        }
        let worth = winner.map_or(worth, |_| Evaluation::Estimate(worth.percent().clamp(1, 99)));
        let line = line_after(&root_position, known, worth, ESTIMATED_PLIES, self.budget).await;
        candidate(self.game, &line, worth)
    }

    /// `line` is the move and the best play that is known after it.
    async fn finding(
        &self,
        ply: usize,
        line: &[Move],
        worth: Evaluation,
        other: Option<(Move, Evaluation)>,
    ) -> Finding {
        let root_position = self.root_at(ply);
        // Connect Four is a solved game, so an estimate is no ground for saying that it was still open.
        let is_solved_game =
            may_be_solved(&root_position) && root_position.position.board().shape().cell_count() <= SOLVED_CELLS;
        let may_have_been_lost = is_solved_game && other.is_some_and(|(_, other)| !other.is_proved());
        let mut finding = Finding {
            ply,
            played: candidate(self.game, &line[..1], worth),
            other: other.map(|(first, worth)| candidate(self.game, &[first], worth)),
            is_judged: root_position.position.stage() == Stage::Open,
        };
        finding.is_judged &= !(may_have_been_lost && finding.grade() >= Some(Grade::Mistake));
        if let Some((first, other_worth)) = other.filter(|_| finding.is_flaw()) {
            finding.played = self.explained(ply, line, worth).await;
            finding.other = Some(self.explained(ply, &[first], other_worth).await);
        }
        finding
    }
}

pub(super) async fn review(
    game: &Game,
    first_ply: usize,
    offered: &Offered,
    budget: &Budget,
    tell: Tell<'_>,
) -> Option<()> {
    let mut reviewer = Reviewer {
        game,
        budget,
        solved: SharedTable::new(u64::MAX, 1),
        solving_nodes_left: ALL_SOLVING_NODES,
    };
    let end = game.position();
    let mut seat = *game.movers().last()?;
    // The best play from the position after the move in hand, as far as the game followed it.
    let mut best_line = Vec::new();
    let mut value = match end.outcome().map(|outcome| outcome.winner) {
        Some(Some(winner)) if winner == seat => Evaluation::Win(0),
        Some(Some(_)) => Evaluation::Loss(0),
        Some(None) => Evaluation::Draw,
        None => {
            seat = end.to_move()?;
            let (root_position, moves) = (reviewer.root_at(usize::MAX), end.legal_moves());
            let mut best = rate(&root_position, &moves, CAREFUL_NODES, budget).await?;
            if !best.1.is_proved() {
                best = reviewer.settle(&root_position, &moves).await.unwrap_or(best);
            }
            best_line.push(best.0);
            best.1
        }
    };
    for ply in (first_ply..game.moves().len()).rev() {
        let mover = game.movers()[ply];
        let mut worth = before(value, mover == seat);
        let mut other = match offered.get().into_iter().find(|offer| offer.ply == ply) {
            Some(offer) => offer
                .best
                .and_then(|(word, worth)| Some((parse_move(game.setup().shape, &word).ok()?, worth))),
            None => best_other(game, ply, NODES_FOR_EACH_MOVE, budget).await,
        };
        if let Some(other) = &mut other {
            let backed_up = worth;
            reviewer.confirm(ply, &mut worth, other).await?;
            if worth != backed_up {
                best_line.clear();
            }
        }
        best_line.insert(0, game.moves()[ply]);
        tell(StudyUpdate::Finding(
            reviewer.finding(ply, &best_line, worth, other).await,
        ));
        value = match other {
            Some((_, other)) => better(worth, other),
            None if game.rewound(ply).position().stage() == Stage::Open => worth,
            None => Evaluation::Estimate(worth.percent().clamp(1, 99)),
        };
        if let Some((first, _)) = other.filter(|(_, other)| other.rank() > worth.rank()) {
            best_line = vec![first];
        }
        seat = mover;
    }
    Some(())
}

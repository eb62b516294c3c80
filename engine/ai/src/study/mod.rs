//! Review, best moves and hints. A [`Study`] advances as a search does, and gathers news on the way.

mod analysis;
mod hints;
mod line;
mod rating;
mod review;

use throughline_protocol::study::{Alternative, Candidate, StudyRequest, StudyUpdate};
use throughline_rules::Game;

use crate::root_position::RootPosition;
use crate::task::{Budget, Findings, Task};
use crate::{Model, SharedTable, falling};
pub use analysis::{Analysis, Line, Lines};
use rating::rate;

const BEST_FEW: usize = 3;
/// With no more moves than this, every one is rated.
const FEW_ENOUGH_FOR_ALL: usize = 9;
/// For each move, round by round.
const ROUND_NODES: [u64; 3] = [10_000, 100_000, 1_000_000];
/// Further rounds for falling marks, which may yet be solved.
const SOLVING_ROUND_NODES: [u64; 2] = [10_000_000, 200_000_000];
const SUGGESTION_NODES: u64 = 200_000;

/// A review, the best moves or hints.
///
/// ```
/// use throughline_ai::Study;
/// use throughline_protocol::study::{StudyRequest, StudyUpdate};
/// use throughline_rules::Game;
///
/// let game: Game = "classic a1 a2 b1 b2".parse().unwrap();
/// let mut study = Study::new(&game, StudyRequest::BestMoves);
/// let mut updates = Vec::new();
/// while updates.last() != Some(&StudyUpdate::Done) {
///     updates.extend(study.advance(10_000));
/// }
/// assert!(updates.iter().any(|update| matches!(update, StudyUpdate::BestMoves(_))));
/// ```
pub struct Study {
    task: Task<Vec<StudyUpdate>>,
    offered: Offered,
}

type Offered = Findings<Vec<Alternative>>;

impl Study {
    pub fn new(game: &Game, question: StudyRequest) -> Study {
        let game = game.clone();
        let offered = Findings::new(Vec::new());
        let own_offered = offered.clone();
        let task = Task::start(
            u64::MAX,
            Vec::new(),
            |budget, findings: Findings<Vec<StudyUpdate>>| async move {
                let tell = |news: StudyUpdate| findings.update(|all| all.push(news));
                match question {
                    StudyRequest::Review { first_ply } => {
                        review::review(&game, first_ply, &own_offered, &budget, &tell).await
                    }
                    StudyRequest::Alternatives { first_ply, step } => {
                        review::alternatives(&game, first_ply, step, &budget, &tell).await
                    }
                    StudyRequest::BestMoves => best_moves(&game, &budget, &tell).await,
                    StudyRequest::Hints => hint(&game, &budget, &tell).await,
                };
                tell(StudyUpdate::Done);
                Some(())
            },
        );
        Study { task, offered }
    }

    /// Spares a review one search, which a helper has done. The findings are the same.
    pub fn offer(&mut self, alternative: Alternative) {
        self.offered.update(|all| all.push(alternative));
    }

    /// Searches about `nodes` more nodes, and returns what it found meanwhile. [`StudyUpdate::Done`] comes last of all.
    pub fn advance(&mut self, nodes: u64) -> Vec<StudyUpdate> {
        self.task.advance(nodes);
        self.task.take_findings()
    }
}

type Tell<'a> = &'a (dyn Fn(StudyUpdate) + Send + Sync);

/// A study has the game's large network, if that is at hand.
fn root_of(game: &Game) -> RootPosition {
    RootPosition {
        uses_network: true,
        ..RootPosition::of(game)
    }
}

async fn hint(game: &Game, budget: &Budget, tell: Tell<'_>) -> Option<()> {
    tell(StudyUpdate::Hints(hints::hints(game, budget).await?));
    let (best, _) = rate(&root_of(game), &game.legal_moves(), SUGGESTION_NODES, budget).await?;
    tell(StudyUpdate::Suggestion(game.word(best)));
    Some(())
}

async fn best_moves(game: &Game, budget: &Budget, tell: Tell<'_>) -> Option<()> {
    let root_position = RootPosition {
        shared: Some(SharedTable::new(u64::MAX, 1)),
        ..root_of(game)
    };
    let legal = game.position().legal_moves();
    let is_solved = Model::of(&root_position.position).is_none() && root_position.is_small();
    let wanted = if legal.len() <= FEW_ENOUGH_FOR_ALL || (is_solved && legal.len() <= 2 * FEW_ENOUGH_FOR_ALL) {
        legal.len()
    } else {
        BEST_FEW
    };
    let may_be_solved =
        falling::fits(&root_position.position) && falling::perfect::is_within_reach(&root_position.position);
    let rounds = ROUND_NODES
        .into_iter()
        .chain(SOLVING_ROUND_NODES.into_iter().filter(|_| may_be_solved));
    let candidate = |Line { moves, worth, .. }: &Line| Candidate {
        worth: *worth,
        line: moves
            .iter()
            .take(line::plies_shown(*worth))
            .map(|&played| game.word(played))
            .collect(),
    };
    let tell = |lines: &Lines| tell(StudyUpdate::BestMoves(lines.lines.iter().map(candidate).collect()));
    game.to_move()?;
    analysis::deepen(&root_position, wanted, rounds, budget, &tell).await
}

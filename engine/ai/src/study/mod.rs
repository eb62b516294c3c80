//! Review, best moves and hints. A [`Study`] advances as a search does, and gathers news on the way.

mod analysis;
mod hints;
mod line;
mod questions;
mod rating;
mod review;

use throughline_protocol::study::{Alternative, Candidate, Evaluation, StudyRequest, StudyUpdate};
use throughline_rules::{Game, Move};

use crate::root_position::RootPosition;
use crate::task::{Budget, Findings, Task};
pub use analysis::{Analysis, Line, Lines};
use rating::rate;

const SUGGESTION_NODES: u64 = 200_000;

/// A review, the best moves or hints.
///
/// ```
/// use throughline_ai::Study;
/// use throughline_protocol::study::{StudyRequest, StudyUpdate};
/// use throughline_rules::Game;
///
/// let game: Game = "classic a1 a2 b1 b2".parse().unwrap();
/// let mut study = Study::new(&game, StudyRequest::Analyse { lines: 3, is_endless: false });
/// let mut updates = Vec::new();
/// while updates.last() != Some(&StudyUpdate::Done) {
///     updates.extend(study.advance(10_000));
/// }
/// assert!(updates.iter().any(|update| matches!(update, StudyUpdate::Lines { .. })));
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
                    StudyRequest::Analyse { lines, is_endless } => {
                        questions::analyse(&game, lines, is_endless, &budget, &tell).await
                    }
                    StudyRequest::ForcedWin => questions::forced_win(&game, &budget, &tell).await,
                    StudyRequest::Threat => questions::threat(&game, &budget, &tell).await,
                    StudyRequest::Book => questions::book_moves(&game, &budget, &tell).await,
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

    pub fn nodes(&self) -> u64 {
        self.task.nodes()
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

fn candidate(game: &Game, moves: &[Move], worth: Evaluation) -> Candidate {
    let line = moves.iter().map(|&played| game.word(played)).collect();
    Candidate { worth, line }
}

//! Review, best moves and hints. A [`Study`] advances as a search does, and gathers news on the way.

mod hints;
mod rating;
mod review;

use throughline_protocol::study::{Candidate, Evaluation, StudyRequest, StudyUpdate};
use throughline_rules::Game;

use crate::root_position::RootPosition;
use crate::task::{Budget, Findings, Task};
use crate::{Model, falling};
use rating::{line_after, rate};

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
pub struct Study(Task<Vec<StudyUpdate>>);

impl Study {
    pub fn new(game: &Game, question: StudyRequest) -> Study {
        let game = game.clone();
        Study(Task::start(
            u64::MAX,
            Vec::new(),
            |budget, findings: Findings<Vec<StudyUpdate>>| async move {
                let tell = |news: StudyUpdate| findings.update(|all| all.push(news));
                match question {
                    StudyRequest::Review { first_ply } => review::review(&game, first_ply, &budget, &tell).await,
                    StudyRequest::BestMoves => best_moves(&game, &budget, &tell).await,
                    StudyRequest::Hints => hint(&game, &budget, &tell).await,
                };
                tell(StudyUpdate::Done);
                Some(())
            },
        ))
    }

    /// Searches about `nodes` more nodes, and returns what it found meanwhile. [`StudyUpdate::Done`] comes last of all.
    pub fn advance(&mut self, nodes: u64) -> Vec<StudyUpdate> {
        self.0.advance(nodes);
        self.0.take_findings()
    }
}

type Tell<'a> = &'a (dyn Fn(StudyUpdate) + Send + Sync);

async fn hint(game: &Game, budget: &Budget, tell: Tell<'_>) -> Option<()> {
    tell(StudyUpdate::Hints(hints::hints(game, budget).await?));
    let (best, _) = rate(&RootPosition::of(game), &game.legal_moves(), SUGGESTION_NODES, budget).await?;
    tell(StudyUpdate::Suggestion(game.word(best)));
    Some(())
}

async fn best_moves(game: &Game, budget: &Budget, tell: Tell<'_>) -> Option<()> {
    let root_position = RootPosition::of(game);
    let legal = game.position().legal_moves();
    let is_solved = Model::of(&root_position.position).is_none() && root_position.is_small();
    let wanted = if legal.len() <= FEW_ENOUGH_FOR_ALL || (is_solved && legal.len() <= 2 * FEW_ENOUGH_FOR_ALL) {
        legal.len()
    } else {
        BEST_FEW
    };
    let may_be_solved =
        falling::fits(&root_position.position) && falling::perfect::is_within_reach(&root_position.position);
    let mut proved: Vec<(throughline_rules::Move, Candidate)> = Vec::new();
    for nodes in ROUND_NODES
        .into_iter()
        .chain(SOLVING_ROUND_NODES.into_iter().filter(|_| may_be_solved))
    {
        let mut rated = proved.clone();
        let mut rest = legal.clone();
        rest.retain(|played| rated.iter().all(|(known, _)| known != played));
        while rated.len() < wanted {
            let among = if wanted == legal.len() { &rest[..1] } else { &rest[..] };
            let Some((best, worth)) = rate(&root_position, among, nodes, budget).await else {
                break;
            };
            rest.retain(|&played| played != best);
            rated.push((
                best,
                Candidate {
                    worth,
                    line: line_after(&root_position, &[best], worth, budget).await,
                },
            ));
            rated.sort_by_key(|(_, candidate)| -candidate.worth.rank());
            // The first round is told move by move, so that there is soon something to see.
            if nodes == ROUND_NODES[0] || rated.len() == wanted {
                tell(StudyUpdate::BestMoves(
                    rated.iter().map(|(_, candidate)| candidate.clone()).collect(),
                ));
            }
        }
        let count = rated.len();
        proved = rated
            .into_iter()
            .filter(|(_, candidate)| !matches!(candidate.worth, Evaluation::Estimate(_)))
            .collect();
        if proved.len() == count {
            break;
        }
    }
    Some(())
}

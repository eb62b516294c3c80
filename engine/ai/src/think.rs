//! How a level weighs the moves on the board.

use throughline_rules::{Move, Rng};

use crate::falling::perfect;
use crate::plain::{Plain, candidates};
use crate::root_position::RootPosition;
use crate::score::DECISIVE;
use crate::small::vanish;
use crate::task::Budget;
use crate::tree::{Choice, Report, Tree};
use crate::{Level, Model};

/// What a search gets before a solver is tried, so that there is a sound answer if that runs out of time.
const FIRST_NODES: u64 = 30_000;
/// In a small game that is won, for finding the quickest wins.
const QUICKEST_WIN_NODES: u64 = 500_000;

pub(crate) struct Thinker {
    pub level: Level,
    pub rng: Rng,
    /// Whether the score is wanted even where there is only one move to play.
    pub needs_score: bool,
}

impl Thinker {
    /// Reports at once, and again whenever it knows better. There must be a move on the board.
    pub async fn weigh(&mut self, root_position: &RootPosition, budget: &Budget, report: Report<'_>) -> Option<()> {
        let position = &root_position.position;
        let mut moves = root_position.board_moves();
        self.rng.shuffle(&mut moves);
        if root_position.is_small() && self.level.solves_small_games() {
            return self.play_perfectly(root_position, &moves, budget, report).await;
        }
        let model = Model::of(position).filter(|_| self.level.follows_threats);
        let mut tree = match model {
            Some(_) => root_position.tree(&moves, budget.left()),
            None => self.plain_tree(root_position, moves, budget),
        };
        report(&tree.choice);
        if model == Some(Model::Falling) && self.level.solves_falling() && !tree.is_settled() {
            if let Some((choice, _)) = perfect::from_book(position) {
                report(&choice);
                return Some(());
            }
            if perfect::is_within_reach(position) {
                self.deepen(
                    root_position,
                    &mut tree,
                    &budget.at_most(FIRST_NODES.min(budget.left() / 4)),
                    report,
                )
                .await;
                let solving = budget.at_most(budget.left() / 8 * 7);
                if perfect::choose(position, root_position.shared.as_ref(), &solving, report)
                    .await
                    .is_some()
                {
                    return Some(());
                }
            }
        }
        self.deepen(root_position, &mut tree, budget, report).await
    }

    fn plain_tree(&mut self, root_position: &RootPosition, all: Vec<Move>, budget: &Budget) -> Tree {
        let mut moves = candidates(&root_position.position, &mut self.rng);
        moves.retain(|played| !played.is_decision());
        let moves = if moves.is_empty() { all } else { moves };
        Tree::new(
            Plain::new(&root_position.position, false),
            &moves,
            root_position.table(budget.left()),
            None,
        )
    }

    async fn play_perfectly(
        &self,
        root_position: &RootPosition,
        moves: &[Move],
        budget: &Budget,
        report: Report<'_>,
    ) -> Option<()> {
        if let Some(rules) = root_position.position.vanish() {
            report(&vanish::best(&root_position.position, rules, moves));
            return Some(());
        }
        let mut tree = root_position.tree(moves, budget.left());
        report(&tree.choice);
        if !tree.find_win(budget).await? {
            return tree.exhaust(0, budget, report).await;
        }
        report(&tree.choice);
        tree.exhaust(0, &budget.at_most(QUICKEST_WIN_NODES), report).await
    }

    pub async fn deepen(
        &self,
        root_position: &RootPosition,
        tree: &mut Tree,
        budget: &Budget,
        report: Report<'_>,
    ) -> Option<()> {
        let is_done = |tree: &Tree| {
            if self.needs_score {
                tree.choice.score.abs() >= DECISIVE
            } else {
                tree.is_settled()
            }
        };
        while tree.depth() < i32::from(self.level.horizon_in(root_position)) && !is_done(tree) {
            let before = budget.spent();
            tree.deepen(self.level, budget, report).await?;
            let share = tree.pruning().refinements.threat_search_share;
            let for_threats = budget.at_most((budget.spent() - before) / share as u64);
            if self.level.searches_threats() && tree.search_threats(&for_threats).await {
                report(&tree.choice);
            }
        }
        Some(())
    }

    /// What it makes of a position within a budget, with no reports on the way.
    pub async fn choice(&mut self, root_position: &RootPosition, budget: &Budget) -> Option<Choice> {
        let mut last = None;
        self.weigh(root_position, budget, &mut |choice| last = Some(choice.clone()))
            .await;
        last
    }
}

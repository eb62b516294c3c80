//! The top of the search: which of the root's moves are good enough, and whether one wins by force.

use throughline_rules::Move;

use super::machine::{ENDLESS, Machine, Query, SearchKind, Searcher};
use super::{Code, Margins, PLY, Pruning, SearchPosition, Status, Table};
use crate::Level;
use crate::score::{DECISIVE, INFINITE, MOST_ESTIMATE, Score, earlier, win_in};
use crate::task::Budget;

/// The first guess at how far the best score moves from one depth to the next.
const ASPIRATION: Score = 30;
/// How much further past the horizon than any other move a root move may be reduced, before it is skipped.
const ROOT_REACH: i32 = 2 * PLY;
/// The most threats, other than threats to win in one, in a win by threats.
const MAX_THREAT_DEPTH: i32 = 24;

/// The moves that are good enough, the best first, and the best one's score. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub moves: Vec<Move>,
    pub score: Score,
    /// The plies searched, or 0 if it does not come from a search to a depth.
    pub depth: i32,
}

impl Choice {
    pub fn only(played: Move, score: Score) -> Choice {
        Choice {
            moves: vec![played],
            score,
            depth: 0,
        }
    }
}

pub(crate) type Report<'a> = &'a mut (dyn FnMut(&Choice) + Send + Sync);

#[derive(Clone, Copy)]
struct Root {
    code: Code,
    /// How far below the best its policy score is.
    policy_gap: i32,
    /// Exact if the move is good enough, and otherwise an upper bound.
    score: Score,
}

pub(crate) struct Tree {
    searcher: Box<dyn Searcher>,
    roots: Vec<Root>,
    pub choice: Choice,
    /// In plies: the last depth that was finished, in a search and in a threat search.
    depth: i32,
    threat_depth: i32,
}

impl Tree {
    /// `legal` holds at least one move on the board. Equally promising moves keep their order. Before any search, the
    /// choice takes a win in one, and does not allow one that can be stopped.
    pub fn new(
        mut search_position: impl SearchPosition,
        legal: &[Move],
        table: Table,
        margins: Option<Margins>,
    ) -> Tree {
        let roots = first_look(&mut search_position, legal);
        let choice = Choice::only(roots[0].code.to_move(), roots[0].score);
        Tree {
            searcher: Box::new(Machine::new(search_position, table, margins)),
            roots,
            choice,
            depth: 0,
            threat_depth: 0,
        }
    }

    /// Whether there is nothing left to decide, though the score may still be wrong.
    pub fn is_settled(&self) -> bool {
        self.choice.score.abs() >= DECISIVE || self.roots.iter().filter(|root| root.score > -DECISIVE).count() == 1
    }

    /// The root's moves, the most promising first.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.roots.iter().map(|root| root.code.to_move())
    }

    pub fn pruning(&self) -> Pruning {
        *self.searcher.pruning()
    }

    /// The best move, and the play that the search expects after it.
    pub fn line(&mut self) -> Vec<Move> {
        let codes = Code::of(self.choice.moves[0]).map(|code| self.searcher.line_from(code));
        codes.into_iter().flatten().map(Code::to_move).collect()
    }

    pub fn depth(&self) -> i32 {
        self.depth
    }

    /// Searches one ply deeper than before.
    pub async fn deepen(&mut self, level: Level, budget: &Budget, report: Report<'_>) -> Option<()> {
        let search_kind = SearchKind::Selective(level.threats_seen());
        self.rate_all(search_kind, self.depth * PLY, level.margin, budget, report)
            .await?;
        self.depth += 1;
        Some(())
    }

    /// Searches to the end of the game, for all the best moves or, with a margin of −1, for one of them.
    pub async fn exhaust(&mut self, margin: Score, budget: &Budget, report: Report<'_>) -> Option<()> {
        self.rate_all(SearchKind::Exact, ENDLESS, margin, budget, report).await
    }

    /// Searches to the end of the game for any win, which is far cheaper than for the quickest. Returns whether there is one.
    pub async fn find_win(&mut self, budget: &Budget) -> Option<bool> {
        self.first_win(SearchKind::Exact, ENDLESS, budget).await
    }

    /// Looks for a win by threats (VCF and VCT), going on from where the last threat search stopped. Returns whether it found one.
    pub async fn search_threats(&mut self, budget: &Budget) -> bool {
        while self.choice.score.abs() < DECISIVE && self.threat_depth < MAX_THREAT_DEPTH {
            match self
                .first_win(SearchKind::Threats, self.threat_depth * PLY, budget)
                .await
            {
                Some(false) => self.threat_depth += 1,
                found => return found.is_some(),
            }
        }
        false
    }

    async fn first_win(&mut self, search_kind: SearchKind, depth: i32, budget: &Budget) -> Option<bool> {
        // Asked once, since it may read the whole board and spends no node.
        let needs_threat =
            search_kind == SearchKind::Threats && self.searcher.search_position().status() != Status::Forced;
        for index in 0..self.roots.len() {
            let Root { code, score, .. } = self.roots[index];
            let is_idle = needs_threat && self.searcher.search_position().threat_cost(code).is_none();
            if score <= -DECISIVE || is_idle {
                continue;
            }
            let score = self
                .ask(
                    search_kind,
                    code,
                    Query {
                        depth,
                        alpha: DECISIVE - 1,
                        beta: DECISIVE,
                    },
                    budget,
                )
                .await?;
            if score >= DECISIVE {
                self.roots[index].score = score;
                self.roots[..=index].rotate_right(1);
                self.choice = Choice::only(code.to_move(), score);
                return Some(true);
            }
        }
        Some(false)
    }

    async fn ask(&mut self, search_kind: SearchKind, code: Code, query: Query, budget: &Budget) -> Option<Score> {
        self.searcher.begin(search_kind, code, query);
        while let Some(allowed) = budget.allowance().await {
            let (used, score) = self.searcher.run(allowed, budget.left());
            budget.spend(used);
            if score.is_some() {
                return score;
            }
        }
        self.searcher.unwind();
        None
    }

    async fn rate_all(
        &mut self,
        search_kind: SearchKind,
        depth: i32,
        margin: Score,
        budget: &Budget,
        report: Report<'_>,
    ) -> Option<()> {
        let mut best = -INFINITE;
        let was_good = self.choice.moves.len();
        for index in 0..self.roots.len() {
            let root = self.roots[index];
            let bar = if best.abs() >= DECISIVE {
                best - margin.min(0)
            } else {
                best - margin
            };
            let score = if root.score <= -DECISIVE && search_kind != SearchKind::Exact {
                root.score
            } else if index == 0 {
                self.rate_first(search_kind, depth, budget).await?
            } else {
                self.rate_later(
                    search_kind,
                    index,
                    Query {
                        depth,
                        alpha: bar - 1,
                        beta: INFINITE,
                    },
                    budget,
                )
                .await?
            };
            self.roots[index].score = score;
            best = best.max(score);
            if index == 0 || score >= bar {
                // Only those that were good enough are sorted, so the rest keep the order of earlier depths.
                let place = self.roots[..index]
                    .iter()
                    .take_while(|other| other.score >= score)
                    .count();
                self.roots[place..=index].rotate_right(1);
            }
            // A move that is not yet rated at this depth stands only until all that were as good have been.
            let is_last = index + 1 == self.roots.len();
            let is_news = index + 1 == was_good || (index >= was_good && score >= bar);
            if is_last || (is_news && best > -DECISIVE) {
                self.choose(index + 1, margin);
                report(&self.choice);
            }
        }
        Some(())
    }

    fn choose(&mut self, rated: usize, margin: Score) {
        let best = self.roots[0].score;
        let bar = if best.abs() >= DECISIVE { best } else { best - margin };
        let rest = self.roots[1..rated]
            .iter()
            .take_while(|root| margin >= 0 && root.score >= bar);
        self.choice.moves.clear();
        self.choice.moves.extend(
            std::iter::once(&self.roots[0])
                .chain(rest)
                .map(|root| root.code.to_move()),
        );
        self.choice.score = best;
        self.choice.depth = self.depth + 1;
    }

    /// Widens a window around the last score until the new one falls inside.
    async fn rate_first(&mut self, search_kind: SearchKind, depth: i32, budget: &Budget) -> Option<Score> {
        let Root {
            code, score: mut guess, ..
        } = self.roots[0];
        let mut reach = if depth < 3 * PLY || depth == ENDLESS {
            2 * INFINITE
        } else {
            ASPIRATION
        };
        loop {
            let query = Query {
                depth,
                alpha: (guess - reach).max(-INFINITE),
                beta: (guess + reach).min(INFINITE),
            };
            guess = self.ask(search_kind, code, query, budget).await?;
            if query.alpha < guess && guess < query.beta {
                return Some(guess);
            }
            reach *= 2;
        }
    }

    /// Asks cheaply whether a move is good enough, and only then how good.
    async fn rate_later(
        &mut self,
        search_kind: SearchKind,
        index: usize,
        query: Query,
        budget: &Budget,
    ) -> Option<Score> {
        let Root { code, policy_gap, .. } = self.roots[index];
        let narrow = Query {
            beta: query.alpha + 1,
            ..query
        };
        let pruning = self.pruning();
        let cut = pruning.reduction(query.depth, index, policy_gap);
        let is_remote = cut > query.depth + pruning.refinements.reach + ROOT_REACH;
        if is_remote && search_kind != SearchKind::Exact && query.alpha > -MOST_ESTIMATE {
            return Some(-MOST_ESTIMATE);
        }
        let cut = cut.min(query.depth);
        let reduced = (search_kind != SearchKind::Exact && cut > 0).then_some(Query {
            depth: query.depth - cut,
            ..narrow
        });
        for trial in reduced.into_iter().chain((query.depth > 0).then_some(narrow)) {
            let score = self.ask(search_kind, code, trial, budget).await?;
            if score <= query.alpha {
                return Some(score);
            }
        }
        self.ask(search_kind, code, query, budget).await
    }
}

/// Orders the legal moves by what each shows at once, and then by policy score.
fn first_look(search_position: &mut dyn SearchPosition, legal: &[Move]) -> Vec<Root> {
    let mut listed = Vec::new();
    // A search position may rely on being asked its status first.
    search_position.status();
    search_position.list(Status::Quiet, &mut listed);
    let top = listed.iter().max().map_or(0, |best| best.policy());
    let bottom = listed.iter().min().map_or(0, |worst| worst.policy());
    let mut policies = vec![bottom; Code::COUNT];
    for candidate in listed.iter() {
        policies[candidate.code().index()] = candidate.policy();
    }
    let side = search_position.side();
    let mut roots = Vec::new();
    let mut codes = Vec::from_iter(legal.iter().filter_map(|&played| Code::of(played)));
    // An analysis can ask about nothing but moves that a bot would not consider.
    if codes.iter().any(|&code| search_position.admits(code)) {
        codes.retain(|&code| search_position.admits(code));
    }
    for code in codes {
        search_position.make(code);
        let score = match search_position.status() {
            Status::Known(score) => earlier(if search_position.side() == side { score } else { -score }, 1),
            _ => 0,
        };
        search_position.unmake(code);
        roots.push(Root {
            code,
            policy_gap: top - policies[code.index()],
            score,
        });
    }
    roots.sort_by_key(|root| (-root.score, root.policy_gap));
    debug_assert!(roots[0].score <= win_in(1));
    roots
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use throughline_rules::Game;

    use super::*;
    use crate::plain::Plain;
    use crate::task::finish;
    use crate::tree::Candidate;

    /// Counts how often the whole board is read, which is where a plain search's time goes.
    struct Counting(Plain, Arc<AtomicU64>);

    impl SearchPosition for Counting {
        fn status(&mut self) -> Status {
            self.1.fetch_add(1, Relaxed);
            self.0.status()
        }

        fn pruning(&self) -> Pruning {
            self.0.pruning()
        }

        fn most_moves(&self) -> usize {
            self.0.most_moves()
        }

        fn key(&self) -> u64 {
            self.0.key()
        }

        fn side(&self) -> usize {
            self.0.side()
        }

        fn make(&mut self, code: Code) {
            self.0.make(code);
        }

        fn unmake(&mut self, code: Code) {
            self.0.unmake(code);
        }

        fn evaluate(&mut self) -> Score {
            self.0.evaluate()
        }

        fn list(&mut self, status: Status, moves: &mut Vec<Candidate>) {
            self.0.list(status, moves);
        }
    }

    /// The clock is read between nodes, so work that spends none cannot be stopped.
    #[test]
    fn a_threat_search_that_spends_no_node_reads_the_board_once_a_depth() {
        let game: Game = "wild,size=20,run=5".parse().unwrap();
        let reads = Arc::new(AtomicU64::new(0));
        let mut tree = Tree::new(
            Counting(Plain::new(game.position(), true), reads.clone()),
            &game.legal_moves(),
            Table::for_nodes(1_000, None),
            None,
        );
        reads.store(0, Relaxed);
        let outcome = finish(1_000, async |budget| {
            (tree.search_threats(&budget).await, budget.spent())
        });
        assert_eq!(outcome, (false, 0));
        assert_eq!(reads.load(Relaxed), MAX_THREAT_DEPTH as u64);
    }
}

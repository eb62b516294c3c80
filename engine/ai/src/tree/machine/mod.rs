//! Principal-variation search below the root. It keeps its own stack instead of recursing, so it can pause at any node.
//! Inside it, a proved score counts its plies from the root.

mod judging;
mod moves;

use super::line::principal_line;
use super::table::{Entry, Table};
use super::{Candidate, Code, MAX_PLY, Margins, PLY, Pruning, SearchPosition, Status};
use crate::score::{DECISIVE, Score, earlier, loss_in, win_in};

/// The depth of a search that goes to the end of the game.
pub(super) const ENDLESS: i32 = 1_000 * PLY;
/// From this depth, a node that the table knows nothing of is unlikely to matter.
const DEEP: i32 = 3 * PLY;
/// Keeps a threat search's results, which see only threats, apart from others in the table, and from the other side's.
const THREAT_SEARCH_SALT: u64 = 0x6a09_e667_f3bc_c909;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchKind {
    /// Estimates at the horizon, after runs of up to this many threats. `None` does not even follow forced replies.
    Selective(Option<u8>),
    /// Every move, to the end of the game.
    Exact,
    /// The root's side only makes threats, and whatever is not its win scores 0.
    Threats,
}

/// A question about a position: its score at this depth, if that lies strictly between `alpha` and `beta`.
#[derive(Clone, Copy, Default)]
pub(super) struct Query {
    pub depth: i32,
    pub alpha: Score,
    pub beta: Score,
}

impl Query {
    fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }
}

#[derive(Clone, Copy, Default)]
struct Frame {
    key: u64,
    side: usize,
    asked: Query,
    alpha: Score,
    best: Score,
    best_code: Code,
    /// The depth that a move gets if it is not reduced.
    full_depth: i32,
    /// Its moves lie at `start..end` of the shared stack. Those before `next` are tried, and those from `likely_end`
    /// are tried only to escape a loss.
    start: usize,
    next: usize,
    likely_end: usize,
    end: usize,
    most_moves: usize,
    top_policy: i32,
    /// What each move but the first loses, beside its own reduction.
    shared_reduction: i32,
    status: Status,
    /// Whether it has only the favourites among the moves that the search position lists.
    is_trimmed: bool,
    /// Whether it has every move, even the remote ones.
    is_complete: bool,
    /// Moves that other threads had in hand, each with its depth.
    deferred: [Option<(Code, i32)>; 3],
    /// Whether it has claimed the move on the board.
    has_claim: bool,
    /// The move on the board, and what is being asked about it, from this frame's side.
    made: Option<Code>,
    probe: Query,
}

impl Frame {
    /// Names the search of one of its moves, to other threads.
    fn work(&self, code: Code) -> u64 {
        self.key ^ u64::from(code.0)
    }
}

/// A [`Machine`] with its search position's type hidden. It is called once for each root move or slice of nodes.
pub(super) trait Searcher: Send + Sync {
    fn search_position(&mut self) -> &mut dyn SearchPosition;

    fn pruning(&self) -> &Pruning;

    /// A root move, and the best play after it as far as the table remembers.
    fn line_from(&mut self, code: Code) -> Vec<Code>;

    /// Sets a root move up for `run`, dropping any search that was left unfinished.
    fn begin(&mut self, search_kind: SearchKind, code: Code, query: Query);

    /// Searches until it has the move's score or has used `allowed` nodes. It may overrun those, but never `limit`.
    /// Returns the nodes used.
    fn run(&mut self, allowed: u64, limit: u64) -> (u64, Option<Score>);

    /// Takes back every move of an unfinished search.
    fn unwind(&mut self);
}

pub(super) struct Machine<A> {
    search_position: A,
    pruning: Pruning,
    search_kind: SearchKind,
    table: Table,
    frames: Vec<Frame>,
    ply: usize,
    moves: Vec<Candidate>,
    /// By side and move: whether it has lately caused cut-offs, or failed to.
    history: Vec<[i16; Code::COUNT]>,
    /// The last move to cause a cut-off at each ply.
    killers: [Code; MAX_PLY],
    /// By move: the last reply to it that caused a cut-off.
    counters: Box<[Code; Code::COUNT]>,
    /// The nodes that this run may still use.
    fuel: u64,
}

impl<A: SearchPosition> Searcher for Machine<A> {
    fn search_position(&mut self) -> &mut dyn SearchPosition {
        &mut self.search_position
    }

    fn pruning(&self) -> &Pruning {
        &self.pruning
    }

    fn line_from(&mut self, code: Code) -> Vec<Code> {
        self.unwind();
        principal_line(&mut self.search_position, &self.table, code)
    }

    fn begin(&mut self, search_kind: SearchKind, code: Code, query: Query) {
        self.unwind();
        self.search_kind = search_kind;
        self.frames[0] = Frame {
            side: self.search_position.side(),
            made: Some(code),
            probe: query,
            ..Frame::default()
        };
        self.search_position.make(code);
    }

    fn run(&mut self, allowed: u64, limit: u64) -> (u64, Option<Score>) {
        self.fuel = limit;
        while self.fuel > limit - allowed {
            let score = if self.frames[self.ply].made.is_some() || self.make_next() {
                self.probe()
            } else {
                Some(self.leave())
            };
            match score {
                Some(score) if self.ply == 0 => {
                    self.unwind();
                    return (limit - self.fuel, Some(score));
                }
                Some(score) => self.report(score),
                None => {}
            }
        }
        (limit - self.fuel, None)
    }

    fn unwind(&mut self) {
        for frame in self.frames[..=self.ply].iter_mut().rev() {
            if let Some(code) = frame.made.take() {
                self.search_position.unmake(code);
            }
        }
        self.ply = 0;
        self.moves.clear();
    }
}

impl<A: SearchPosition> Machine<A> {
    pub fn new(search_position: A, table: Table, margins: Option<Margins>) -> Machine<A> {
        Machine {
            pruning: margins.map_or_else(|| search_position.pruning(), Margins::pruning),
            search_kind: SearchKind::Exact,
            table,
            frames: vec![Frame::default(); MAX_PLY],
            ply: 0,
            moves: Vec::with_capacity(search_position.most_moves() * MAX_PLY),
            history: vec![[0; Code::COUNT]; 2],
            killers: [Code::NONE; MAX_PLY],
            counters: Box::new([Code::NONE; Code::COUNT]),
            fuel: 0,
            search_position,
        }
    }

    /// Asks the top frame's question of the position on the board. Returns the answer, or else pushes a frame.
    fn probe(&mut self) -> Option<Score> {
        let Frame { side, probe, .. } = self.frames[self.ply];
        self.fuel -= 1;
        if self.search_position.side() == side {
            return self.enter(probe);
        }
        self.enter(Query {
            alpha: -probe.beta,
            beta: -probe.alpha,
            ..probe
        })
        .map(|score| -score)
    }

    fn enter(&mut self, query: Query) -> Option<Score> {
        let ply = self.ply as i32 + 1;
        if let Some(opinions) = self.opinions() {
            opinions.prefetch(self.search_position.key());
        }
        let status = self.search_position.status();
        if let Status::Known(score) = status {
            return Some(earlier(score, ply));
        }
        if win_in(ply + 2) <= query.alpha {
            return Some(win_in(ply + 2));
        } else if loss_in(ply + 1) >= query.beta {
            return Some(loss_in(ply + 1));
        }
        let is_extended = status == Status::Forced && self.search_kind != SearchKind::Selective(None);
        let is_defender = self.search_kind == SearchKind::Threats && self.search_position.side() != self.frames[0].side;
        let horizon = if status == Status::Threatened && self.is_selective() {
            -self.pruning.refinements.threatened_reach
        } else {
            0
        };
        if is_defender && status == Status::Quiet {
            return Some(0);
        } else if (query.depth <= horizon && !is_extended && !is_defender) || ply as usize + 1 == MAX_PLY {
            let estimate = self.estimate();
            return Some(if estimate >= query.beta {
                estimate
            } else {
                self.with_threats(estimate)
            });
        }

        let key = self.search_position.key()
            ^ if self.search_kind == SearchKind::Threats {
                THREAT_SEARCH_SALT << self.frames[0].side
            } else {
                0
            };
        let entry = self.table.get(key).map(|entry| Entry {
            score: earlier(entry.score, ply),
            ..entry
        });
        if let Some(entry) = entry.filter(|entry| settles(entry, query)) {
            return Some(entry.score);
        }
        let estimate = (!is_extended && self.needs_estimate(query)).then(|| self.estimate());
        if let Some(score) = estimate.and_then(|estimate| self.out_of_reach(status, query, estimate)) {
            return Some(score);
        }
        let refinements = &self.pruning.refinements;
        let cost = match self.search_kind {
            SearchKind::Selective(Some(_)) if entry.is_none() && query.depth >= DEEP && !is_extended => {
                refinements.cost(status) + refinements.unknown_cost
            }
            SearchKind::Selective(Some(_)) => refinements.cost(status),
            _ if is_extended || is_defender || self.search_kind == SearchKind::Exact => 0,
            _ => PLY,
        };
        let shared_reduction = if query.is_wide() {
            -refinements.principal_bonus
        } else {
            estimate.map_or(0, |estimate| refinements.for_shortfall(query.alpha - estimate))
        };
        self.push(
            status,
            key,
            query,
            query.depth - cost,
            entry.map_or(Code::NONE, |entry| entry.code),
        );
        self.frames[self.ply].shared_reduction = shared_reduction;
        None
    }

    fn is_selective(&self) -> bool {
        matches!(self.search_kind, SearchKind::Selective(_))
    }

    fn needs_estimate(&self, query: Query) -> bool {
        let refinements = &self.pruning.refinements;
        let is_used = query.depth <= refinements.most_pruned_depth || refinements.shortfall_reduction != 0;
        self.is_selective() && !query.is_wide() && is_used
    }

    /// The score of a node that stands too far from its window for the remaining depth to bring it back.
    fn out_of_reach(&mut self, status: Status, query: Query, estimate: Score) -> Option<Score> {
        let refinements = &self.pruning.refinements;
        if query.depth > refinements.most_pruned_depth {
            return None;
        }
        let futility_margin = self.pruning.futility_margin * (query.depth.max(0) + refinements.futility_depth) / PLY;
        if status == Status::Quiet && estimate - futility_margin >= query.beta && query.beta > -DECISIVE {
            return Some(estimate);
        }
        (estimate + refinements.razor * futility_margin / 16 <= query.alpha).then(|| self.with_threats(estimate))
    }

    /// Gives the top frame the answer to its probe. A move that did better than expected is asked about again.
    fn report(&mut self, score: Score) {
        let frame = &mut self.frames[self.ply];
        if score > frame.alpha
            && score < DECISIVE
            && frame.probe.depth.max(0) < frame.full_depth
            && self.search_kind != SearchKind::Threats
        {
            frame.probe.depth = frame.full_depth;
            return;
        } else if score > frame.alpha && score < frame.asked.beta && frame.probe.beta < frame.asked.beta {
            frame.probe.beta = frame.asked.beta;
            return;
        }
        let Some(code) = frame.made.take() else { return };
        self.search_position.unmake(code);
        if let Some(claims) = self
            .table
            .claims
            .as_ref()
            .filter(|_| std::mem::take(&mut frame.has_claim))
        {
            claims.release(frame.work(code));
        }
        frame.best = frame.best.max(score);
        if score > frame.alpha {
            frame.alpha = score;
            frame.best_code = code;
        }
    }

    /// Pops the top frame, and returns its score as its parent sees it.
    fn leave(&mut self) -> Score {
        let frame = self.frames[self.ply];
        let Frame { best, asked, .. } = frame;
        let is_at_least = best > asked.alpha;
        let is_at_most = best < asked.beta;
        let score = earlier(best, -(self.ply as i32));
        // The table keeps its deepest entries, and of those that reach the end, the nearest to the root saved most work.
        let nearness = if asked.depth == ENDLESS { MAX_PLY - self.ply } else { 0 };
        self.table.put(
            frame.key,
            Entry {
                score,
                is_at_least,
                is_at_most,
                depth: asked.depth + nearness as i32,
                code: frame.best_code,
            },
        );
        if !is_at_most && frame.end - frame.start > 1 {
            self.remember_cut_off();
        }
        self.moves.truncate(frame.start);
        self.ply -= 1;
        if frame.side == self.frames[self.ply].side {
            best
        } else {
            -best
        }
    }
}

/// Whether a stored result answers a query. A proof does at any depth.
fn settles(entry: &Entry, query: Query) -> bool {
    let is_deep = entry.depth >= query.depth && (!query.is_wide() || query.depth == ENDLESS);
    let is_above = entry.is_at_least && entry.score >= query.beta && (is_deep || entry.score >= DECISIVE);
    let is_below = entry.is_at_most && entry.score <= query.alpha && (is_deep || entry.score <= -DECISIVE);
    is_above || is_below || (is_deep && entry.is_at_least && entry.is_at_most)
}

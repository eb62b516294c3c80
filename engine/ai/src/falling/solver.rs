//! Exact scores by null-window search.
//!
//! A score is 0 for a draw. A win scores the marks that the winner has left to play, counting the winning one, so a
//! quicker win scores more. A loss is the same, negated.

use super::bits::{MAX_WIDTH, Rack, Stack, each};
use super::order::Order;
use super::table::{Bounds, Table};
use crate::shared::Claims;
use crate::task::Budget;

/// A power of two, so that a masked index needs no check.
const SLOTS: usize = MAX_WIDTH as usize;
/// Whether a score lies beyond this is cheap to ask, since only short games are searched.
const QUICK: i32 = 8;

/// With fewer empty cells, a position is solved too quickly to be worth sharing out between threads.
const LEAST_CLAIMED_EMPTIES: i32 = 20;

/// A position whose mover cannot win at once, and has a safe move.
#[derive(Clone, Copy, Default)]
struct Node {
    stack: Stack,
    key: u64,
    known: Bounds,
}

/// A node being asked whether it scores at least `target`.
#[derive(Clone, Copy, Default)]
struct Frame {
    key: u64,
    known: Bounds,
    empty: u64,
    target: i32,
    best: i32,
    nodes_before: u64,
    children: [Node; SLOTS],
    /// The first `left` are the children still to try, the best last: each a rank, above the child's index.
    ranks: [i32; SLOTS],
    left: usize,
    /// The cell being tried, and those that were tried before it.
    trying: u64,
    failed: u64,
}

impl Frame {
    /// Leaves the children that other threads have in hand until last. All threads help with the first, which usually
    /// settles the question.
    fn claim_a_child(&mut self, claims: &Claims) {
        let ranks = &mut self.ranks[..self.left];
        for _ in 0..ranks.len() {
            let next = &self.children[ranks[ranks.len() - 1] as usize % SLOTS];
            if claims.claim(next.key) || self.trying == 0 {
                return;
            }
            ranks.rotate_right(1);
        }
    }
}

pub(crate) struct Solver {
    pub rack: Rack,
    table: Table,
    order: Order,
    /// By the number of empty cells.
    frames: Box<[Frame; 64]>,
    nodes: u64,
}

impl Solver {
    pub fn new(rack: Rack, table: Table) -> Solver {
        let frames = Box::new([Frame::default(); 64]);
        Solver {
            rack,
            table,
            order: Order::new(&rack),
            frames,
            nodes: 0,
        }
    }

    /// Narrows `known` until it holds one score. It keeps what was learnt if the budget runs out first.
    pub async fn score(&mut self, stack: &Stack, known: &mut Bounds, budget: &Budget) -> Option<i32> {
        *known = known.and(Bounds {
            lower: -stack.empties() / 2,
            upper: (stack.empties() + 1) / 2,
        });
        while known.lower < known.upper {
            let target = match *known {
                Bounds { lower, upper } if lower >= 0 || upper <= 0 => lower + (upper - lower + 1) / 2,
                Bounds { upper, .. } if upper > QUICK => QUICK + 1,
                Bounds { lower, .. } if lower < -QUICK => -QUICK,
                _ => 1,
            };
            match self.test(stack, target, budget).await? {
                bound if bound >= target => known.lower = bound,
                bound => known.upper = bound,
            }
        }
        Some(known.lower)
    }

    /// The safe moves, the most promising first.
    pub fn moves_in_order(&self, stack: &Stack) -> Vec<u64> {
        let order = Order::new(&self.rack);
        let mut cells = Vec::from_iter(each(stack.safe_moves()));
        cells.sort_by_key(|&cell| -order.rank(stack, cell, &self.rack.after(stack, cell), stack.empties()));
        cells
    }

    /// Whether the move on `cell` scores at least `target`.
    pub async fn reaches(&mut self, stack: &Stack, cell: u64, target: i32, budget: &Budget) -> Option<bool> {
        Some(-self.test(&self.rack.after(stack, cell), 1 - target, budget).await? >= target)
    }

    /// The first move that scores at least `target`, or 0 if none does. The mover must have no win at once.
    pub async fn first_reaching(&mut self, stack: &Stack, target: i32, budget: &Budget) -> Option<u64> {
        for cell in self.moves_in_order(stack) {
            if self.reaches(stack, cell, target, budget).await? {
                return Some(cell);
            }
        }
        Some(0)
    }

    /// Whether the position is won, drawn or lost, and unless it is lost, a move that keeps it so.
    pub async fn outcome(&mut self, stack: &Stack, budget: &Budget) -> Option<(Bounds, u64)> {
        Some(match self.first_reaching(stack, 1, budget).await? {
            0 => match self.first_reaching(stack, 0, budget).await? {
                0 => (
                    Bounds {
                        upper: -1,
                        ..Bounds::OPEN
                    },
                    0,
                ),
                cell => (Bounds { lower: 0, upper: 0 }, cell),
            },
            cell => (
                Bounds {
                    lower: 1,
                    ..Bounds::OPEN
                },
                cell,
            ),
        })
    }

    /// A lower bound on the score if that is at least `target`, and otherwise an upper bound.
    pub async fn test(&mut self, stack: &Stack, target: i32, budget: &Budget) -> Option<i32> {
        let root = stack.empties();
        if stack.winning_moves() != 0 {
            return Some((root + 1) / 2);
        }
        let key = self.rack.shared_key(stack);
        let known = glance(&self.rack, stack, root).and(self.table.get(key, root));
        if known.lower >= target || known.upper < target {
            return Some(if known.lower >= target {
                known.lower
            } else {
                known.upper
            });
        }
        budget.allowance().await?;
        budget.spend(1);
        self.open(
            Node {
                stack: *stack,
                key,
                known,
            },
            root,
            target,
        );
        let mut empties = root;
        loop {
            let before = self.nodes;
            let allowed = budget.allowance().await?;
            let bound = self.run(&mut empties, root, before.saturating_add(allowed));
            budget.spend(self.nodes - before);
            if bound.is_some() {
                return bound;
            }
        }
    }

    /// Goes on from the frame at `top` until the one at `root` has its answer, or until a pause.
    fn run(&mut self, top: &mut i32, root: i32, pause_at: u64) -> Option<i32> {
        let mut empties = *top;
        while self.nodes < pause_at {
            let frame = &mut self.frames[empties as usize % 64];
            if frame.left > 0 && frame.best < frame.target {
                if let Some(claims) = &self.table.claims
                    && empties > LEAST_CLAIMED_EMPTIES
                {
                    frame.claim_a_child(claims);
                }
                frame.left -= 1;
                let child = frame.children[frame.ranks[frame.left % SLOTS] as usize % SLOTS];
                let target = 1 - frame.target;
                frame.failed |= frame.trying;
                frame.trying = frame.empty ^ child.stack.empty;
                empties -= 1;
                self.open(child, empties, target);
                continue;
            }
            let best = frame.best;
            if best < frame.target {
                frame.known.upper = best;
            } else {
                frame.known.lower = best;
                if frame.failed != 0 {
                    self.order.learn(frame.trying, frame.failed, empties);
                }
            }
            self.table
                .put(frame.key, empties, frame.known, self.nodes - frame.nodes_before);
            if let Some(claims) = &self.table.claims
                && empties >= LEAST_CLAIMED_EMPTIES
            {
                claims.release(frame.key);
            }
            if empties == root {
                return Some(best);
            }
            empties += 1;
            let parent = &mut self.frames[empties as usize % 64];
            parent.best = parent.best.max(-best);
        }
        *top = empties;
        None
    }

    /// Looks at every child before searching any, since one that is already known may settle the question.
    #[inline(always)]
    fn open(&mut self, node: Node, empties: i32, target: i32) {
        let frame = &mut self.frames[empties as usize % 64];
        frame.key = node.key;
        frame.known = node.known;
        frame.empty = node.stack.empty;
        frame.target = target;
        frame.nodes_before = self.nodes;
        frame.left = 0;
        frame.trying = 0;
        frame.failed = 0;
        self.nodes += 1;
        let mut best = Bounds::OPEN.lower;
        let mut count = 0;
        for cell in each(node.stack.safe_moves()) {
            let stack = self.rack.after(&node.stack, cell);
            let known = glance(&self.rack, &stack, empties - 1);
            if -known.upper >= target {
                frame.best = -known.upper;
                return;
            } else if -known.lower < target {
                best = best.max(-known.lower);
            } else {
                frame.children[count % SLOTS] = Node {
                    stack,
                    key: self.rack.shared_key(&stack),
                    known,
                };
                count += 1;
            }
        }
        let children = &mut frame.children[..count];
        for child in children.iter_mut() {
            child.known = child.known.and(self.table.get(child.key, empties - 1));
        }
        let mut ranks = [i32::MAX; SLOTS];
        // Ranking comes before any use of what the table said, so that it is done while memory answers.
        for (index, (rank, child)) in ranks.iter_mut().zip(&*children).enumerate() {
            let cell = node.stack.empty ^ child.stack.empty;
            let promise = if count == 1 {
                0
            } else {
                self.order.rank(&node.stack, cell, &child.stack, empties)
            };
            *rank = promise * SLOTS as i32 + index as i32;
        }
        for (rank, child) in ranks.iter_mut().zip(&*children) {
            let least = -child.known.upper;
            let most = -child.known.lower;
            best = best.max(if least >= target {
                least
            } else if most < target {
                most
            } else {
                best
            });
            *rank = if most < target { i32::MAX } else { *rank };
            frame.left += usize::from(most >= target);
        }
        // Each rank's place is the count of those below it, which takes no branch to find.
        for &rank in &ranks[..count] {
            frame.ranks[ranks.iter().filter(|&&other| other < rank).count() % SLOTS] = rank;
        }
        frame.best = best;
    }
}

/// What can be told of a position without search. Its mover must have no win at once.
#[inline(always)]
fn glance(rack: &Rack, stack: &Stack, empties: i32) -> Bounds {
    let safe = stack.safe_moves();
    if safe == 0 {
        return Bounds {
            lower: -empties / 2,
            upper: -empties / 2,
        };
    }
    let quickest = (empties - 1) / 2;
    // Playing under two winning cells, one above the other, wins on the next turn.
    if safe & stack.own_wins >> 1 & stack.own_wins >> 2 != 0 {
        return Bounds {
            lower: quickest,
            upper: quickest,
        };
    }
    Bounds {
        lower: -((empties - 2) / 2),
        upper: rack.held_by_answering(stack, empties).unwrap_or(quickest),
    }
}

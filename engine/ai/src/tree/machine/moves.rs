//! Which of a node's moves are tried, in what order, and how deeply.

use super::{Frame, Machine, Query, SearchKind};
use crate::score::{DECISIVE, INFINITE};
use crate::tree::{Candidate, Code, PLY, SearchPosition, Status};

/// A shallower node is done too quickly to be worth sharing out between threads.
const LEAST_CLAIMED_DEPTH: i32 = 3 * PLY;
const HISTORY_RANGE: i32 = 1 << 12;

impl<A: SearchPosition> Machine<A> {
    pub(super) fn push(&mut self, status: Status, key: u64, query: Query, mut full_depth: i32, remembered: Code) {
        let side = self.search_position.side();
        let start = self.moves.len();
        self.ply += 1;
        let is_selective = self.is_selective();
        let is_pruned = is_selective && status != Status::Forced;
        let grown = |(least, growth): (i32, i32)| {
            let widening = if query.is_wide() { 2 } else { 1 };
            (least + growth * (query.depth - PLY).max(0) / PLY) * widening
        };
        let most_moves = if is_pruned {
            grown(self.pruning.moves) as usize
        } else {
            usize::MAX
        };
        let gap = grown(self.pruning.policy_gap);
        let is_trimmed = self.list_likely(status, most_moves, gap, remembered);
        let history = &self.history[side];
        let weight = self.pruning.history;
        let killer = self.killers[self.ply];
        let refinements = &self.pruning.refinements;
        let counter = self.counters[self.frames[self.ply - 1].made.map_or(0, Code::index)];
        let moves = &mut self.moves[start..];
        let mut top = i32::MIN;
        let mut remembered_at = None;
        for (index, candidate) in moves.iter_mut().enumerate() {
            let code = candidate.code();
            let record = i32::from(history[code.index()]) + if code == killer { HISTORY_RANGE / 2 } else { 0 };
            let bonus =
                i32::from(code == killer) * refinements.killer + i32::from(code == counter) * refinements.counter;
            *candidate = candidate.plus(record * weight / HISTORY_RANGE + bonus);
            top = top.max(candidate.policy());
            remembered_at = if code == remembered { Some(index) } else { remembered_at };
        }
        if is_selective {
            full_depth -= refinements.for_doubt(moves, top);
        }
        if let Some(index) = remembered_at {
            moves[index] = Candidate::new(remembered, top + 1);
        }

        let mut likely = if is_pruned {
            move_to_front(moves, top - gap)
        } else {
            moves.len()
        };
        let is_attacker = self.search_kind == SearchKind::Threats && side == self.frames[0].side;
        if is_attacker && status != Status::Forced {
            for candidate in moves
                .iter_mut()
                .filter(|candidate| self.search_position.threat_cost(candidate.code()).is_none())
            {
                *candidate = Candidate::new(candidate.code(), -i32::from(u16::MAX));
            }
            likely = move_to_front(moves, 1 - i32::from(u16::MAX));
        }
        self.frames[self.ply] = Frame {
            key,
            side,
            asked: query,
            alpha: query.alpha,
            best: if is_attacker { 0 } else { -INFINITE },
            best_code: remembered,
            full_depth,
            start,
            next: start,
            likely_end: start + likely,
            end: self.moves.len(),
            most_moves,
            top_policy: top,
            shared_reduction: 0,
            status,
            is_trimmed,
            is_complete: false,
            deferred: Default::default(),
            has_claim: false,
            made: None,
            probe: query,
        };
    }

    /// Makes the top frame's next move, if it has one worth trying.
    pub(super) fn make_next(&mut self) -> bool {
        let frame = &self.frames[self.ply];
        let is_first = frame.next == frame.start;
        if frame.best >= frame.asked.beta {
            return false;
        }
        let next = match self.table.claims {
            Some(_) if !is_first && frame.asked.depth >= LEAST_CLAIMED_DEPTH => self.next_unclaimed(),
            _ => self.next_move(),
        };
        let Some((code, depth)) = next else { return false };
        let frame = &mut self.frames[self.ply];
        frame.made = Some(code);
        frame.probe = Query {
            depth,
            alpha: frame.alpha,
            beta: if is_first { frame.asked.beta } else { frame.alpha + 1 },
        };
        self.search_position.make(code);
        true
    }

    /// The next move that no other thread has in hand, or else one that was left for last.
    fn next_unclaimed(&mut self) -> Option<(Code, i32)> {
        while let Some((code, depth)) = self.next_move() {
            let frame = &mut self.frames[self.ply];
            frame.has_claim = self.table.claims.as_ref()?.claim(frame.work(code));
            match frame.deferred.iter().position(Option::is_none) {
                Some(room) if !frame.has_claim => frame.deferred[room] = Some((code, depth)),
                _ => return Some((code, depth)),
            }
        }
        self.frames[self.ply].deferred.iter_mut().find_map(Option::take)
    }

    /// The top frame's next move that is worth trying, and its depth.
    #[inline(always)]
    fn next_move(&mut self) -> Option<(Code, i32)> {
        let frame = &mut self.frames[self.ply];
        let tried = frame.next - frame.start;
        let is_lost = frame.best <= -DECISIVE;
        let is_exhaustive = is_lost || self.search_kind == SearchKind::Exact;
        if is_exhaustive && frame.next == frame.end && !std::mem::replace(&mut frame.is_complete, true) {
            self.list_unlikely();
            self.frames[self.ply].end = self.moves.len();
        }
        let frame = &mut self.frames[self.ply];
        let end = if is_exhaustive && frame.next >= frame.likely_end {
            frame.end
        } else {
            frame.likely_end
        };
        if frame.next >= end || (tried >= frame.most_moves && !is_lost) {
            return None;
        }
        let candidate = take_best(&mut self.moves[frame.next..end]);
        let depth = match self.search_kind {
            SearchKind::Selective(_) if tried > 0 => {
                let gap = frame.top_policy - candidate.policy();
                let reduction = self.pruning.reduction(frame.asked.depth, tried, gap) + frame.shared_reduction;
                let depth = frame.full_depth - reduction.max(0);
                if depth < -self.pruning.refinements.reach && !is_lost {
                    return None;
                }
                depth
            }
            SearchKind::Threats if frame.full_depth < frame.asked.depth => {
                frame.asked.depth - self.search_position.threat_cost(candidate.code()).unwrap_or(PLY)
            }
            _ => frame.full_depth,
        };
        frame.next += 1;
        Some((candidate.code(), depth))
    }

    /// The top frame's best move is tried sooner elsewhere, and those that failed before it later.
    pub(super) fn remember_cut_off(&mut self) {
        let frame = &self.frames[self.ply];
        self.killers[self.ply] = frame.best_code;
        self.counters[self.frames[self.ply - 1].made.map_or(0, Code::index)] = frame.best_code;
        let step = (frame.asked.depth / PLY + 1).clamp(1, 8).pow(2) * 8;
        for code in self.moves[frame.start..frame.next].iter().map(|tried| tried.code()) {
            let record = &mut self.history[frame.side][code.index()];
            let towards = if code == frame.best_code {
                HISTORY_RANGE
            } else {
                -HISTORY_RANGE
            };
            *record += ((towards - i32::from(*record)) * step / HISTORY_RANGE) as i16;
        }
    }
}

/// Moves those with at least this policy score to the front, and counts them.
fn move_to_front(moves: &mut [Candidate], least_policy: i32) -> usize {
    let mut count = 0;
    for index in 0..moves.len() {
        if moves[index].policy() >= least_policy {
            moves.swap(count, index);
            count += 1;
        }
    }
    count
}

/// Moves the most promising to the front. Most nodes end after a move or two, so sorting them all would be wasted.
fn take_best(moves: &mut [Candidate]) -> Candidate {
    let best = (1..moves.len()).fold(0, |best, index| if moves[index] > moves[best] { index } else { best });
    moves.swap(0, best);
    moves[0]
}

//! Asking a search position what it makes of itself, and not asking twice.

use super::{Machine, SearchKind};
use crate::score::{Score, earlier};
use crate::tree::forcing::forcing_win;
use crate::tree::opinions::{FAVOURITES, Opinion, Opinions};
use crate::tree::{Code, SearchPosition, Status};

/// Nodes for each look for a run of threats.
const FORCING_NODES: u64 = 40;

impl<A: SearchPosition> Machine<A> {
    pub(super) fn opinions(&self) -> Option<&Opinions> {
        self.table.opinions.as_ref().filter(|_| self.is_selective())
    }

    fn recall(&self) -> Option<Opinion> {
        self.opinions()?.get(self.search_position.key())
    }

    fn remember(&self, opinion: &Opinion) {
        if let Some(opinions) = self.opinions() {
            opinions.put(self.search_position.key(), opinion);
        }
    }

    pub(super) fn estimate(&mut self) -> Score {
        if self.search_kind == SearchKind::Threats {
            return 0;
        } else if let Some(opinion) = self.recall() {
            return opinion.estimate;
        }
        let estimate = self.search_position.evaluate();
        self.remember(&Opinion::new(estimate));
        estimate
    }

    /// The estimate, unless a run of threats wins.
    pub(super) fn with_threats(&mut self, estimate: Score) -> Score {
        let threats = match self.search_kind {
            SearchKind::Selective(Some(threats)) => threats,
            SearchKind::Threats => u8::MAX,
            _ => return estimate,
        };
        let opinion = self.recall();
        if opinion.is_some_and(|opinion| opinion.is_calm) {
            return estimate;
        }
        let before = self.fuel.min(FORCING_NODES);
        let mut allowance = before;
        let win = forcing_win(&mut self.search_position, threats, true, &mut allowance);
        self.fuel -= before - allowance;
        if let Some(mut opinion) = opinion.filter(|_| win.is_none() && before == FORCING_NODES) {
            opinion.is_calm = true;
            self.remember(&opinion);
        }
        win.map_or(estimate, |score| earlier(score, self.ply as i32 + 1))
    }

    /// Appends the moves of a node that will try at most `most_moves`, none further than `gap` below the best, and
    /// the one that the table remembers. Returns whether it left the unlikely ones out.
    pub(super) fn list_likely(&mut self, status: Status, most_moves: usize, gap: i32, remembered: Code) -> bool {
        let start = self.moves.len();
        if self.opinions().is_none() || status == Status::Forced {
            self.search_position.list(status, &mut self.moves);
            return false;
        }
        let are_enough = |opinion: &Opinion| {
            let are_many = most_moves <= FAVOURITES || opinion.gap_to_rest.is_none_or(|to_rest| gap < to_rest.into());
            are_many && (remembered == Code::NONE || opinion.favourites().iter().any(|kept| kept.code() == remembered))
        };
        let recalled = self.recall();
        if let Some(opinion) = recalled.filter(|opinion| !opinion.favourites().is_empty() && are_enough(opinion)) {
            self.moves.extend_from_slice(opinion.favourites());
            return opinion.gap_to_rest.is_some();
        }
        self.search_position.list(status, &mut self.moves);
        let mut opinion = recalled.unwrap_or_else(|| Opinion::new(self.search_position.evaluate()));
        opinion.keep_favourites(&mut self.moves[start..]);
        self.remember(&opinion);
        let is_trimmed = opinion.gap_to_rest.is_some() && are_enough(&opinion);
        if is_trimmed {
            self.moves.truncate(start + FAVOURITES);
        }
        is_trimmed
    }

    /// Appends every move that the top frame does not have yet.
    pub(super) fn list_unlikely(&mut self) {
        let frame = &self.frames[self.ply];
        if frame.is_trimmed {
            self.search_position.list(frame.status, &mut self.moves);
        }
        if frame.status == Status::Quiet {
            self.search_position.list_remote(&mut self.moves);
        }
        if frame.is_trimmed {
            let mut end = frame.end;
            for index in frame.end..self.moves.len() {
                let code = self.moves[index].code();
                if self.moves[frame.start..frame.end].iter().all(|had| had.code() != code) {
                    self.moves.swap(end, index);
                    end += 1;
                }
            }
            self.moves.truncate(end);
        }
    }
}

#[cfg(test)]
mod tests {
    use throughline_rules::{Cell, Move};

    use super::*;
    use crate::Level;
    use crate::score::win_in;
    use crate::task::finish;
    use crate::tree::{Candidate, Pruning, Table, Tree, scatter};

    const LISTED: usize = 30;

    /// After the root's move, every reply loses but `escape`. The replies are listed best first, and one is remote.
    struct Trap {
        escape: usize,
        played: Vec<usize>,
    }

    impl SearchPosition for Trap {
        fn pruning(&self) -> Pruning {
            Pruning {
                moves: (2, 0),
                policy_gap: (50, 0),
                ..Pruning::NONE
            }
        }

        fn most_moves(&self) -> usize {
            LISTED + 1
        }

        fn key(&self) -> u64 {
            self.played.iter().fold(0, |key, &cell| scatter(key ^ cell as u64))
        }

        fn side(&self) -> usize {
            self.played.len() % 2
        }

        fn make(&mut self, code: Code) {
            self.played.push(code.cell());
        }

        fn unmake(&mut self, _: Code) {
            self.played.pop();
        }

        fn status(&mut self) -> Status {
            match self.played[..] {
                [_, reply] => Status::Known(if reply == self.escape { 0 } else { win_in(1) }),
                _ => Status::Quiet,
            }
        }

        fn evaluate(&mut self) -> Score {
            100
        }

        fn list(&mut self, _: Status, moves: &mut Vec<Candidate>) {
            moves.extend((0..LISTED).map(|cell| Candidate::new(Code::place(cell), -10 * cell as i32)));
        }

        fn list_remote(&mut self, moves: &mut Vec<Candidate>) {
            moves.push(Candidate::new(Code::place(LISTED), -1_000));
        }
    }

    #[test]
    fn a_side_is_not_found_lost_while_a_move_beyond_its_favourites_would_save_it() {
        for escape in 0..=LISTED + 1 {
            let mut table = Table::for_nodes(1_000, None);
            table.opinions = Some(Opinions::for_nodes(1_000, None));
            let played = Vec::new();
            let mut tree = Tree::new(Trap { escape, played }, &[Move::Place(Cell(0))], table, None);
            let master = Level::numbered(6).unwrap();
            let scores = finish(1_000, async |budget| {
                let mut scores = Vec::new();
                for _ in 0..4 {
                    tree.deepen(master, &budget, &mut |_| {}).await;
                    scores.push(tree.choice.score);
                }
                scores
            });
            let truth = if escape > LISTED { win_in(3) } else { 0 };
            assert_eq!(scores, [-100, truth, truth, truth], "{escape}");
        }
    }
}

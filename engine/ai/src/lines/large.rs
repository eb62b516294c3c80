//! Judging a flat board by a large network. The network hears of moves only when it is asked about a position.

use throughline_network::{Grid, GridWeights, Judgement};

use super::Lines;
use super::board::{Board, Change};
use super::cells::Cells;
use super::sites::PAIR_NUMBERS;
use crate::fitting::{Outline, Outlined};
use crate::network::{Weights, estimate_of, vectors};
use crate::score::Score;
use crate::tree::{Candidate, Code, Pruning, Refinements, Status};

pub(super) const PRUNING: Pruning = Pruning {
    futility_margin: 106,
    moves: (3, 3),
    policy_gap: (204, 20),
    late_reduction: 3,
    policy_reduction: 19,
    history: 84,
    refinements: Refinements {
        quiet_cost: 13,
        threatened_cost: 6,
        forced_cost: 0,
        doubt_cost: 8,
        unknown_cost: 14,
        threatened_reach: 18,
        reach: 41,
        futility_depth: 1,
        most_pruned_depth: 93,
        razor: 37,
        shortfall_reduction: 14,
        principal_bonus: 5,
        killer: -1,
        counter: 60,
        threat_search_share: 17,
    },
};

pub(super) const PRUNING_WITH_CAPTURES: Pruning = Pruning {
    futility_margin: 139,
    moves: (3, 2),
    policy_gap: (154, 12),
    late_reduction: 2,
    policy_reduction: 21,
    history: 89,
    refinements: Refinements {
        quiet_cost: 13,
        threatened_cost: 12,
        forced_cost: 1,
        doubt_cost: 6,
        unknown_cost: 16,
        threatened_reach: 20,
        reach: 53,
        futility_depth: 7,
        most_pruned_depth: 102,
        razor: 45,
        shortfall_reduction: 7,
        principal_bonus: 8,
        killer: -4,
        counter: 54,
        threat_search_share: 18,
    },
};

pub(super) struct Large {
    weights: &'static Weights<GridWeights>,
    grid: Grid,
    sites: Cells,
    judgement: Judgement,
    /// How much of the board's journal the network has heard of.
    heard: usize,
    /// The cells that may have changed since, other than by the rest of the journal.
    stale: Cells,
}

impl Large {
    pub fn new<const CAPTURES: bool>(weights: &'static Weights<GridWeights>, board: &Board<CAPTURES>) -> Large {
        Large {
            weights,
            grid: Grid::new(&weights.network, vectors(), board.width),
            sites: Cells::default(),
            judgement: Judgement::default(),
            heard: 0,
            stale: board.empty,
        }
    }

    /// Before the board takes its journal back to this length. The network itself takes nothing back: going straight to
    /// the next position that it is asked about costs less.
    #[inline]
    pub fn follow_back(&mut self, changes: &[Change], length: usize) {
        if length < self.heard {
            self.stale
                .extend(changes[length..self.heard].iter().map(|change| change.cell.into()));
            self.heard = length;
        }
    }
}

impl<const CAPTURES: bool> Lines<CAPTURES> {
    fn catch_up(&mut self) -> Option<&Large> {
        let circumstances = self.large.is_some().then(|| self.circumstances())?;
        let (large, board) = (self.large.as_mut()?, &self.board);
        large
            .stale
            .extend(board.changes[large.heard..].iter().map(|change| change.cell.into()));
        large.heard = board.changes.len();
        if !large.stale.is_empty() {
            let (sites, pairs) = (&mut large.sites, &*PAIR_NUMBERS);
            large.grid.update(
                std::mem::take(&mut large.stale).iter(),
                #[inline(always)]
                |cell| {
                    let site = board.site(cell, pairs);
                    sites.toggle_if(cell, sites.contains(cell) != site.is_some());
                    site
                },
            );
            large.judgement = large.grid.judge(self.turn.side, &circumstances);
        }
        Some(large)
    }

    /// `None` without a large network.
    pub(super) fn judge_by_large(&mut self) -> Option<Score> {
        self.catch_up().map(|large| estimate_of(&large.judgement))
    }

    /// Lists these cells, or in a quiet position the likely ones. `None` without a large network.
    pub(super) fn list_by_large(&mut self, status: Status, cells: Cells, moves: &mut Vec<Candidate>) -> Option<()> {
        if status == Status::Forced && self.large.is_some() && cells.iter().nth(1).is_none() {
            moves.extend(cells.iter().map(|cell| Candidate::new(Code::place(cell), 0)));
            return Some(());
        }
        self.catch_up()?;
        let large = self.large.as_ref()?;
        let Large { sites, judgement, .. } = large;
        let cells = if status == Status::Quiet {
            self.likely_cells(*sites)
        } else {
            cells
        };
        let context = self.move_context(status);
        let weights = &large.weights.moves[..];
        large.grid.rate(
            self.turn.side,
            judgement,
            cells.iter(),
            #[inline(always)]
            |cell, rating| {
                let [threats, last, before] = self.site_move_features(&context, status, cell);
                let added = i32::from(weights[threats]) + i32::from(weights[last]) + i32::from(weights[before]);
                moves.push(Candidate::new(Code::place(cell), rating + added));
            },
        );
        Some(())
    }

    /// The cells that a quiet position did not list.
    pub(super) fn remote_cells(&mut self) -> Option<impl Iterator<Item = usize>> {
        let sites = self.catch_up()?.sites;
        let likely = self.likely_cells(sites);
        Some(self.board.empty.iter().filter(move |&cell| !likely.contains(cell)))
    }
}

impl<const CAPTURES: bool> Outlined for Lines<CAPTURES> {
    fn outline(&self, status: Status) -> Outline {
        let site = |cell: usize| Some((cell, self.board.site(cell, &PAIR_NUMBERS)?));
        let sites = Vec::from_iter(self.board.empty.iter().filter_map(site));
        let cells = match status {
            Status::Quiet => self.likely_cells(sites.iter().map(|&(cell, _)| cell).collect()),
            _ => self.cells_to_list(status),
        };
        let context = self.move_context(status);
        let described = |cell: usize| (cell, self.site_move_features(&context, status, cell));
        Outline {
            width: self.board.width,
            side: self.turn.side,
            sites,
            circumstances: self.circumstances(),
            moves: cells.iter().map(described).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use throughline_rules::{Game, Move, Rng};

    use super::*;
    use crate::root_position::RootPosition;
    use crate::tree::SearchPosition;
    use crate::{Model, Network};

    fn afresh<const CAPTURES: bool>(game: &Game) -> Lines<CAPTURES> {
        let position = game.position();
        let weights = Network::of(position).unwrap().weights().unwrap().for_grid();
        Lines::new(
            Model::of(position).unwrap(),
            position,
            RootPosition::of(game).recent_cells(),
        )
        .with_network(weights)
    }

    /// The estimate, and each move with its policy score.
    fn opinion(lines: &mut impl SearchPosition) -> (Score, Vec<(usize, i32)>) {
        let mut moves = Vec::new();
        lines.list(Status::Quiet, &mut moves);
        lines.list_remote(&mut moves);
        let mut moves = Vec::from_iter(moves.iter().map(|listed| (listed.code().cell(), listed.policy())));
        moves.sort_unstable();
        (lines.evaluate(), moves)
    }

    fn wander<const CAPTURES: bool>(line: &str) {
        let mut rng = Rng::new(1);
        let mut game: Game = line.parse().unwrap();
        let mut lines = afresh::<CAPTURES>(&game);
        let mut estimates = std::collections::HashSet::new();
        for _ in 0..600 {
            // Near one corner, so that stones crowd, capture and meet the edge.
            let mut moves = game.legal_moves();
            moves.retain(|played| {
                played
                    .cells()
                    .all(|cell| game.setup().shape.king_steps(cell, throughline_rules::Cell(0)) < 8)
            });
            match rng
                .pick(&moves)
                .copied()
                .filter(|&played| game.position().after(played).outcome().is_none())
            {
                Some(played) if game.moves().is_empty() || rng.below(5) > 1 => {
                    lines.make(Code::of(played).unwrap());
                    game.play(played).unwrap();
                }
                _ => {
                    lines.unmake(Code::NONE);
                    game = game.rewound(game.moves().len().saturating_sub(1));
                }
            }
            if rng.below(2) == 0 {
                let (estimate, moves) = opinion(&mut lines);
                assert_eq!(
                    (estimate, moves.clone()),
                    opinion(&mut afresh::<CAPTURES>(&game)),
                    "{game}"
                );
                let listed = moves.iter().map(|&(cell, _)| Code::place(cell).to_move());
                assert_eq!(Vec::<Move>::from_iter(listed), game.legal_moves(), "{game}");
                estimates.insert(estimate);
            }
        }
        assert!(estimates.len() > 50, "{line}");
    }

    #[test]
    fn a_network_that_follows_the_moves_judges_as_a_fresh_one_does_and_leaves_no_move_out() {
        for line in [
            "gomoku-15",
            "gomoku-15,size=20,exact=true",
            "gomoku-13,rocks=c12",
            "renju",
        ] {
            wander::<false>(line);
        }
        wander::<true>("pente");
    }
}

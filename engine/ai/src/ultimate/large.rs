//! Judging Ultimate by a large network.

use throughline_network::{BagWeights, Bags, Judgement};

use super::stakes::Stakes;
use super::survey::Survey;
use super::{Ultimate, code_at};
use crate::fitting::Description;
use crate::network::{Weights, vectors};
use crate::tree::{Candidate, Pruning, Refinements, SearchPosition};

pub(super) const PRUNING: Pruning = Pruning {
    futility_margin: 103,
    moves: (8, 3),
    policy_gap: (239, 78),
    late_reduction: 2,
    policy_reduction: 19,
    history: 106,
    refinements: Refinements {
        quiet_cost: 11,
        doubt_cost: 6,
        unknown_cost: 10,
        reach: 27,
        futility_depth: 1,
        most_pruned_depth: 61,
        razor: 31,
        shortfall_reduction: 7,
        principal_bonus: 8,
        killer: -8,
        counter: 35,
        ..Refinements::NONE
    },
};

/// The last position that the network was asked about.
#[derive(Clone, Copy, Default)]
pub(super) struct Judged {
    key: u64,
    pub judgement: Judgement,
    stakes: [Stakes; 2],
}

impl Ultimate {
    pub(super) fn judge_by_large(&mut self, weights: &Weights<BagWeights>) -> &Judged {
        if self.judged.key != self.key() {
            let stakes = Stakes::of(&self.state);
            self.judged = Judged {
                key: self.key(),
                judgement: weights.network.judge(vectors(), &Survey::new(self, stakes)),
                stakes,
            };
        }
        &self.judged
    }

    pub(super) fn list_by_large(&mut self, weights: &Weights<BagWeights>, moves: &mut Vec<Candidate>) {
        self.judge_by_large(weights);
        let survey = Survey::new(self, self.judged.stakes);
        weights.network.rate(
            vectors(),
            &self.judged.judgement,
            self.live_spots(),
            #[inline(always)]
            |(board, spot)| survey.move_features(board, spot),
            #[inline(always)]
            |(board, spot), features, rating| {
                let added: i32 = features.iter().map(|&feature| i32::from(weights.moves[feature])).sum();
                moves.push(Candidate::new(code_at(board, spot), rating + added));
            },
        );
    }

    pub(crate) fn describe_for_large(&self) -> Description {
        let survey = Survey::new(self, Stakes::of(&self.state));
        let listed = |bag: usize| {
            let mut features = Vec::new();
            survey.each_feature(bag, |feature| features.extend((feature > 0).then_some(feature)));
            features
        };
        let described = |(board, spot)| {
            (
                code_at(board, spot).to_move(),
                survey.move_features(board, spot).to_vec(),
            )
        };
        Description {
            sides: [0, 1].map(listed),
            moves: self.live_spots().map(described).collect(),
        }
    }
}

//! Positions as a bag of features for each side.

use throughline_ai::fitting::Description;
use throughline_rules::{Game, Move};

use super::Inputs;
use super::tensors::{Message, Sums};

pub(super) struct Bags<D> {
    describe: D,
    feature_count: usize,
    /// Two for each position, the mover's first.
    features: Sums,
}

impl<D: Fn(&Game) -> Option<Description>> Bags<D> {
    pub fn new(feature_count: usize, describe: D) -> Bags<D> {
        Bags {
            describe,
            feature_count,
            features: Sums::default(),
        }
    }
}

impl<D: Fn(&Game) -> Option<Description>> Inputs for Bags<D> {
    fn add(&mut self, game: &Game, move_features: &mut Sums) -> Option<Vec<Move>> {
        let description = (self.describe)(game)?;
        description.sides.into_iter().for_each(|side| self.features.push(side));
        let (moves, features): (Vec<Move>, Vec<Vec<usize>>) = description.moves.into_iter().unzip();
        features.into_iter().for_each(|features| move_features.push(features));
        Some(moves)
    }

    fn write(&self, message: &mut Message) {
        message.sums("features", &self.features, self.feature_count);
    }
}

//! Positions for a large network on a flat board: the sites, and which of them are neighbours.

use throughline_ai::Network;
use throughline_ai::fitting::{CIRCUMSTANCES, outline};
use throughline_rules::{Cell, Game, Move};

use super::Inputs;
use super::tensors::{Message, Sums};

pub(super) struct Grids {
    network: Network,
    feature_count: usize,
    // By site.
    features: Sums,
    orthogonal: Sums,
    diagonal: Sums,
    // By position.
    sites: Sums,
    circumstances: Sums,
    sides: Vec<i32>,
    /// By move: its site, if it has one.
    move_sites: Sums,
}

impl Grids {
    pub fn new(network: Network, feature_count: usize) -> Grids {
        Grids {
            network,
            feature_count,
            features: Sums::default(),
            orthogonal: Sums::default(),
            diagonal: Sums::default(),
            sites: Sums::default(),
            circumstances: Sums::default(),
            sides: Vec::new(),
            move_sites: Sums::default(),
        }
    }
}

impl Inputs for Grids {
    fn add(&mut self, game: &Game, move_features: &mut Sums) -> Option<Vec<Move>> {
        let outline = outline(self.network, game)?;
        // With a margin, so that every cell has eight neighbours.
        let stride = outline.width + 2;
        let place_of = |cell: usize| (cell / outline.width + 1) * stride + cell % outline.width + 1;
        let first = self.features.len();
        let mut site_at = vec![None; stride * stride];
        for (index, &(cell, _)) in outline.sites.iter().enumerate() {
            site_at[place_of(cell)] = Some(first + index);
        }
        for &(cell, site) in &outline.sites {
            let place = place_of(cell);
            let ring = |[near, far]: [usize; 2]| {
                [place - far, place - near, place + near, place + far].map(|place| site_at[place])
            };
            self.features.push(site.map(usize::from));
            self.orthogonal.push(ring([1, stride]).into_iter().flatten());
            self.diagonal.push(ring([stride - 1, stride + 1]).into_iter().flatten());
        }
        self.sites.push(first..self.features.len());
        self.circumstances.push(outline.circumstances.map(usize::from));
        self.sides.push(outline.side as i32);
        for &(cell, features) in &outline.moves {
            self.move_sites.push(site_at[place_of(cell)]);
            move_features.push(features);
        }
        Some(
            outline
                .moves
                .iter()
                .map(|&(cell, _)| Move::Place(Cell(cell as u16)))
                .collect(),
        )
    }

    fn write(&self, message: &mut Message) {
        let site_count = self.features.len();
        message.sums("features", &self.features, self.feature_count);
        message.sums("orthogonal", &self.orthogonal, site_count);
        message.sums("diagonal", &self.diagonal, site_count);
        message.sums("sites", &self.sites, site_count);
        message.sums("move_sites", &self.move_sites, site_count);
        message.sums("circumstances", &self.circumstances, CIRCUMSTANCES);
        message.integers("sides", &self.sides);
    }
}

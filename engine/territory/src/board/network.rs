//! Network Mapping's board. Its layout is fixed, since 22 nodes leave a phone no room to spare.

use throughline_rules::Rng;

use super::{Board, Point, Topology};
use crate::Node;

const POINTS: [Point; 11] = [
    (-120, 174),
    (10, 174),
    (-60, 138),
    (75, 138),
    (-128, 102),
    (128, 102),
    (-62, 66),
    (62, 66),
    (-130, 29),
    (130, 29),
    (0, 29),
];
const FIXED_EDGES: &str = "ABACBDCDCEDFEFEGFHGIHJGKHKIKJKKLIM";
const OPTIONAL_EDGES: &str = "BCGHEIFJ";

pub(super) fn draw(rng: &mut Rng) -> Board {
    Board::unlinked(Topology::Mapping, &POINTS, false).with_edges(FIXED_EDGES, OPTIONAL_EDGES, rng)
}

impl Board {
    /// Edges are pairs of letters. Each optional one is there half the time.
    pub(super) fn with_edges(mut self, fixed: &str, optional: &str, rng: &mut Rng) -> Board {
        let chosen = optional.as_bytes().chunks(2).filter(|_| rng.below(2) == 0);
        for pair in fixed.as_bytes().chunks(2).chain(chosen) {
            self.link(Node(pair[0] - b'A'), Node(pair[1] - b'A'));
        }
        self
    }
}

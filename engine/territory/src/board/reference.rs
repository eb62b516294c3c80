//! The fixed boards on which the rules were first tuned. The simulator compares generated boards with them. They have
//! no layout.

use throughline_rules::Rng;

use super::{Board, Topology};

impl Board {
    pub fn reference(topology: Topology, is_large: bool, seed: u64) -> Board {
        // The size, the edges that are always there, and those that are there half the time.
        let (size, fixed, optional) = match (topology, is_large) {
            (Topology::Clustered, false) => (14, "ABACBDCDDECFEGFGFH", "BCBEFIGH"),
            (Topology::Clustered, true) => (16, "ABACBDCDCEDFEGFHGHGI", "BCEFGJHI"),
            (Topology::Linear, false) => (14, "ACBDCEDFEGFHGIABCDEFGH", "BCDEFG"),
            (Topology::Linear, true) => (16, "ACBDCEDFEGFHGIHJABCDEFGH", "BCDEFGHI"),
            (Topology::Radial, false) => (13, "ABACBDCDCEDFFICGDGEGFG", "AEBFAD"),
            (Topology::Radial, true) => (15, "ABADBEDEDFEGGJCGCJDHEHFHGH", "AFBCAE"),
            (Topology::Mapping, _) => return Board::generate(topology, is_large, seed),
        };
        Board::unlinked(topology, &vec![(0, 0); size / 2], size % 2 == 1).with_edges(
            fixed,
            optional,
            &mut Rng::new(seed),
        )
    }
}

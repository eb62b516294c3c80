//! A hub with 8 to 12 spokes. Their ends form a rim with gaps in it, and each side starts outside that.

use throughline_rules::Rng;

use super::sketch::{Sketch, between, on_ellipse, one_of, span};
use super::{Board, Topology};
use crate::Node;

/// In each half of the rim. With fewer, the hub matters less and Network Severance is seldom won.
const GAPS: [usize; 3] = [2, 2, 3];

pub(super) fn draw(is_large: bool, rng: &mut Rng) -> Option<Board> {
    let pairs = one_of(rng, if is_large { &[5, 6, 6] } else { &[4, 4, 5] });
    let mut half = vec![(between(rng, 20, 50), 174), (between(rng, -60, -35), 168)];
    let turned = between(rng, -50, -10);
    half.extend((0..pairs).map(|index| on_ellipse((0, 0), (126, 106), turned + 180 * index / pairs)));
    let board = Board::unlinked(Topology::Radial, &half, true);
    let mut sketch = Sketch { board, rng };
    let (ends, hub) = (span(2, pairs), Node(2 + pairs as u8));
    let rim = ends | sketch.mirrored(ends);
    sketch.link(Node(0), Node(1));
    for end in ends.iter() {
        sketch.link(hub, end);
    }
    let mut arcs = Vec::from_iter(
        ends.iter()
            .zip(ends.iter().skip(1).chain([sketch.board.mirror(Node(2))])),
    );
    sketch.rng.shuffle(&mut arcs);
    for (one, next) in arcs.into_iter().skip(one_of(sketch.rng, &GAPS)) {
        sketch.link(one, next);
    }
    sketch.attach(Node(0), rim, 1)?;
    sketch.attach(Node(1), rim, 1)?;
    sketch.join(span(0, 2), rim, 135, (0, 3));
    // More ways from a start to the rim would make a large board too hard to split.
    let gates = (sketch.board.around(span(0, 2)) & rim).len();
    (gates == 2 || gates == 3 && !is_large).then_some(sketch.board)
}

//! Three or four dense groups of four or five nodes, which meet only at two bridges.

use throughline_rules::Rng;

use super::sketch::{Sketch, between, on_ellipse, one_of, span};
use super::{Board, Point, Topology};
use crate::{Node, Nodes};

/// A small board has one group between the two homes, and a large one two.
pub(super) fn draw(is_large: bool, rng: &mut Rng) -> Option<Board> {
    if is_large { four_groups(rng) } else { three_groups(rng) }
}

/// A square or a pentagon, from the corner that lies so many degrees round.
fn polygon(corners: i32, centre: Point, degrees: i32) -> impl Iterator<Item = Point> {
    let radius = if corners == 4 { 41 } else { 48 };
    (0..corners).map(move |index| on_ellipse(centre, (radius, radius), degrees + 360 * index / corners))
}

/// In the bottom left corner, with the core at its back.
fn home(corners: i32, rng: &mut Rng) -> Vec<Point> {
    polygon(corners, (-86, 126), between(rng, 20, 70)).collect()
}

/// Its outline, and as many diagonals as do not cross.
fn knit(sketch: &mut Sketch, group: Nodes) {
    sketch.chain(group.iter().chain(group.lowest()), 100);
    sketch.join(group, group, 120, (2, 2));
}

fn attach(sketch: &mut Sketch, bridge: Node, group: Nodes) -> Option<()> {
    let links = one_of(sketch.rng, &[1, 2, 2]);
    sketch.attach(bridge, group, links)
}

fn three_groups(rng: &mut Rng) -> Option<Board> {
    let at_home = one_of(rng, &[4, 5]);
    let has_centre = rng.below(2) == 0;
    let radius = if has_centre { 56 } else { 42 };
    let turned = between(rng, 0, 89);
    let mut half = home(at_home, rng);
    half.push((between(rng, 40, 75), between(rng, 115, 140)));
    half.extend([0, 90].map(|degrees| on_ellipse((0, 0), (radius, radius), turned - degrees)));
    let board = Board::unlinked(Topology::Clustered, &half, has_centre);
    let mut sketch = Sketch { board, rng };
    let (home, bridge) = (span(0, at_home), Node(at_home as u8));
    let middle = span(at_home + 1, 4 + i32::from(has_centre));
    knit(&mut sketch, home);
    let first = Node(bridge.0 + 1);
    sketch.chain([first, Node(first.0 + 1), sketch.board.mirror(first)], 100);
    sketch.join(middle, middle, 120, (2, 2));
    attach(&mut sketch, bridge, home - Node(0))?;
    attach(&mut sketch, bridge, middle)?;
    Some(sketch.board)
}

fn four_groups(rng: &mut Rng) -> Option<Board> {
    let (at_home, on_flank) = one_of(rng, &[(4, 4), (4, 4), (5, 4), (4, 5)]);
    let mut half = home(at_home, rng);
    half.push((between(rng, -60, -35), between(rng, 5, 25)));
    half.extend(polygon(on_flank, (86, between(rng, 100, 126)), between(rng, 0, 89)));
    let board = Board::unlinked(Topology::Clustered, &half, false);
    let mut sketch = Sketch { board, rng };
    let (home, bridge, flank) = (span(0, at_home), Node(at_home as u8), span(at_home + 1, on_flank));
    knit(&mut sketch, home);
    knit(&mut sketch, flank);
    attach(&mut sketch, bridge, home - Node(0))?;
    attach(&mut sketch, bridge, flank)?;
    // If both bridges met five nodes at one corner, that corner would be the real bridge.
    let far_flank = sketch.mirrored(flank);
    if on_flank == 5 {
        sketch.attach(bridge, far_flank, 2)?
    } else {
        attach(&mut sketch, bridge, far_flank)?
    }
    Some(sketch.board)
}

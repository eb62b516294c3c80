//! Draws a board of each topology. Points come first, and an edge is added only where there is room for it, so no two
//! edges cross. All of it is in integers, which are the same on every machine.

use throughline_rules::Rng;

use super::{Board, Point, REACH, Topology};
use crate::{Node, Nodes};

/// The least distance between two nodes: a fingertip, on a phone.
pub const SPACING: i32 = 54;
/// The least distance between a node and an edge that passes it.
pub const CLEARANCE: i32 = 30;

/// Whether two segments cross other than at an end.
pub fn crosses((a, b): (Point, Point), (c, d): (Point, Point)) -> bool {
    let side = |p: Point, q: Point, r: Point| ((q.0 - p.0) * (r.1 - p.1) - (q.1 - p.1) * (r.0 - p.0)).signum();
    side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
}

/// Whether a point lies beside a segment, within [`CLEARANCE`].
pub fn is_near((a, b): (Point, Point), point: Point) -> bool {
    let (x, y) = (b.0 - a.0, b.1 - a.1);
    let (to_x, to_y) = (point.0 - a.0, point.1 - a.1);
    let length = x * x + y * y;
    let along = x * to_x + y * to_y;
    let aside = i64::from(x * to_y - y * to_x);
    along > 0 && along < length && aside * aside < i64::from(CLEARANCE * CLEARANCE * length)
}

/// The point of an ellipse that is so many degrees round from the bottom, by Bhaskara's formula for the sine.
fn on_ellipse(centre: Point, radii: Point, degrees: i32) -> Point {
    let scaled_sine = |radius: i32, degrees: i32| {
        let half = degrees.rem_euclid(360) / 180;
        let product = degrees.rem_euclid(180) * (180 - degrees.rem_euclid(180));
        (1 - 2 * half) * radius * 4 * product / (40_500 - product)
    };
    (
        centre.0 - scaled_sine(radii.0, degrees),
        centre.1 + scaled_sine(radii.1, degrees + 90),
    )
}

struct Sketch<'a> {
    board: Board,
    rng: &'a mut Rng,
}

fn between(rng: &mut Rng, least: i32, most: i32) -> i32 {
    least + rng.below((most - least + 1) as u32) as i32
}

fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

fn span(first: i32, count: i32) -> Nodes {
    (first..first + count).map(|number| Node(number as u8)).collect()
}

impl Sketch<'_> {
    fn link(&mut self, one: Node, other: Node) -> bool {
        let board = &self.board;
        let segment = |(one, other): (Node, Node)| (board.point(one), board.point(other));
        let own = segment((one, other));
        let has_room = !board.neighbours(one).has(other)
            && !board.edges().any(|edge| crosses(own, segment(edge)))
            && !board.nodes().iter().any(|node| is_near(own, board.point(node)));
        if has_room {
            self.board.link(one, other);
        }
        has_room
    }

    /// Every pair of nodes from the two sets that is no further apart than `reach`, in a random order.
    fn pairs(&mut self, ones: Nodes, others: Nodes, reach: i32) -> Vec<(Node, Node)> {
        let all = ones
            .iter()
            .flat_map(|one| (others - one).iter().map(move |other| (one, other)));
        let mut pairs = Vec::from_iter(all.filter(|&(one, other)| {
            let (x, y) = self.board.step(one, other);
            x * x + y * y <= reach * reach
        }));
        self.rng.shuffle(&mut pairs);
        pairs
    }

    /// Links a number of pairs from this range, as far as there is room.
    fn join(&mut self, ones: Nodes, others: Nodes, reach: i32, (least, most): (i32, i32)) {
        let mut wanted = between(self.rng, least, most);
        for (one, other) in self.pairs(ones, others, reach) {
            wanted -= i32::from(wanted > 0 && self.link(one, other));
        }
    }

    /// Links each node to the next with this chance in a hundred.
    fn chain(&mut self, nodes: impl IntoIterator<Item = Node>, percent: u32) {
        for pair in Vec::from_iter(nodes).windows(2) {
            if self.rng.below(100) < percent {
                self.link(pair[0], pair[1]);
            }
        }
    }

    fn mirrored(&self, nodes: Nodes) -> Nodes {
        nodes.iter().map(|node| self.board.mirror(node)).collect()
    }
}

pub(super) fn draw(topology: Topology, is_large: bool, rng: &mut Rng) -> Board {
    match topology {
        Topology::Clustered => clustered(is_large, rng),
        Topology::Linear => linear(is_large, rng),
        Topology::Radial => radial(is_large, rng),
        Topology::Mapping => super::network::draw(rng),
    }
}

/// Two homes and two flanks, close-knit within and thinly joined to each other.
fn clustered(is_large: bool, rng: &mut Rng) -> Board {
    let (at_home, on_flank) = one_of(
        rng,
        if is_large {
            &[(4, 4), (4, 4), (5, 3)]
        } else {
            &[(4, 3), (3, 4), (4, 3)]
        },
    );
    let mut half = Vec::new();
    let places = [
        (at_home, (between(rng, -10, 60), 128), (56, 46), between(rng, -30, 30)),
        (on_flank, (-88, between(rng, -10, 20)), (44, 46), between(rng, 0, 119)),
    ];
    for (count, centre, radii, turned) in places {
        half.extend((0..count).map(|index| on_ellipse(centre, radii, turned + 360 * index / count)));
    }
    let mut sketch = Sketch {
        board: Board::unlinked(Topology::Clustered, &half, false),
        rng,
    };
    let home = span(0, at_home);
    let flank = span(at_home, on_flank);
    for cluster in [home, flank] {
        sketch.chain(cluster.iter().chain(cluster.lowest()), 100);
        sketch.join(cluster, cluster, 120, (0, 1));
    }
    let gates = home - Node(0);
    let far_flank = sketch.mirrored(flank);
    sketch.join(gates, flank, 135, (1, 2));
    sketch.join(gates, far_flank, 135, (1, 1));
    sketch.join(flank, far_flank, 150, (1, 2));
    sketch.board
}

/// A winding corridor, two or three nodes wide.
fn linear(is_large: bool, rng: &mut Rng) -> Board {
    // The widths of the rows up to the middle one, which is 0 where there are six rows.
    let widths = one_of(
        rng,
        if is_large {
            &[[2, 2, 3, 2], [2, 3, 2, 2], [2, 2, 2, 3], [2, 3, 3, 0]]
        } else {
            &[[2, 2, 2, 2], [2, 2, 2, 2], [2, 2, 3, 0], [2, 3, 2, 0], [2, 2, 2, 0]]
        },
    );
    let gaps = if widths[3] == 0 { 5 } else { 6 };
    let sway = one_of(rng, &[-1, 1]) * between(rng, 20, 46);
    let mut half = Vec::new();
    let mut rows = Vec::new();
    for (row, width) in (0..).zip(widths) {
        let y = REACH.1 - 2 * REACH.1 * row / gaps;
        let apart = if width == 3 { 84 } else { between(rng, 96, 124) };
        let middle = sway * [1, 3, 2, 0][row as usize] / 3;
        rows.push(span(half.len() as i32, width));
        let own = if row == 3 { width / 2 } else { width };
        half.extend((0..own).map(|index| (middle + apart * (2 * index + 1 - width) / 2, y)));
    }
    let mut sketch = Sketch {
        board: Board::unlinked(Topology::Linear, &half, widths[3] == 3),
        rng,
    };
    if widths[3] == 0 {
        rows[3] = sketch.mirrored(rows[2]);
    }
    for (number, pair) in rows.windows(2).enumerate() {
        let ends = |row: Nodes| [row.lowest(), row.iter().last()].into_iter().flatten();
        for (one, other) in ends(pair[0]).zip(ends(pair[1])) {
            sketch.chain([one, other], 100);
        }
        let wide = i32::from(pair[0].len() + pair[1].len() > 4);
        sketch.join(pair[0], pair[1], 140, (wide, wide + 1));
        sketch.chain(pair[0].iter(), if number == 0 { 100 } else { 75 });
    }
    sketch.chain(rows[3].iter().filter(|_| widths[3] > 0), 60);
    sketch.board
}

/// A hub, an inner ring and an outer ring.
fn radial(is_large: bool, rng: &mut Rng) -> Board {
    let (outside, inside) = one_of(
        rng,
        if is_large {
            &[(4, 3), (4, 3), (5, 2)]
        } else {
            &[(3, 3), (4, 2), (4, 2)]
        },
    );
    let mut half = Vec::new();
    let turned = [between(rng, -20, 0), between(rng, 0, 50)];
    for (count, radii, turned) in [(outside, REACH, turned[0]), (inside, (70, 86), turned[1])] {
        half.extend((0..count).map(|index| on_ellipse((0, 0), radii, turned + 180 * index / count)));
    }
    let mut sketch = Sketch {
        board: Board::unlinked(Topology::Radial, &half, true),
        rng,
    };
    let outer = span(0, outside);
    let inner = span(outside, inside);
    let hub = span(outside + inside, 1);
    sketch.chain([Node(0), Node(1)], 100);
    sketch.join(hub, inner, 100, (inside, inside));
    for (ring, percent) in [(outer, 70), (inner, 45)] {
        let next = sketch.board.mirror(ring.lowest().unwrap_or_default());
        sketch.chain(ring.iter().chain([next]), percent);
    }
    let both_halves = inner | sketch.mirrored(inner);
    sketch.join(outer, both_halves, 135, (outside - 1, outside + 1));
    sketch.board
}

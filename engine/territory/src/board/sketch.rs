//! The tools that boards are drawn with. Points come first, and an edge is added only where there is room for it, so no two
//! edges cross. All of it is in integers, which are the same on every machine.

use throughline_rules::Rng;

use super::{Board, Point};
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

pub(super) fn length((x, y): Point) -> i32 {
    (x * x + y * y).isqrt()
}

/// The point of an ellipse that is so many degrees round from the bottom, by Bhaskara's formula for the sine.
pub(super) fn on_ellipse(centre: Point, radii: Point, degrees: i32) -> Point {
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

pub(super) struct Sketch<'a> {
    pub board: Board,
    pub rng: &'a mut Rng,
}

pub(super) fn between(rng: &mut Rng, least: i32, most: i32) -> i32 {
    least + rng.below((most - least + 1) as u32) as i32
}

pub(super) fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

pub(super) fn span(first: i32, count: i32) -> Nodes {
    (first..first + count).map(|number| Node(number as u8)).collect()
}

impl Sketch<'_> {
    pub fn link(&mut self, one: Node, other: Node) -> bool {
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
    pub fn join(&mut self, ones: Nodes, others: Nodes, reach: i32, (least, most): (i32, i32)) {
        let mut wanted = between(self.rng, least, most);
        for (one, other) in self.pairs(ones, others, reach) {
            wanted -= i32::from(wanted > 0 && self.link(one, other));
        }
    }

    /// Links the nearest so many of these nodes to one other. `None` if there is no room for that many.
    pub fn attach(&mut self, node: Node, others: Nodes, count: usize) -> Option<()> {
        let mut nearest = Vec::from_iter(others.iter());
        nearest.sort_by_key(|&other| length(self.board.step(node, other)));
        nearest
            .into_iter()
            .take(count)
            .all(|other| self.link(node, other))
            .then_some(())
    }

    /// Links each node to the next with this chance in a hundred.
    pub fn chain(&mut self, nodes: impl IntoIterator<Item = Node>, percent: u32) {
        for pair in Vec::from_iter(nodes).windows(2) {
            if self.rng.below(100) < percent {
                self.link(pair[0], pair[1]);
            }
        }
    }

    pub fn mirrored(&self, nodes: Nodes) -> Nodes {
        nodes.iter().map(|node| self.board.mirror(node)).collect()
    }
}

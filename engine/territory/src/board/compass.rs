//! Directions on the map. North is up, toward the opponent.

use super::{Board, Point};
use crate::{Node, Nodes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compass {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Compass {
    pub const ALL: [Compass; 8] = {
        use Compass::*;
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]
    };
    pub const ARROWS: [Compass; 4] = [Compass::North, Compass::East, Compass::South, Compass::West];

    pub fn word(self) -> &'static str {
        [
            "north",
            "north-east",
            "east",
            "south-east",
            "south",
            "south-west",
            "west",
            "north-west",
        ][self as usize]
    }

    /// How far a step goes this way, in hundredths.
    fn along(self, (x, y): Point) -> i32 {
        const EAST: [i32; 8] = [0, 71, 100, 71, 0, -71, -100, -71];
        x * EAST[self as usize] - y * EAST[(self as usize + 2) % 8]
    }

    /// The one nearest to a step's direction.
    pub fn of(step: Point) -> Compass {
        Compass::ALL
            .into_iter()
            .max_by_key(|way| way.along(step))
            .unwrap_or(Compass::North)
    }
}

impl Board {
    pub fn step(&self, from: Node, to: Node) -> Point {
        let (x, y) = self.point(from);
        let (to_x, to_y) = self.point(to);
        (to_x - x, to_y - y)
    }

    /// The neighbour that lies most nearly this way or, failing that, the nearest node that does.
    pub fn toward(&self, from: Node, way: Compass) -> Option<Node> {
        let length = |to: Node| {
            let (x, y) = self.step(from, to);
            (x * x + y * y).isqrt().max(1)
        };
        let cosine = |to: Node| way.along(self.step(from, to)) / length(to);
        let within = |nodes: Nodes, least: i32| nodes.iter().filter(move |&to| cosine(to) >= least);
        let neighbour = within(self.neighbours(from), 50).max_by_key(|&to| cosine(to));
        neighbour.or_else(|| within(self.nodes(), 60).min_by_key(|&to| length(to)))
    }

    /// Whether the four arrow keys lead from every node to every other.
    pub fn is_walkable(&self) -> bool {
        let exits = |from: Node| {
            Compass::ARROWS
                .into_iter()
                .filter_map(move |way| self.toward(from, way))
        };
        let exits = Vec::from_iter(self.nodes().iter().map(|from| Nodes::from_iter(exits(from))));
        let spread = |reached: Nodes| reached.iter().fold(reached, |all, node| all | exits[node.index()]);
        self.nodes()
            .iter()
            .all(|from| (0..self.size()).fold(from.into(), |reached, _| spread(reached)) == self.nodes())
    }
}

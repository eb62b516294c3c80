//! A graph, and where its nodes are drawn.

mod clustered;
mod compass;
mod generate;
mod linear;
mod network;
mod radial;
mod reference;
mod sketch;

pub use compass::Compass;
pub use sketch::{CLEARANCE, SPACING, crosses, is_near};

use crate::nodes::MAX_NODES;
use crate::{Node, Nodes, Side};

/// Points lie within this of the centre, across and down. The player's core is at the bottom.
pub const REACH: Point = (134, 174);

pub const USUAL_BRACE: u8 = 1;

pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    Clustered,
    Linear,
    Radial,
    /// Network Mapping's own, which is not drawn afresh.
    Mapping,
}

impl Topology {
    pub const ALL: [Topology; 3] = [Topology::Clustered, Topology::Linear, Topology::Radial];

    pub fn word(self) -> &'static str {
        ["clustered", "linear", "radial", "mapping"][self as usize]
    }
}

/// Half a turn about the centre swaps the two sides, so node `n` mirrors the `n`th from the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub topology: Topology,
    /// What a brace adds to the cost of a capture.
    pub brace: u8,
    points: Vec<Point>,
    neighbours: [Nodes; MAX_NODES],
}

impl Board {
    /// `half` has the points of the first half of the nodes. A hub lies at the centre.
    pub(crate) fn unlinked(topology: Topology, half: &[Point], has_hub: bool) -> Board {
        let mirrored = half.iter().rev().map(|&(x, y)| (-x, -y));
        let points = half
            .iter()
            .copied()
            .chain(has_hub.then_some((0, 0)))
            .chain(mirrored)
            .collect();
        Board {
            topology,
            brace: USUAL_BRACE,
            points,
            neighbours: [Nodes::NONE; MAX_NODES],
        }
    }

    /// Adds an edge and its mirror.
    pub(crate) fn link(&mut self, one: Node, other: Node) {
        for (from, to) in [(one, other), (self.mirror(one), self.mirror(other))] {
            self.neighbours[from.index()] = self.neighbours(from) | to;
            self.neighbours[to.index()] = self.neighbours(to) | from;
        }
    }

    pub fn size(&self) -> u32 {
        self.points.len() as u32
    }

    pub fn nodes(&self) -> Nodes {
        Nodes::first(self.points.len())
    }

    pub fn mirror(&self, node: Node) -> Node {
        Node(self.points.len() as u8 - 1 - node.0)
    }

    pub fn point(&self, node: Node) -> Point {
        self.points[node.index()]
    }

    pub fn core(&self, side: Side) -> Node {
        if side == Side::Player {
            Node(0)
        } else {
            self.mirror(Node(0))
        }
    }

    pub fn is_core(&self, node: Node) -> bool {
        node == Node(0) || node == self.mirror(Node(0))
    }

    /// The two nodes at the centre of Mapping's network.
    pub fn is_firewall(&self, node: Node) -> bool {
        self.topology == Topology::Mapping && node.0.abs_diff(self.mirror(node).0) == 1
    }

    pub fn start(&self, side: Side) -> Nodes {
        let own = [Node(0), Node(1)];
        own.map(|node| if side == Side::Player { node } else { self.mirror(node) })
            .into_iter()
            .collect()
    }

    pub fn neighbours(&self, node: Node) -> Nodes {
        self.neighbours[node.index()]
    }

    /// What a board of this kind is fought over: its two bridges, the middle of its chain, its hub or its firewall zones.
    pub fn key_nodes(&self) -> Nodes {
        let from_centre = |node: Node| sketch::length(self.point(node));
        let is_key = |&node: &Node| match self.topology {
            Topology::Clustered => {
                let groups = Vec::from_iter(self.groups(self.nodes() - node - self.mirror(node)));
                let is_knit = |group: Nodes| group.iter().all(|member| (self.neighbours(member) & group).len() >= 2);
                groups.len() >= 3
                    && groups
                        .into_iter()
                        .all(|group| (4..=5).contains(&group.len()) && is_knit(group))
            }
            Topology::Linear => self.nodes().iter().all(|other| from_centre(node) <= from_centre(other)),
            Topology::Radial => node == self.mirror(node),
            Topology::Mapping => self.is_firewall(node),
        };
        self.nodes().iter().filter(is_key).collect()
    }

    /// Each edge once, the lower node first.
    pub fn edges(&self) -> impl Iterator<Item = (Node, Node)> {
        let pairs = self
            .nodes()
            .iter()
            .flat_map(|one| self.neighbours(one).iter().map(move |other| (one, other)));
        pairs.filter(|(one, other)| one < other)
    }

    /// Every node next to one of these.
    pub fn around(&self, nodes: Nodes) -> Nodes {
        nodes.iter().fold(Nodes::NONE, |all, node| all | self.neighbours(node))
    }

    /// The nodes of `within` that a path inside it joins to `from`.
    pub fn flood(&self, from: Node, within: Nodes) -> Nodes {
        let mut reached = Nodes::NONE;
        let mut edge = within & from.into();
        while !edge.is_empty() {
            reached = reached | edge;
            edge = (self.around(edge) & within) - reached;
        }
        reached
    }

    /// The connected groups that these nodes form.
    pub fn groups(&self, mut nodes: Nodes) -> impl Iterator<Item = Nodes> {
        std::iter::from_fn(move || Some(self.flood(nodes.lowest()?, nodes)).inspect(|&group| nodes = nodes - group))
    }

    /// In edges.
    pub fn distance(&self, from: Node, to: Node) -> usize {
        self.rings(from.into()).take_while(|ring| !ring.has(to)).count()
    }

    /// These nodes, then those one edge away, and so on.
    pub fn rings(&self, from: Nodes) -> impl Iterator<Item = Nodes> {
        let mut seen = Nodes::NONE;
        std::iter::successors(Some(from), move |&ring| {
            seen = seen | ring;
            Some(self.around(ring) - seen).filter(|next| !next.is_empty())
        })
    }
}

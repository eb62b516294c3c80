//! A node, and a set of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// One for each letter.
pub(crate) const MAX_NODES: usize = 26;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(pub u8);

impl Node {
    pub fn from_letter(letter: char) -> Option<Node> {
        letter.is_ascii_uppercase().then(|| Node(letter as u8 - b'A'))
    }

    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Node {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.letter())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nodes(u32);

impl Nodes {
    pub const NONE: Nodes = Nodes(0);

    pub(crate) fn first(count: usize) -> Nodes {
        Nodes((1 << count) - 1)
    }

    pub fn has(self, node: Node) -> bool {
        self.0 >> node.0 & 1 == 1
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn touches(self, other: Nodes) -> bool {
        self.0 & other.0 != 0
    }

    pub fn lowest(self) -> Option<Node> {
        (!self.is_empty()).then(|| Node(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Node> {
        std::iter::from_fn(move || self.lowest().inspect(|_| self.0 &= self.0 - 1))
    }
}

impl From<Node> for Nodes {
    fn from(node: Node) -> Nodes {
        Nodes(1 << node.0)
    }
}

impl FromIterator<Node> for Nodes {
    fn from_iter<I: IntoIterator<Item = Node>>(nodes: I) -> Nodes {
        nodes.into_iter().fold(Nodes::NONE, BitOr::bitor)
    }
}

impl<T: Into<Nodes>> BitOr<T> for Nodes {
    type Output = Nodes;

    fn bitor(self, other: T) -> Nodes {
        Nodes(self.0 | other.into().0)
    }
}

impl BitAnd for Nodes {
    type Output = Nodes;

    fn bitand(self, other: Nodes) -> Nodes {
        Nodes(self.0 & other.0)
    }
}

impl<T: Into<Nodes>> Sub<T> for Nodes {
    type Output = Nodes;

    fn sub(self, other: T) -> Nodes {
        Nodes(self.0 & !other.into().0)
    }
}

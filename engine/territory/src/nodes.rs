//! A node, and a set of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// Their names. An I would read as a word, a one or an L, so Z takes its place.
const LETTERS: &str = "ABCDEFGHZJKLMNOPQRSTUVWXY";
pub(crate) const MAX_NODES: usize = LETTERS.len();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(pub u8);

impl Node {
    /// From its name or its code, which is what is stored.
    pub fn from_letter(letter: char) -> Option<Node> {
        let by_code = letter.is_ascii_uppercase().then(|| usize::from(letter as u8 - b'A'));
        LETTERS.find(letter).or(by_code).map(|index| Node(index as u8))
    }

    pub fn name(self) -> &'static str {
        &LETTERS[self.index()..=self.index()]
    }

    /// Its place in the alphabet, by which a save knows it.
    pub fn code(self) -> char {
        char::from(b'A' + self.0)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Node {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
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

//! A tree of moves, small enough in memory for millions of them. It knows no rules.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::iter::successors;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;
use throughline_rules::Move;

use crate::{Annotation, code, packing};

/// No link leads to the root, and no annotation begins at the first byte.
pub(crate) const NONE: u32 = 0;

/// It stays the same while its tree is in memory, whatever is added or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: NodeId = NodeId(0);
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub code: u16,
    pub first_child: u32,
    pub next_sibling: u32,
    /// An offset in the tree's bytes.
    pub annotation: u32,
}

impl Node {
    pub fn new(code: u16) -> Node {
        Node {
            code,
            first_child: NONE,
            next_sibling: NONE,
            annotation: NONE,
        }
    }

    pub fn annotation_in(self, bytes: &[u8]) -> Option<&[u8]> {
        let from = bytes
            .get(self.annotation as usize..)
            .filter(|_| self.annotation != NONE)?;
        Some(packing::split_annotation(from)?.0)
    }
}

/// A node's first child is its main line.
///
/// ```
/// use throughline_rules::Move;
/// use throughline_tree::{NodeId, Tree};
///
/// let mut tree = Tree::default();
/// let first = tree.add_line(&[Move::Drop(3), Move::Drop(3)]);
/// tree.add_line(&[Move::Drop(3), Move::Drop(2)]);
/// assert_eq!(tree.find(&[Move::Drop(3), Move::Drop(3)]), Some(first));
/// assert_eq!(tree.main_line(NodeId::ROOT).count(), 2);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// The tree as it was stored, and then each annotation that has been set since.
    bytes: Vec<u8>,
    /// Most stored trees are never looked into, so they are unpacked only when they are.
    nodes: OnceCell<Vec<Node>>,
}

impl Tree {
    fn nodes(&self) -> &[Node] {
        self.nodes.get_or_init(|| packing::unpack(&self.bytes))
    }

    fn nodes_mut(&mut self) -> &mut Vec<Node> {
        self.nodes();
        self.nodes.get_mut().expect("it has just been unpacked")
    }

    fn node(&self, id: NodeId) -> Node {
        self.nodes()[id.0 as usize]
    }

    fn packed(&self) -> Cow<'_, [u8]> {
        match self.nodes.get() {
            None if !self.bytes.is_empty() => Cow::Borrowed(&self.bytes),
            _ => Cow::Owned(packing::pack(self.nodes(), &self.bytes)),
        }
    }

    /// The same tree in an eighth of the memory, until it is next used.
    pub fn compacted(&self) -> Tree {
        Tree {
            bytes: self.packed().into_owned(),
            nodes: OnceCell::new(),
        }
    }

    /// How many moves it has been given, with any that were removed since it was stored.
    pub fn size(&self) -> usize {
        self.nodes().len() - 1
    }

    /// The move that leads to a node. The root's means nothing.
    pub fn played(&self, id: NodeId) -> Move {
        code::decode(self.node(id).code)
    }

    pub fn children(&self, parent: NodeId) -> impl Iterator<Item = NodeId> {
        let linked = |link: u32| (link != NONE).then_some(NodeId(link));
        successors(linked(self.node(parent).first_child), move |&elder| {
            linked(self.node(elder).next_sibling)
        })
    }

    pub fn child(&self, parent: NodeId, played: Move) -> Option<NodeId> {
        let code = code::encode(played);
        self.children(parent).find(|&child| self.node(child).code == code)
    }

    /// The nodes after this one, taking the first child each time.
    pub fn main_line(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(from), |&parent| self.children(parent).next()).skip(1)
    }

    /// The root, and the node after each of these moves for as long as the tree has them.
    pub fn along(&self, line: &[Move]) -> impl Iterator<Item = NodeId> {
        let mut moves = line.iter();
        successors(Some(NodeId::ROOT), move |&parent| self.child(parent, *moves.next()?))
    }

    pub fn find(&self, line: &[Move]) -> Option<NodeId> {
        self.along(line).nth(line.len())
    }

    /// Every node but the root, depth first, with the number of moves that lead to it.
    pub fn walk(&self) -> impl Iterator<Item = (NodeId, usize)> {
        let mut waiting = Vec::from_iter(self.children(NodeId::ROOT).next().map(|first| (first, 1)));
        std::iter::from_fn(move || {
            let (id, depth) = waiting.pop()?;
            let node = self.node(id);
            let links = [(node.next_sibling, depth), (node.first_child, depth + 1)].into_iter();
            waiting.extend(
                links
                    .filter(|&(link, _)| link != NONE)
                    .map(|(link, depth)| (NodeId(link), depth)),
            );
            Some((id, depth))
        })
    }

    /// The child with this move. A new one comes last.
    pub fn add(&mut self, parent: NodeId, played: Move) -> NodeId {
        if let Some(known) = self.child(parent, played) {
            return known;
        }
        let youngest = self.children(parent).last();
        let nodes = self.nodes_mut();
        let id = nodes.len() as u32;
        nodes.push(Node::new(code::encode(played)));
        match youngest {
            Some(elder) => nodes[elder.0 as usize].next_sibling = id,
            None => nodes[parent.0 as usize].first_child = id,
        }
        NodeId(id)
    }

    pub fn add_line(&mut self, line: &[Move]) -> NodeId {
        line.iter()
            .fold(NodeId::ROOT, |parent, &played| self.add(parent, played))
    }

    /// Takes out a line's last move, with all that follows it. Returns its parent and itself, if it was there.
    pub fn remove(&mut self, line: &[Move]) -> Option<(NodeId, NodeId)> {
        let (&last, before) = line.split_last()?;
        let parent = self.find(before)?;
        let child = self.child(parent, last)?;
        let elder = self.children(parent).take_while(|&other| other != child).last();
        let younger = self.node(child).next_sibling;
        match elder {
            Some(elder) => self.nodes_mut()[elder.0 as usize].next_sibling = younger,
            None => self.nodes_mut()[parent.0 as usize].first_child = younger,
        }
        Some((parent, child))
    }

    /// Puts a line's last move before its siblings.
    pub fn promote(&mut self, line: &[Move]) {
        if let Some((parent, child)) = self.remove(line) {
            let nodes = self.nodes_mut();
            nodes[child.0 as usize].next_sibling =
                std::mem::replace(&mut nodes[parent.0 as usize].first_child, child.0);
        }
    }

    pub fn annotation(&self, id: NodeId) -> Annotation {
        let bytes = self.node(id).annotation_in(&self.bytes);
        bytes
            .and_then(|bytes| postcard::from_bytes(bytes).ok())
            .unwrap_or_default()
    }

    pub fn annotate(&mut self, id: NodeId, change: impl FnOnce(&mut Annotation)) {
        let mut annotation = self.annotation(id);
        change(&mut annotation);
        let mut offset = NONE;
        if !annotation.is_empty() {
            self.bytes.resize(self.bytes.len().max(1), 0);
            offset = self.bytes.len() as u32;
            packing::push_annotation(&mut self.bytes, &postcard::to_allocvec(&annotation).unwrap_or_default());
        }
        self.nodes_mut()[id.0 as usize].annotation = offset;
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        self.packed() == other.packed()
    }
}

impl Eq for Tree {}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.packed())
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tree, D::Error> {
        Ok(Tree {
            bytes: ByteBuf::deserialize(deserializer)?.into_vec(),
            nodes: OnceCell::new(),
        })
    }
}

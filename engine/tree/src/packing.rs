//! A tree as it is stored: its nodes depth first, from the root. Each is two bytes, little-endian, with its move's code below
//! three flags. An annotation follows its node, in Postcard and after its length.

use serde_bytes::Bytes;

use crate::code;
use crate::tree::{NONE, Node};

const HAS_CHILD: u16 = 1 << code::BITS;
const HAS_SIBLING: u16 = 2 << code::BITS;
const HAS_ANNOTATION: u16 = 4 << code::BITS;

/// An annotation's own bytes, and what follows them.
pub(crate) fn split_annotation(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    postcard::take_from_bytes(bytes).ok()
}

pub(crate) fn push_annotation(packed: &mut Vec<u8>, annotation: &[u8]) {
    packed.extend(postcard::to_allocvec(Bytes::new(annotation)).unwrap_or_default());
}

/// `annotations` is what the nodes' offsets point into.
pub(crate) fn pack(nodes: &[Node], annotations: &[u8]) -> Vec<u8> {
    let mut packed = Vec::with_capacity(2 * nodes.len());
    let mut waiting = vec![nodes[0]];
    while let Some(node) = waiting.pop() {
        let mut word = node.code;
        for (link, flag) in [(node.next_sibling, HAS_SIBLING), (node.first_child, HAS_CHILD)] {
            if link != NONE {
                word |= flag;
                waiting.push(nodes[link as usize]);
            }
        }
        match node.annotation_in(annotations) {
            Some(annotation) => {
                packed.extend((word | HAS_ANNOTATION).to_le_bytes());
                push_annotation(&mut packed, annotation);
            }
            None => packed.extend(word.to_le_bytes()),
        }
    }
    packed
}

/// There is always a root. Annotations stay where they are, and the nodes point at them.
pub(crate) fn unpack(packed: &[u8]) -> Vec<Node> {
    let mut nodes = Vec::<Node>::with_capacity(packed.len() / 2);
    let mut awaiting_sibling = Vec::new();
    let mut rest = packed;
    let mut awaits_child = false;
    while let Some((&word, after)) = rest.split_first_chunk() {
        let word = u16::from_le_bytes(word);
        let id = nodes.len();
        if awaits_child {
            nodes[id - 1].first_child = id as u32;
        } else if let Some(elder) = awaiting_sibling.pop() {
            let elder: &mut Node = &mut nodes[elder];
            elder.next_sibling = id as u32;
        } else if id > 0 {
            break;
        }
        let mut node = Node::new(word % HAS_CHILD);
        rest = after;
        if word & HAS_ANNOTATION != 0 {
            node.annotation = (packed.len() - rest.len()) as u32;
            rest = split_annotation(rest).unwrap_or_default().1;
        }
        nodes.push(node);
        awaits_child = word & HAS_CHILD != 0;
        if word & HAS_SIBLING != 0 && id > 0 {
            awaiting_sibling.push(id);
        }
    }
    if nodes.is_empty() {
        nodes.push(Node::new(0));
    }
    nodes
}

//! A tree as a record unfolds it, with every move checked by the rules.

use throughline_rules::{Cell, Move, MoveError, Position};
use throughline_tree::{NodeId, Sign, Tree};

use crate::ImportErrorKind;

/// Where a line has come to.
#[derive(Clone)]
pub(crate) struct Tip {
    pub node: NodeId,
    pub position: Position,
}

impl Tip {
    pub fn root(position: &Position) -> Tip {
        Tip {
            node: NodeId::ROOT,
            position: position.clone(),
        }
    }
}

pub(crate) enum Remark {
    Comment(String),
    Sign(Cell, Sign),
}

#[derive(Default)]
pub(crate) struct Growth {
    pub tree: Tree,
    /// A node's remarks may be far apart in the record, and are put together at the end.
    remarks: Vec<(NodeId, Remark)>,
}

impl Growth {
    pub fn play(&mut self, tip: &mut Tip, played: Move) -> Result<(), MoveError> {
        tip.position.check(played)?;
        tip.position.play_unchecked(played);
        tip.node = self.tree.add(tip.node, played);
        Ok(())
    }

    pub fn remark(&mut self, node: NodeId, remark: Remark) {
        if !matches!(&remark, Remark::Comment(text) | Remark::Sign(_, Sign::Label(text)) if text.is_empty()) {
            self.remarks.push((node, remark));
        }
    }

    pub fn fits(&self, room: usize) -> Result<(), ImportErrorKind> {
        if self.tree.size() + self.remarks.len() > room {
            return Err(ImportErrorKind::TooManyMoves);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Tree {
        self.remarks.sort_by_key(|&(node, _)| node);
        let mut remarks = self.remarks.into_iter().peekable();
        while let Some(&(node, _)) = remarks.peek() {
            self.tree.annotate(node, |annotation| {
                while let Some((_, remark)) = remarks.next_if(|&(own, _)| own == node) {
                    match remark {
                        Remark::Comment(text) => annotation.comments.push(text),
                        Remark::Sign(cell, sign) => annotation.set_sign(cell, Some(sign)),
                    }
                }
            });
        }
        self.tree
    }
}

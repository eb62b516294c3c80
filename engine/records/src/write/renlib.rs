//! Records as one RenLib tree. The format has no rule, names or results, and its text is written in UTF-8.

use throughline_rules::{Cell, Move, Setup};
use throughline_tree::{NodeId, Record, Sign, Tree};

use super::begins_empty;
use crate::renlib::{
    END_OF_TITLE, HAS_BOARD_TEXT, HAS_COMMENT, HAS_MORE_FLAGS, HAS_SIBLING, HEADER, NO_CHILD, NO_MOVE, SHAPE,
    SHAPE_TEXTS,
};

pub fn fits_renlib(setup: &Setup) -> bool {
    begins_empty(setup) && setup.shape == SHAPE
}

/// `None` unless every record fits.
pub fn renlib(records: &[Record]) -> Option<Vec<u8>> {
    let mut tree = Tree::default();
    for record in records {
        record.start().filter(|start| fits_renlib(start.setup()))?;
        merge(&mut tree, &record.tree);
    }
    let mut bytes = HEADER.to_vec();
    let mut waiting = vec![Entry {
        cell: None,
        node: Some(NodeId::ROOT),
        board_text: String::new(),
        has_sibling: false,
    }];
    while let Some(entry) = waiting.pop() {
        let annotation = entry.node.map(|node| tree.annotation(node)).unwrap_or_default();
        let mut children = Vec::new();
        let child = |cell: Cell, node| Entry {
            cell: Some(cell),
            node,
            board_text: annotation.sign(cell).map(board_text).unwrap_or_default(),
            has_sibling: true,
        };
        for node in entry.node.into_iter().flat_map(|parent| tree.children(parent)) {
            children.extend(tree.played(node).cells().map(|cell| child(cell, Some(node))));
        }
        for (cell, _) in annotation.signs() {
            if children.iter().all(|child| child.cell != Some(cell)) {
                children.push(child(cell, None));
            }
        }
        if let Some(last) = children.last_mut() {
            last.has_sibling = false;
        }
        entry.write(&mut bytes, &annotation.comment(), children.is_empty());
        waiting.extend(children.into_iter().rev());
    }
    Some(bytes)
}

/// Without an opening's decisions.
fn merge(whole: &mut Tree, tree: &Tree) {
    let mut line = vec![NodeId::ROOT];
    for (node, depth) in [(NodeId::ROOT, 0)].into_iter().chain(tree.walk()) {
        line.truncate(depth.max(1));
        let mut own = line[line.len() - 1];
        if depth > 0 {
            let played = Some(tree.played(node)).filter(|played| !played.is_decision());
            if let Some(cell) = played.and_then(|played| played.cells().next()) {
                own = whole.add(own, Move::Place(cell));
            }
            line.push(own);
        }
        let annotation = tree.annotation(node);
        if !annotation.is_empty() {
            whole.annotate(own, |merged| {
                annotation
                    .signs()
                    .for_each(|(cell, sign)| merged.set_sign(cell, Some(sign.clone())));
                merged.comments.extend(annotation.comments);
            });
        }
    }
}

fn board_text(sign: &Sign) -> String {
    match sign {
        Sign::Label(label) => label.clone(),
        _ => SHAPE_TEXTS[Sign::SHAPES.iter().take_while(|&shape| shape != sign).count()].to_owned(),
    }
}

struct Entry {
    /// `None` for the empty root.
    cell: Option<Cell>,
    /// `None` for board text on a point that is not played.
    node: Option<NodeId>,
    board_text: String,
    has_sibling: bool,
}

impl Entry {
    fn write(&self, bytes: &mut Vec<u8>, comment: &str, is_leaf: bool) {
        let point = self.cell.map_or(0, |cell| {
            let [column, row, _] = SHAPE.coordinates(cell);
            (16 * (14 - row) + column + 1) as u8
        });
        let flags = [
            (HAS_SIBLING, self.has_sibling),
            (NO_CHILD, is_leaf),
            (HAS_COMMENT, !comment.is_empty()),
            (NO_MOVE, self.node.is_none()),
            (HAS_MORE_FLAGS, !self.board_text.is_empty()),
        ];
        bytes.extend([
            point,
            flags
                .into_iter()
                .filter(|&(_, is_set)| is_set)
                .map(|(flag, _)| flag)
                .sum(),
        ]);
        if !self.board_text.is_empty() {
            bytes.extend([0, HAS_BOARD_TEXT]);
        }
        // With no title, all of it is the body.
        let body = Some(comment).filter(|comment| !comment.is_empty());
        let body = body.map(|body| format!("{END_OF_TITLE}{}", body.replace('\n', "\r\n")));
        for text in body.iter().chain([&self.board_text]).filter(|text| !text.is_empty()) {
            bytes.extend(text.bytes().filter(|&byte| byte != 0));
            bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
        }
    }
}

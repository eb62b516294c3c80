//! RenLib's `.lib`: a tree on 15×15, depth first, in pairs of bytes. A node is a point and its flags, and then its texts.

use throughline_rules::{Cell, Game, Move, Shape};
use throughline_tree::{Finished, NodeId, Record, Sign};

use crate::growth::{Growth, Remark, Tip};
use crate::reading::Reader;
use crate::{ImportErrorKind, Imported, Note, decoding, stones};

pub(crate) const HEADER: &[u8; 20] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
const SIGNATURE_BYTES: usize = 8;
pub(crate) const SHAPE: Shape = Shape::square(15);
/// The oldest files have no header, and begin with the centre.
const CENTRE: u8 = 0x78;

pub(crate) const HAS_SIBLING: u8 = 0x80;
pub(crate) const NO_CHILD: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
pub(crate) const HAS_COMMENT: u8 = 0x08;
pub(crate) const NO_MOVE: u8 = 0x02;
pub(crate) const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second byte of the further flags.
pub(crate) const HAS_BOARD_TEXT: u8 = 0x01;
/// Parts a comment's title from its body.
pub(crate) const END_OF_TITLE: char = '\u{8}';
/// RenLib has only text to put on a point. These stand for [`Sign::SHAPES`].
pub(crate) const SHAPE_TEXTS: [&str; 4] = ["○", "△", "□", "×"];

pub(crate) fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(&HEADER[..SIGNATURE_BYTES])
}

/// The row is from 0 at the top, and the column from 1.
fn cell(point: u8) -> Option<Cell> {
    SHAPE.cell([i32::from(point % 16) - 1, 14 - i32::from(point / 16), 0])
}

#[derive(Default)]
struct Node<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    board_text: &'a [u8],
}

/// A text goes on through the pair that holds its last byte.
fn text<'a>(rest: &mut &'a [u8], is_last: fn(&u8) -> bool) -> Option<&'a [u8]> {
    let length = rest.iter().position(is_last)?;
    let text = &rest[..length];
    *rest = rest.get(length + 2 - length % 2..).unwrap_or_default();
    Some(text)
}

/// `None` if it is cut off.
fn node<'a>(rest: &mut &'a [u8]) -> Option<Node<'a>> {
    let &[point, flags] = rest.split_off(..2)? else {
        return None;
    };
    let mut node = Node {
        point,
        flags,
        ..Node::default()
    };
    let has_board_text = flags & HAS_MORE_FLAGS != 0 && rest.split_off(..2)?[1] & HAS_BOARD_TEXT != 0;
    if flags & HAS_COMMENT != 0 {
        node.comment = text(rest, |&byte| byte == 0)?;
    } else if flags & HAS_OLD_COMMENT != 0 {
        node.comment = text(rest, |byte| !byte.is_ascii())?;
    }
    if has_board_text {
        node.board_text = text(rest, |&byte| byte == 0)?;
    }
    Some(node)
}

#[derive(Default)]
struct Library<'a> {
    growth: Growth,
    /// Each comment, or board text with its cell. Their character set can be told only from all of them together.
    texts: Vec<(NodeId, Option<Cell>, &'a [u8])>,
    has_cut_line: bool,
    is_cut_off: bool,
    /// What follows the tree.
    rest: &'a [u8],
}

impl<'a> Library<'a> {
    fn parse(body: &'a [u8], start: &Game, reader: &mut Reader) -> Result<Library<'a>, ImportErrorKind> {
        let mut library = Library {
            rest: body,
            ..Library::default()
        };
        // `None` within a line that has been cut.
        let mut tip = Some(Tip::root(start.position()));
        let mut parents = Vec::new();
        // A saved position simply ends, and a stray byte may follow a tree.
        while library.rest.len() > 1 {
            let is_first = library.rest.len() == body.len();
            let Some(node) = node(&mut library.rest) else {
                library.is_cut_off = true;
                break;
            };
            if node.flags & HAS_SIBLING != 0 {
                // No line is longer than the board has points, but a file can go on nesting within one that was cut.
                if parents.len() > crate::MAX_NESTING {
                    return Err(ImportErrorKind::TooDeep);
                }
                parents.push(tip.clone());
            }
            tip = tip.and_then(|tip| library.follow(tip, &node, is_first));
            if node.flags & NO_CHILD != 0 {
                let Some(parent) = parents.pop() else { break };
                tip = parent;
            }
            library.growth.fits(reader.room().saturating_sub(library.texts.len()))?;
            reader.advance(body.len() - library.rest.len(), body.len());
        }
        Ok(library)
    }

    fn follow(&mut self, mut tip: Tip, node: &Node<'a>, is_first: bool) -> Option<Tip> {
        let cell = cell(node.point);
        if cell.is_some() && !node.board_text.is_empty() {
            self.texts.push((tip.node, cell, node.board_text));
        }
        let is_move = node.flags & NO_MOVE == 0 && !(is_first && node.point == 0);
        if is_move && cell.is_none_or(|cell| self.growth.play(&mut tip, Move::Place(cell)).is_err()) {
            self.has_cut_line = true;
            return None;
        }
        if !node.comment.is_empty() {
            self.texts.push((tip.node, None, node.comment));
        }
        Some(tip)
    }

    fn finish(mut self, start: &Game) -> Imported {
        let encoding = decoding::usual(self.texts.iter().map(|&(.., text)| text));
        for (node, cell, bytes) in self.texts {
            let text = decoding::tidy(&encoding.decode_without_bom_handling(bytes).0).replace(END_OF_TITLE, "\n");
            let shape = SHAPE_TEXTS.into_iter().zip(Sign::SHAPES).find(|&(own, _)| own == text);
            let remark = match cell {
                Some(cell) => Remark::Sign(
                    cell,
                    shape.map_or_else(|| Sign::Label(decoding::one_line(&text)), |(_, sign)| sign),
                ),
                None => Remark::Comment(text.trim().to_owned()),
            };
            self.growth.remark(node, remark);
        }
        let mut record = Record {
            setup: start.setup().to_string(),
            tree: self.growth.finish(),
            ..Record::default()
        };
        // A single line that ends in a five is a game. Among many, the first is no more than the first.
        record.finished = record
            .game()
            .filter(|_| !record.has_variations())
            .as_ref()
            .and_then(Finished::of);
        let notes = [Note::AssumedRenju]
            .into_iter()
            .chain(self.has_cut_line.then_some(Note::LineCut));
        Imported::new(record, notes.collect())
    }
}

fn start() -> Result<Game, ImportErrorKind> {
    stones::start(stones::square("renju", SHAPE.width))
}

pub(crate) fn read(bytes: &[u8], reader: &mut Reader) -> Result<(), ImportErrorKind> {
    let start = start()?;
    let body = bytes.get(HEADER.len()..).filter(|body| body.len() > 1);
    let library = Library::parse(body.ok_or(ImportErrorKind::CutOff)?, &start, reader)?;
    let is_cut_off = library.is_cut_off;
    if !is_cut_off || library.growth.tree.size() > 0 {
        reader.take(Ok(library.finish(&start)))?;
    }
    reader
        .reading
        .faults
        .extend(is_cut_off.then(|| ImportErrorKind::CutOff.into()));
    Ok(())
}

/// With no signature to go by, only a flawless tree counts as one.
pub(crate) fn read_headless(bytes: &[u8], reader: &mut Reader) -> Result<(), ImportErrorKind> {
    if bytes.first() != Some(&CENTRE) {
        return Ok(());
    }
    let start = start()?;
    let library = Library::parse(bytes, &start, reader)?;
    if library.has_cut_line || library.is_cut_off || library.rest.len() > 1 || library.growth.tree.size() < 2 {
        return Ok(());
    }
    reader.take(Ok(library.finish(&start)))
}

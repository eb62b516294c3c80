//! The tree as a page of a book has it: a line of play, with each variation indented under the move that it replaces.
//!
//! A small tree is shown whole. A large one is shown along the line in hand, with only the fork on the board unfolded.

use throughline_board::{Look, mark_art};
use throughline_core::ui::Button;
use throughline_core::{Input, t};
use throughline_protocol::study::{Finding, Grade};
use throughline_rules::{Family, Move, Position};
use throughline_tree::{NodeId, Tree};

use crate::Action;
use crate::action::NoteAction;
use crate::analysis::Analysis;

const SMALL_TREE_MOVES: usize = 300;
/// After so many moves have been laid out, the remaining forks stay folded.
const MOST_MOVES: usize = 500;
/// In a large tree, a fork's variations share this many moves.
const MOVES_FOR_A_FORK: usize = 60;
const MOST_GLIMPSED_MOVES: usize = 4;
const COMMENT_CHARS: usize = 90;

#[derive(Clone, Debug, PartialEq)]
pub struct TreeRow {
    /// How many forks it is from the main line.
    pub depth: usize,
    pub items: Vec<TreeItem>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TreeItem {
    Move(MoveItem),
    Comment(String),
    /// Its label is the number of variations, and its detail says what pressing it does.
    Fold(Button),
    /// The line goes on.
    More,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveItem {
    pub number: usize,
    pub word: String,
    /// The mover's piece.
    pub art: Option<String>,
    pub grade: Option<Grade>,
    pub is_current: bool,
    pub input: Input,
}

impl TreeItem {
    pub fn input(&self) -> Option<&Input> {
        match self {
            TreeItem::Move(item) => Some(&item.input),
            TreeItem::Fold(button) => button.input.as_ref(),
            TreeItem::Comment(_) | TreeItem::More => None,
        }
    }
}

struct Layout<'a> {
    analysis: &'a Analysis,
    tree: &'a Tree,
    is_small: bool,
    rows: Vec<TreeRow>,
    moves: usize,
}

/// A position in the tree.
#[derive(Clone)]
struct Spot {
    node: NodeId,
    line: Vec<Move>,
    position: Position,
}

pub(super) fn rows(analysis: &Analysis) -> Vec<TreeRow> {
    let tree = &analysis.workbook.record.tree;
    let mut layout = Layout {
        analysis,
        tree,
        is_small: tree.size() <= SMALL_TREE_MOVES,
        rows: Vec::new(),
        moves: 0,
    };
    let position = analysis.cursor.game.rewound(0).position().clone();
    layout.begin_row(0);
    layout.follow(
        Spot {
            node: NodeId::ROOT,
            line: Vec::new(),
            position,
        },
        0,
        usize::MAX,
    );
    layout.rows.retain(|row| !row.items.is_empty());
    layout.rows
}

impl Layout<'_> {
    fn begin_row(&mut self, depth: usize) {
        self.rows.push(TreeRow {
            depth,
            items: Vec::new(),
        });
    }

    fn push(&mut self, item: TreeItem) {
        if let Some(row) = self.rows.last_mut() {
            row.items.push(item);
        }
    }

    /// The next move of the line in hand, if that comes this way.
    fn way_on(&self, spot: &Spot) -> Option<NodeId> {
        let rest = self.analysis.cursor.game.moves().strip_prefix(&spot.line[..])?;
        self.tree.child(spot.node, *rest.first()?)
    }

    fn is_unfolded(&self, spot: &Spot) -> bool {
        let chosen = self.analysis.notes.unfolded.iter().find(|(line, _)| *line == spot.line);
        let usual = self.is_small || spot.line == self.analysis.cursor.moves();
        self.moves < MOST_MOVES && chosen.map_or(usual, |&(_, is_open)| is_open)
    }

    /// All that comes after a position, or about so many moves of it.
    fn follow(&mut self, mut spot: Spot, depth: usize, mut most_moves: usize) {
        while let Some(first) = self.tree.children(spot.node).next() {
            let way_on = self.way_on(&spot);
            if most_moves == 0 && way_on.is_none() {
                return self.push(TreeItem::More);
            }
            most_moves = most_moves.saturating_sub(1);
            let is_unfolded = self.is_unfolded(&spot);
            let next = way_on.filter(|_| !is_unfolded).unwrap_or(first);
            let Some(after) = self.lay_move(&spot, next) else {
                return;
            };
            let others = Vec::from_iter(self.tree.children(spot.node).filter(|&child| child != next));
            if !others.is_empty() {
                self.lay_fork(&spot, &others, is_unfolded, depth);
            }
            spot = after;
        }
    }

    fn lay_fork(&mut self, spot: &Spot, others: &[NodeId], is_unfolded: bool, depth: usize) {
        let action = Action::Note(NoteAction::Unfold(spot.line.clone(), !is_unfolded));
        let spoken = t!(
            if is_unfolded { "tree-fold" } else { "tree-unfold" },
            count = others.len()
        );
        let label = if is_unfolded {
            "−".to_owned()
        } else {
            format!("+{}", t!("number", number = others.len()))
        };
        self.push(TreeItem::Fold(Button::new(label, Input::from(action)).detail(spoken)));
        if !is_unfolded {
            return;
        }
        let most_moves = if self.is_small {
            usize::MAX
        } else {
            (MOVES_FOR_A_FORK / others.len()).min(MOST_GLIMPSED_MOVES)
        };
        for (index, &other) in others.iter().enumerate() {
            // Where each has only its first move, they share a row.
            if index == 0 || most_moves > 1 {
                self.begin_row(depth + 1);
            }
            match self.lay_move(spot, other) {
                Some(after) if most_moves > 1 || self.way_on(spot) == Some(other) => {
                    self.follow(after, depth + 1, most_moves.saturating_sub(1))
                }
                _ => {}
            }
        }
        self.begin_row(depth);
    }

    /// `None` if the rules refuse it.
    fn lay_move(&mut self, spot: &Spot, node: NodeId) -> Option<Spot> {
        let (Analysis { cursor, review, .. }, played) = (self.analysis, self.tree.played(node));
        spot.position.check(played).ok()?;
        let line = [&spot.line[..], &[played]].concat();
        let has_colour = !played.is_decision() && spot.position.family() != Family::EitherMark;
        let finding = review
            .at(spot.line.len())
            .filter(|_| review.game.moves().starts_with(&line));
        self.moves += 1;
        self.push(TreeItem::Move(MoveItem {
            number: line.len(),
            word: cursor.game.word(played),
            art: has_colour.then(|| mark_art(Look::of(cursor.game.setup()), spot.position.side())),
            grade: finding.and_then(Finding::grade),
            is_current: line == cursor.moves(),
            input: Action::GoTo(line.clone()).into(),
        }));
        let comment = self.tree.annotation(node).comment();
        match comment.char_indices().nth(COMMENT_CHARS) {
            Some((end, _)) => self.push(TreeItem::Comment(format!("{}…", &comment[..end]))),
            None if !comment.is_empty() => self.push(TreeItem::Comment(comment)),
            None => {}
        }
        Some(Spot {
            node,
            line,
            position: spot.position.after(played),
        })
    }
}
